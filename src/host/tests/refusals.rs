//! Bad input: each gets its own private refusal, and changes nothing.

use super::{Club, DIRECT, LOUNGE, ONE};
use crate::command::{
    AdviceButton, Button, DuelButton, PlayButton, QuestionButton, RecordsButton, Stamp,
};
use crate::domain::{Mode, Seat};
use crate::host::{PlayRefusal, Refusal};
use crate::id::{ChallengeId, GameId, QuestionId};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    commands_that_make_no_sense_are_refused,
    only_the_player_moves_and_only_on_the_latest_board,
    a_double_click_or_a_repeated_event_makes_one_move,
);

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
        ("table max:10001", "table_too_long"),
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
        (
            Button::from(PlayButton::Take(Stamp { game: GameId(u64::MAX), step: 0 }, ONE)),
            "game_is_gone",
        ),
        (PlayButton::Resume(GameId(0)).into(), "game_is_gone"),
        (DuelButton::Accept(ChallengeId(7)).into(), "challenge_expired"),
        (QuestionButton::Confirm(QuestionId(7)).into(), "question_closed"),
    ] {
        alice.is_refused(button, reason).await;
    }
}

async fn only_the_player_moves_and_only_on_the_latest_board(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let game = alice.starts_ranked(Mode::Stupid, Seat::Home).await;
    let first_move = PlayButton::Take(Stamp::of(&game), ONE);

    alice.is_refused("start", "occupied").await;
    alice.is_refused(PlayButton::Undo(Stamp::of(&game)), "nothing_to_undo").await;
    alice.at(LOUNGE).is_refused(first_move, "game_is_gone").await;
    for button in [
        RecordsButton::Review(game.id()),
        RecordsButton::Retry(game.id()),
        RecordsButton::Replay(game.id()),
    ] {
        bob.is_refused(button, "still_running").await;
    }
    for button in [
        Button::from(first_move),
        AdviceButton::Hint(game.id()).into(),
        PlayButton::Resign(game.id()).into(),
    ] {
        bob.is_refused(button, "not_your_game").await;
    }

    let moved = alice.moves(Mode::Smart).await.game;
    let refusal = alice.is_refused(first_move, "old_board").await;
    assert!(matches!(refusal, Refusal::Play(PlayRefusal::OldBoard(board)) if board.game == moved));
    let ended = alice.finishes(Mode::Smart).await.game;
    let refusal = alice.is_refused(first_move, "old_board").await;
    assert!(matches!(refusal, Refusal::Play(PlayRefusal::OldBoard(board)) if board.game == ended));
    let refusal = alice.is_refused("take 1", "no_game").await;
    assert!(
        matches!(refusal, Refusal::Play(PlayRefusal::NoGame { just_ended: Some(game), .. }) if game == ended)
    );
}

async fn a_double_click_or_a_repeated_event_makes_one_move(database: Database) {
    let club = Club::on(database).await;
    let (alice, host) = (club.visitor("alice"), club.host());
    let game = alice.starts("start sizes:999 first:me").await;

    let click = PlayButton::Take(Stamp::of(&game), ONE);
    tokio::join!(alice.tries(click), alice.tries(click));
    assert_eq!(club.game(game.id()).await.move_count(), 2);

    let event = alice.request("take 1");
    let (one, other) = tokio::join!(host.handle(event.clone()), host.handle(event.clone()));
    assert_ne!(one.is_some(), other.is_some());
    assert!(club.second_host().await.handle(event).await.is_none());
    assert_eq!(club.game(game.id()).await.move_count(), 4);
}
