//! A tournament from its sign-up to its podium, and each way out of one.

use std::time::Duration;

use super::venue::{LONG, QUICK, SECOND, Venue};
use super::{Club, DIRECT, ELSEWHERE, LOUNGE, THREAD};
use crate::command::TournamentAction::{Cancel, Join, Leave, Start};
use crate::command::{DuelButton, PlayButton};
use crate::domain::{Access, Mode, Permission, Phase, Seat, Status};
use crate::host::{PostResult, RecordsOutcome};
use crate::language::Language;
use crate::store::tests::{Database, contents, on_both_databases};
use crate::view::Attachment;

on_both_databases!(
    a_knockout_runs_itself_and_its_champion_keeps_the_title,
    nobody_who_goes_holds_the_others_up,
    an_arena_lasts_its_minutes_of_uptime,
);

const MINUTE: Duration = Duration::from_mins(1);

async fn a_knockout_runs_itself_and_its_champion_keeps_the_title(database: Database) {
    let club = Club::on(database).await;
    let venue = Venue::open(&club, "", QUICK, 3).await;
    let [p0, _, p2] = &venue.players[..] else { unreachable!() };
    p2.starts_ranked(Mode::Stupid, Seat::Home).await;
    p2.finishes(Mode::Smart).await;
    let ratings = club.contents().await.remove("standings");
    venue.pass(2 * SECOND).await;
    venue.said("3 players so far: p0, p1 and p2");

    venue.start().await;
    venue.pass(SECOND).await;
    let (semi_final, _) = venue.said("Cup, semi-final, game 1 of 2: p0 against p1");
    assert_eq!(venue.pings(semi_final), venue.ids(&[0, 1]), "the only rated player has the bye");
    assert!(p0.reads("tournament").await.contains(&format!("/10/{semi_final}")));
    venue.wins(0).await;
    assert_eq!(venue.said("\nMatch over: p0 wins 1–1 on time").0, semi_final);
    let may_advise = async || {
        matches!(p0.looks_up("review").await, RecordsOutcome::Review { allows_hints: true, .. })
    };
    assert!(!may_advise().await);
    assert!(venue.players[1].reads("tournament").await.contains("You are out"));
    venue.wins(0).await;
    assert!(may_advise().await);
    let (end, podium) = venue.said("\nChampion: p0\n");
    assert!(podium.ends_with("🥇 p0 · 2–0\n🥈 p2 · 0–1\n🥉 p1 · 0–1"), "{podium}");
    assert_eq!(venue.saying("").len(), 4, "the sign-up, two boards and the podium");
    let Some(Attachment::File(csv)) = venue.messages.borrow_mut()[end].take().unwrap().attachment
    else {
        panic!("no file")
    };
    let csv = String::from_utf8(csv.bytes).unwrap();
    assert_eq!(csv.lines().nth(2), Some(&*format!("2,\"p2\",\"\",0,1,10.000,\"'{}\"", p2.who.id)));

    assert!(p0.reads("stats").await.contains("1 tournament title: “Cup”"));
    assert!(!p0.at(ELSEWHERE).reads("stats").await.contains("title"));
    assert!(p2.reads("tournament").await.contains("You came #2 of 3"));
    assert_eq!(club.contents().await.remove("standings"), ratings);
    let last = p0.lists("history").await[0].id();
    p0.is_refused(DuelButton::Rematch(last), "no_rematch").await;
    p0.is_refused(PlayButton::PlayAgain(last), "game_is_gone").await;
    venue.pass(MINUTE).await;
    assert_eq!(
        club.numbers("SELECT (SELECT COUNT(*) FROM jobs), COUNT(*) FROM outbox").await,
        [[0, 0]]
    );
}

#[tokio::test]
async fn each_bad_request_gets_its_reason() {
    let club = Club::new().await;
    let referee = club.visitor("referee");
    referee.is_refused("tournament", "no_tournament").await;
    referee.at(DIRECT).is_refused("nim-admin tournament Cup", "needs_server").await;
    referee.is_refused("nim-admin tournament Cup starts:1 Jan 2020", "bad_input").await;
    referee.is_refused("nim-admin tournament Cup rules:nonsense", "no_such_rules").await;
    let mut muted = referee.clone();
    muted.access = Access { is_visitor: false, lacks: vec![Permission::SendMessages] };
    muted.is_refused("nim-admin tournament Cup", "tournament_needs_posting").await;
    for options in ["minutes:5", "format:arena minutes:181", "turn:9s", "format:swiss"] {
        assert!(
            crate::terminal::line::parse(
                &format!("nim-admin tournament Cup {options}"),
                Language::ENGLISH
            )
            .unwrap()
            .is_err()
        );
    }

    let venue = Venue::open(&club, "", QUICK, 1).await;
    let (p0, late, cheat) = (&venue.players[0], club.visitor("late"), club.visitor("cheat"));
    let join = venue.button(Join).await;
    referee.is_refused("nim-admin tournament Plate", "second_tournament").await;
    referee.at(THREAD).does("nim-admin tournament Plate").await;
    p0.is_refused(join, "already_entered").await;
    late.at(LOUNGE).is_refused(join, "no_tournament").await;
    late.is_refused(venue.button(Leave).await, "not_entered").await;
    cheat.does(join).await;
    venue.organiser.does("nim-admin ban cheat").await;
    cheat.is_refused(join, "banned_from_tournaments").await;
    referee.is_refused(venue.button(Start).await, "too_few_entrants").await;
    muted.is_refused(venue.button(Start).await, "tournament_needs_posting").await;
    for action in [Start, Cancel] {
        p0.is_refused(venue.button(action).await, "not_an_organiser").await;
    }
    club.visitor("p1").does(join).await;
    assert!(cheat.at(THREAD).sees("coach Gran sizes:9").await.advice.is_some());
    referee.does(venue.button(Start).await).await;
    assert!(cheat.at(THREAD).sees("board").await.advice.is_none());
    late.is_refused(join, "tournament_is_closed").await;
    referee.is_refused(venue.button(Start).await, "tournament_has_begun").await;
    for (who, line) in
        [(p0.clone(), "solve 5"), (late.at(THREAD), "table"), (late.clone(), "coach Gran sizes:9")]
    {
        who.is_refused(line, "no_solving_in_a_tournament").await;
    }
    late.at(LOUNGE).does("solve 5").await;

    venue.pass(SECOND).await;
    p0.is_refused("hint", "no_solving_in_a_tournament").await;
    referee.confirms(venue.button(Cancel).await).await;
    venue.pass(2 * SECOND).await;
    venue.said("The tournament has been cancelled");
    late.is_refused(join, "tournament_is_over").await;
    p0.does("solve 5").await;
    assert!(p0.game().await.is_none() && venue.saying("Champion").is_empty());
}

#[tokio::test]
async fn the_largest_is_reminded_and_starts_on_time_with_no_clock_before_its_board() {
    let club = Club::new().await;
    let venue = Venue::open(&club, "starts:10m", QUICK, 128).await;
    club.visitor("late").is_refused(venue.button(Join).await, "tournament_is_full").await;
    venue.pass(299 * SECOND).await;
    assert!(venue.saying("“Cup” starts").is_empty());
    venue.pass(SECOND).await;
    let pinged = venue.saying("“Cup” starts").into_iter().flat_map(|(id, _)| venue.pings(id));
    assert_eq!(pinged.collect::<Vec<_>>(), venue.ids(&(0..128).collect::<Vec<_>>()));

    club.wait(5 * MINUTE).await;
    club.run_jobs().await;
    club.run_jobs().await;
    for _ in 0..80 {
        club.wait(SECOND / 2).await;
        venue.send(None).await;
        let clocks = club.numbers("SELECT COUNT(*), COUNT(allowance) FROM games").await;
        assert_eq!(clocks, [[64, venue.saying("round of 128").len() as u64]]);
    }
    assert_eq!(venue.saying("round of 128").len(), 41);
    venue.players[127].does("tournament").await;
}

#[tokio::test]
async fn a_start_with_one_entrant_cancels_it() {
    let club = Club::new().await;
    let venue = Venue::open(&club, "starts:2m", QUICK, 2).await;
    venue.players[1].does(venue.button(Leave).await).await;
    venue.pass(2 * MINUTE).await;
    assert_eq!(venue.tournament().await.phase, Phase::TooFew);
    venue.said("fewer than two people had joined");
    venue.organiser.does("nim-admin tournament Again").await;
}

async fn nobody_who_goes_holds_the_others_up(database: Database) {
    let club = Club::on(database).await;
    let venue = Venue::running(&club, "", QUICK, 12).await;
    let (p, leave) = (&venue.players, venue.button(Leave).await);
    // The first four have byes, and the others play 4–11, 5–10, 6–9 and 7–8.
    p[11].does(leave).await;
    p[10].at(DIRECT).confirms("forget").await;
    venue.organiser.at(LOUNGE).does("nim-admin ban p9").await;
    venue.organiser.does("nim-admin void p8").await;
    venue.organiser.does("nim-admin void p0").await;
    p[1].does(leave).await;
    venue.pass(4 * SECOND).await;
    venue.pass(4 * SECOND).await;
    for words in
        ["p4 wins by forfeit", "p5 wins by forfeit", "counts as won by p6", "counts as won by p7"]
    {
        venue.said(words);
    }
    assert!(venue.saying("p0 against").is_empty(), "a walkover needs no board");
    venue.wins(3).await;
    venue.wins(7).await;
    for _ in 0..4 {
        venue.pass(MINUTE).await;
    }
    assert_eq!(venue.tournament().await.phase, Phase::Finished);
    assert_eq!(venue.contest().await.standings().len(), 10);
    venue.said("Champion: ");

    for forgotten in [&p[10], &p[3], &p[4], &venue.organiser] {
        forgotten.confirms("forget").await;
        let stored = format!("{:?}", contents(club.host().store()).await);
        assert!(!stored.contains(&forgotten.who.id.to_string()), "{stored}");
    }
    p[7].does("tournament").await;
}

#[tokio::test]
async fn a_ranked_game_has_one_turn_to_finish_and_practice_is_paused() {
    let club = Club::new().await;
    let venue = Venue::open(&club, "", LONG, 4).await;
    let p = &venue.players;
    let practice = p[0].starts("start robo:stupid sizes:50").await;
    p[3].does("start").await;
    p[2].does("start").await;
    venue.start().await;
    club.run_jobs().await;
    club.wait(MINUTE).await;
    venue.pass(SECOND).await;
    assert_eq!(venue.pings(venue.said("waits for p3").0), venue.ids(&[0, 3]));

    venue.pass(58 * SECOND).await;
    p[3].does("resign").await;
    venue.pass(SECOND).await;
    assert_eq!(venue.pings(venue.said("p0 against p3").0), venue.ids(&[0, 3]));
    assert_eq!(club.game(practice.id()).await.status(), Status::Paused);
    venue.click(0).await;
    p[0].is_refused("take 1", "meant_another_game").await;
    assert!(venue.saying("by forfeit").is_empty());
    venue.pass(SECOND).await;
    venue.said("Match over: p1 wins by forfeit");
    assert!(p[2].game().await.unwrap().is_ranked());
}

#[tokio::test]
async fn a_warning_that_is_edited_names_the_deadline_that_is_kept() {
    let club = Club::new().await;
    let venue = Venue::open(&club, "", LONG, 2).await;
    venue.players[1].does("start").await;
    venue.start().await;
    club.run_jobs().await;
    while venue.send(Some(PostResult::Unknown)).await {}
    club.wait(SECOND).await;
    while venue.contest().await.pairings[0].warned_at.is_none() {
        assert!(venue.send(None).await);
    }
    let deadline = club.now.get() + MINUTE;
    venue.pass(20 * SECOND).await;
    venue.said(&format!("still in one <t:{}:R>", deadline.seconds()));
}

async fn an_arena_lasts_its_minutes_of_uptime(database: Database) {
    let club = Club::on(database).await;
    let venue = Venue::running(&club, "format:arena minutes:3", QUICK, 2).await;
    let (p, late, join) = (&venue.players, club.visitor("late"), venue.button(Join).await);
    for _ in 0..3 {
        venue.wins(0).await;
    }
    assert!(p[1].reads("tournament").await.contains("#1 p0 · 8 points · 3–0\n#2 p1 · 0 points"));
    club.restart_after(60 * MINUTE).await;
    venue.pass(Duration::ZERO).await;
    assert!(venue.saying("forfeit").is_empty());

    venue.pass(MINUTE).await;
    venue.said("p1 is out of the arena");
    p[1].does(join).await;
    venue.pass(MINUTE).await;
    assert!(p[1].game().await.is_none(), "they are not paired again after a forfeit");
    late.does(join).await;
    venue.pass(SECOND).await;
    venue.said("p1 against late");
    venue.pass(30 * SECOND).await;
    assert!(late.reads("tournament").await.contains("Time is up"));
    club.visitor("later").is_refused(join, "tournament_is_closed").await;
    assert!(late.reads("take 1").await.contains("late won game 1"));
    venue.pass(SECOND).await;
    p[1].does("resign").await;
    venue.pass(SECOND).await;
    assert!(venue.said("Champion: p0").1.contains("p0 · 10 points · 4–0\n🥈 late · 2 points"));
}

#[tokio::test]
async fn nobody_is_invited_back_to_an_arena_whose_time_is_up() {
    let club = Club::new().await;
    let venue = Venue::running(&club, "format:arena minutes:3 turn:5m", QUICK, 2).await;
    venue.pass(6 * MINUTE).await;
    venue.said("by forfeit");
    assert!(venue.saying("out of the arena").is_empty());
}

/// The club and the venue check every message against Discord's limits.
#[tokio::test]
async fn the_longest_names_and_largest_boards_fit() {
    let sizes = "999999999999990-1000000000000000 ".repeat(12);
    let takes = "1,2,3,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,25";
    let rules = [
        format!("sizes:{sizes} takes:{takes}"),
        format!("sizes:{} takes:any", "40 ".repeat(12)),
        "sizes:24 takes:kayles".into(),
    ];
    for (rules, format) in rules.iter().zip(["knockout", "arena", "arena"]) {
        let club = Club::new().await;
        let mut venue = Venue::open(&club, "", rules, 0).await;
        venue.organiser.does(venue.button(Cancel).await).await;
        let options = format!("format:{format} starts:6m rules:set turn:6d 23h 59m 59s");
        venue.organiser.does(&*format!("nim-admin tournament {} {options}", "*".repeat(80))).await;
        let member = |it| club.member(&format!("{it:_<32}"), &"*".repeat(32));
        venue.players = (0..66).map(member).collect();
        for player in &venue.players {
            player.does(venue.button(Join).await).await;
        }
        for _ in 0..8 {
            venue.pass(MINUTE).await;
        }
        let game = venue.players[65].game().await.unwrap();
        let mover = venue.to_move(&game);
        mover.moves(Mode::Stupid).await;
        venue.pass(SECOND).await;
        for days in [3, 5, 7, 7, 7, 7, 7, 7, 7, 7] {
            mover.does("tournament").await;
            venue.pass(Duration::from_hours(24 * days)).await;
            venue.pass(MINUTE).await;
        }
        venue.said("Champion: ");
    }
}
