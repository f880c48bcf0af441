//! Bad input: each gets its own private refusal, and changes nothing.

use super::{Club, DIRECT, LOUNGE};
use crate::command::{Button, Command, Stamp};
use crate::game::{Mode, Seat};
use crate::id::{ChallengeId, ConfirmationId, GameId};
use crate::nim::Move;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    commands_that_make_no_sense_are_refused,
    only_the_player_moves_and_only_on_the_latest_board,
    a_double_click_or_a_repeated_event_makes_one_move,
);

const ONE: Move = Move { pile: 0, count: 1 };

async fn commands_that_make_no_sense_are_refused(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    for (line, reason) in [
        ("take 1", "no_game"),
        ("board", "no_game"),
        ("resign", "no_game"),
        ("hint", "no_game"),
        ("pause", "no_game"),
        ("start min:40 max:20", "bad_input"),
        ("start sizes:1-9 takes:2,3", "unplayable"),
        ("start sizes:999 999 999 takes:2,4,7,11 stuck:draw", "unplayable"),
        ("start rules:nonesuch", "no_such_rules"),
        ("start crowd:true private:true", "private_crowd"),
        ("solve", "needs_exact_sizes"),
        ("coach Gran", "needs_exact_sizes"),
        ("coach ROBO COMPUTER sizes:9", "misleading_name"),
        ("rules save Classic", "rules_name_taken"),
        ("rules delete classic", "built_in_rules"),
        ("review", "nothing_to_review"),
        ("review 7", "no_such_game"),
        ("stats robo", "not_a_player"),
        ("leaderboard season:2", "no_such_season"),
        ("nim-admin void bob", "nothing_to_void"),
        ("nim-admin remove bob", "not_on_board"),
        ("nim-admin season", "empty_season"),
        ("nim-admin season scope:server", "needs_manage_server"),
    ] {
        alice.is_refused(line, reason).await;
    }
    for line in ["challenge", "leaderboard", "start crowd:true", "stats bob", "nim-admin export"] {
        alice.at(DIRECT).is_refused(line, "needs_server").await;
    }
    for (button, reason) in [
        (Button::Take(Stamp { game: GameId(u64::MAX), step: 0 }, ONE), "game_is_gone"),
        (Button::Resume(GameId(0)), "game_is_gone"),
        (Button::Accept(ChallengeId(7)), "challenge_expired"),
        (Button::Confirm(ConfirmationId(7)), "question_closed"),
    ] {
        alice.is_refused(button, reason).await;
    }
}

#[tokio::test]
async fn an_illegal_take_is_told_what_is_legal() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    for (start, take, reason, advice) in [
        ("sizes:31", "take 0", "illegal_take", "take 1 to 15"),
        ("sizes:31", "take 16", "illegal_take", "take 1 to 15"),
        ("sizes:31", "take 1 from 2", "no_such_pile", "only one"),
        ("sizes:3 0 7 takes:any", "take 2", "which_pile", "pile 1 or 3"),
        ("sizes:3 0 7 takes:any", "take 8", "illegal_take", "No pile"),
        ("sizes:3 0 7 takes:any", "take 1 from 2", "illegal_take", "Choose another"),
        ("sizes:3 0 7 takes:any", "take 1 from 0", "no_such_pile", "from 1 to 3"),
        ("sizes:3 9 takes:1,3,4", "take 4 from 1", "illegal_take", "take 1 or 3"),
    ] {
        alice.does(&*format!("start {start} first:me")).await;
        let text = alice.is_refused(take, reason).await.text;
        assert!(text.contains(advice), "{take}: {text}");
    }
    assert!(alice.reads("take 4").await.contains("alice takes 4 from pile 2"));
}

async fn only_the_player_moves_and_only_on_the_latest_board(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let game = alice.starts_ranked(Mode::Stupid, Seat::Home).await;
    let first_move = Button::Take(Stamp::of(&game), ONE);

    alice.is_refused("start", "occupied").await;
    alice.is_refused(Button::Undo(Stamp::of(&game)), "nothing_to_undo").await;
    alice.at(LOUNGE).is_refused(first_move, "game_is_gone").await;
    for button in [Button::Review(game.id), Button::Retry(game.id), Button::Replay(game.id)] {
        bob.is_refused(button, "still_running").await;
    }
    for button in [first_move, Button::Hint(game.id), Button::Resign(game.id)] {
        let refusal = bob.is_refused(button, "not_your_game").await;
        assert_eq!(refusal.rows[0].controls()[0].label, "Start my own game");
    }

    let pile = alice.moves(Mode::Smart).await.game.position.total();
    let true_board = alice.is_refused(first_move, "old_board").await;
    assert!(true_board.text.contains(&format!("Pile: {pile}")));
    alice.finishes(Mode::Smart).await;
    assert!(alice.is_refused(first_move, "old_board").await.text.contains("alice wins"));
    assert!(alice.is_refused("take 1", "no_game").await.text.contains("alice wins"));
}

async fn a_double_click_or_a_repeated_event_makes_one_move(database: Database) {
    let club = Club::on(database).await;
    let (alice, host) = (club.visitor("alice"), club.host());
    let game = alice.starts("start sizes:999 first:me").await;

    let click = Command::Press(Button::Take(Stamp::of(&game), ONE));
    tokio::join!(alice.tries(click.clone()), alice.tries(click));
    assert_eq!(club.game(game.id).await.move_count, 2);

    let event = alice.request("take 1");
    let (one, other) = tokio::join!(host.handle(event.clone()), host.handle(event.clone()));
    assert_ne!(one.is_some(), other.is_some());
    assert!(club.second_host().await.handle(event).await.is_none());
    assert_eq!(club.game(game.id).await.move_count, 4);
}
