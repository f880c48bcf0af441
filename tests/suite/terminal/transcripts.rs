//! Seeded games whose snapshots read like the manual.
//!
//! After a change of wording: `INSTA_UPDATE=always cargo test --test suite`, and read the diff.

use crate::cli::sandbox::Sandbox;

/// Plays `lines`, and compares all that follows the welcome.
fn assert_transcript(name: &str, seed: u64, lines: &[&str]) {
    let sandbox = Sandbox::new();
    let played = sandbox.play(seed, lines);
    let transcript = played[played.find("alice>").unwrap()..played.rfind("\n\n").unwrap()]
        .replace(sandbox.home().to_str().unwrap(), "~")
        .replace(" \n", "\n");
    insta::with_settings!({
        filters => vec![(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD")],
        omit_expression => true,
        prepend_module_to_snapshot => false,
    }, { insta::assert_snapshot!(name, transcript) });
}

#[test]
fn house_game() {
    let lines = ["", "14", "board", "2", "Take 1", "1", "Play again"];
    assert_transcript("house_game", 14, &lines);
}

#[test]
fn first_win() {
    let lines = ["", "14", "1", "2", "1", "Review", "Play twenty-one"];
    assert_transcript("first_win", 14, &lines);
}

#[test]
fn variants() {
    let lines = [
        "start rules:marienbad first:opponent robo:stupid",
        "1",
        "1 from 4",
        "start sizes:6 takes:2,5 stuck:draw first:me robo:smart",
        "1",
        "5",
        "start sizes:1000000000000000 6 takes:any last:wins first:me robo:smart",
        "Other…",
        "1 from 2",
        "/as bob",
        "Play this deal",
    ];
    assert_transcript("variants", 1, &lines);
}

#[test]
fn further_games() {
    let lines = [
        "start takes:fibonacci sizes:17 last:wins first:me robo:smart",
        "17",
        "Hint",
        "3",
        "start takes:wythoff sizes:6 9 last:wins first:me robo:smart",
        "7 from both",
        "Hint",
        "1 from both",
        "start takes:kayles sizes:9 last:wins first:me robo:smart",
        "2 at 9",
        "Hint",
        "2 at 3",
        "resign",
        "review",
        "start rules:shuffle robo:smart",
    ];
    assert_transcript("further_games", 1, &lines);
}

#[test]
fn hints_and_solve() {
    let lines = [
        "",
        "solve 29",
        "Hint",
        "Cancel",
        "hint",
        "Confirm",
        "resign",
        "solve 3 4 5 rules:classic",
        "start sizes:15 first:me robo:smart",
        "Hint",
    ];
    assert_transcript("hints_and_solve", 14, &lines);
}

#[test]
fn coach() {
    let lines = [
        "coach Uncle Joe sizes:3 4 takes:any last:wins",
        "1 from 2",
        "3 from 1",
        "Undo",
        "2 from 1",
        "2 from 2",
        "1 from 1",
        "1",
        "history",
    ];
    assert_transcript("coach", 1, &lines);
}

#[test]
fn rule_sets() {
    let lines = [
        "rules save Tiny sizes:7 9 takes:1-3 last:wins",
        "rules save tiny",
        "rules save tinier rules:tiny sizes:2 3 first:me",
        "rules list",
        "rules show chips",
        "start tinier",
        "rules delete tinier",
        "Confirm",
        "board",
        "rules delete marbles",
    ];
    assert_transcript("rule_sets", 1, &lines);
}

#[test]
fn saved_games() {
    let lines = [
        "games",
        "start sizes:12 first:me robo:smart",
        "4",
        "start sizes:5 first:me robo:smart",
        "pause",
        "games",
        "Delete #2",
        "Confirm",
        "resume 1",
    ];
    assert_transcript("saved_games", 1, &lines);
}

#[test]
fn duel() {
    let lines = [
        "challenge @bob sizes:5 first:me",
        "Accept",
        "/as bob",
        "Accept",
        "1",
        "/as alice",
        "2",
        "/as bob",
        "1",
        "/as alice",
        "1",
        "/as bob",
        "1",
        "Rematch",
        "/as alice",
        "Decline",
    ];
    assert_transcript("duel", 1, &lines);
}

#[test]
fn crowd() {
    let lines = [
        "start crowd:true sizes:12 first:me robo:smart",
        "4",
        "/as bob",
        "3",
        "resign",
        "/as carol",
        "1",
        "1",
    ];
    assert_transcript("crowd", 1, &lines);
}

#[test]
fn review_and_retry() {
    let lines = [
        "review",
        "start sizes:6 first:me robo:smart",
        "2",
        "1",
        "1",
        "Review",
        "Replay",
        "Retry from there",
        "3",
        "1",
        "history",
        "review 2",
    ];
    assert_transcript("review_and_retry", 1, &lines);
}

#[test]
fn leaderboard_and_admin() {
    let lines = [
        "leaderboard",
        "challenge bob",
        "/as bob",
        "Accept",
        "resign",
        "start",
        "/as alice",
        "/nim-admin void bob",
        "leaderboard",
        "stats",
        "/nim-admin export",
        "/nim-admin remove bob scope:server",
        "Confirm",
        "leaderboard server",
        "/nim-admin season",
        "Confirm",
        "leaderboard season:1",
    ];
    assert_transcript("leaderboard_and_admin", 1, &lines);
}

#[test]
fn forget() {
    let lines = [
        "rules save mine",
        "challenge bob",
        "/as bob",
        "Accept",
        "/as alice",
        "forget",
        "Confirm",
        "history",
        "rules show mine",
        "/as bob",
        "history",
        "leaderboard",
    ];
    assert_transcript("forget", 1, &lines);
}

#[test]
fn bad_input() {
    let lines = [
        "5",
        "dance",
        "rules",
        "start min:50 max:20",
        "start sizes:1,000",
        "start takes:3",
        "start sizes:5 min:3",
        "start colour:red",
        "start min:20 min:30",
        "start robo:clever",
        "start rules:chess",
        "challenge alice",
        "/nim-admin void player:",
        "/as",
        "start sizes:9 first:me robo:smart",
        "0",
        "5",
        "-1",
        "1.5",
        "2 from 3",
        "take",
        "99999999999999999999999",
    ];
    assert_transcript("bad_input", 1, &lines);
}

#[test]
fn help() {
    let lines = ["help", "Playing ROBO", "hints and reviews", "[For moderators]", "Your data"];
    assert_transcript("help", 1, &lines);
}

#[test]
fn a_first_lesson() {
    let lines = [
        "Learn to play",
        "2",
        "Try again",
        "hint",
        "1",
        "2",
        "Next",
        "let robo start",
        "resign",
        "stats",
    ];
    assert_transcript("a_first_lesson", 1, &lines);
}
