//! Saved rules and games, the crowd and the coach.

use std::time::Duration;

use super::{Club, ELSEWHERE, LOUNGE};
use crate::command::{Button, Stamp};
use crate::game::{Mode, Status};
use crate::host::Outcome;
use crate::nim::Move;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    saved_rules_are_personal_limited_and_never_change_a_game,
    saved_games_are_limited_and_resume_anywhere,
    the_coach_follows_both_sides_and_undoes,
    a_slip_that_ends_a_coached_game_can_be_undone,
);

const ONE: Move = Move { pile: 0, count: 1 };

async fn saved_rules_are_personal_limited_and_never_change_a_game(database: Database) {
    let club = Club::with_settings(database, "limits.saved_rules = 2").await;
    let alice = club.visitor("alice");
    alice.does("rules save Été 2 sizes:30 takes:1-3 first:me").await;
    alice.is_refused("rules save éTÉ 2", "rules_name_taken").await;
    alice.does("rules save wider rules:été 2 takes:1-9").await;
    alice.is_refused("rules save third", "too_many_rule_sets").await;
    club.visitor("bob").is_refused("start rules:wider", "no_such_rules").await;

    let away = alice.at(ELSEWHERE);
    away.does("start rules:ÉTÉ 2").await;
    alice.confirms("rules delete été 2").await;
    alice.does("rules save Été 2 rules:wider").await;
    away.is_refused("take 4", "illegal_take").await;
}

async fn saved_games_are_limited_and_resume_anywhere(database: Database) {
    let club = Club::with_settings(database, "limits.saved_games = 1").await;
    let alice = club.visitor("alice");
    let first = alice.starts("start sizes:90 first:me").await;
    assert!(alice.reads("start sizes:80 first:me").await.contains("is paused"));
    let second = alice.game().await.unwrap();
    alice.is_refused("pause", "too_many_saved_games").await;
    alice.is_refused("start", "too_many_saved_games").await;
    alice.is_refused(Button::Take(Stamp::of(&first), ONE), "game_is_paused").await;
    for button in [Button::Resume, Button::Delete] {
        club.visitor("bob").is_refused(button(first.id), "game_is_gone").await;
    }

    let third = alice.at(LOUNGE).starts("start sizes:70").await;
    alice.is_refused(Button::Resume(third.id), "too_many_saved_games").await;
    alice.confirms(Button::Delete(third.id)).await;
    alice.at(LOUNGE).is_refused("take 1", "no_game").await;

    club.wait(Duration::from_secs(1)).await;
    alice.does(Button::Resume(first.id)).await;
    assert_eq!(club.game(second.id).await.status, Status::Paused);
    assert!(alice.at(ELSEWHERE).reads(Button::Resume(first.id)).await.contains("Pile: 90"));
    alice.is_refused(Button::Take(Stamp::of(&first), ONE), "game_is_elsewhere").await;
    alice.is_refused("take 1", "no_game").await;
    let Outcome::Games(page) = alice.does("games").await else { panic!("no list") };
    assert_eq!(page.items.iter().map(|game| game.id).collect::<Vec<_>>(), [first.id, second.id]);
}

#[tokio::test]
async fn anyone_without_a_game_moves_for_the_crowd_and_only_its_starter_resigns() {
    let club = Club::new().await;
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| club.visitor(name));
    let crowd = alice.starts("start crowd:true sizes:999 first:me").await;
    bob.is_refused("start crowd:true", "crowd_game_running").await;
    carol.does("start").await;
    carol.is_refused(Button::Take(Stamp::of(&crowd), ONE), "own_game_first").await;
    assert!(bob.reads("take 1").await.contains("bob takes 1."));
    assert!(alice.reads("take 2").await.contains("alice takes 2."));
    bob.is_refused("resign", "only_starter_resigns").await;
    alice.is_refused("pause", "cannot_pause").await;
    assert!(alice.reads("resign").await.contains("Game over: ROBO COMPUTER wins"));
}

async fn the_coach_follows_both_sides_and_undoes(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let game = alice.starts("coach Gran sizes:15").await;
    assert!(game.private);
    assert!(alice.reads("board").await.contains("Move 1. Gran is winning. No winning move"));
    alice.is_refused(Button::Undo(Stamp::of(&game)), "nothing_to_undo").await;
    alice.does("take 1").await;
    assert!(alice.reads("take 2").await.contains("Move 3. alice is winning. Best move: take 5."));

    let undo = Button::Undo(Stamp::of(&alice.game().await.unwrap()));
    assert!(alice.reads(undo).await.contains("Pile: 14"));
    alice.is_refused(undo, "old_board").await;
    assert!(alice.reads("take 3").await.contains("Gran takes 3."));
    alice.finishes(Mode::Smart).await;

    assert!(alice.reads("review").await.contains("Move 2: Gran took 3"));
    assert!(alice.reads("history").await.contains("Gran"));
    assert!(!bob.reads("history alice").await.contains("Gran"));
    for button in [Button::Review, Button::Share, Button::Replay, Button::Retry] {
        bob.is_refused(button(game.id), "no_such_game").await;
    }
}

async fn a_slip_that_ends_a_coached_game_can_be_undone(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    alice.is_refused("coach Alice sizes:9", "opponent_has_your_name").await;
    alice.does("coach Gran sizes:9 takes:any").await;
    let undo = Button::Undo(Stamp::of(&alice.does("take 9").await.board().game));
    club.visitor("bob").is_refused(undo, "game_is_gone").await;
    alice.at(LOUNGE).is_refused(undo, "game_is_gone").await;
    alice.does("start").await;
    alice.is_refused(undo, "occupied").await;
    alice.does("resign").await;

    alice.does("start robo:smart").await;
    let reopened = alice.reads(undo).await;
    assert!(reopened.contains("Pile: 9") && reopened.contains("is paused"), "{reopened}");
    assert!(!alice.reads("history").await.contains("Gran"));
    alice.is_refused(undo, "old_board").await;
    alice.does("take 8").await;
    let resigned = alice.does("resign").await.board();
    alice.is_refused(Button::Undo(Stamp::of(&resigned.game)), "old_board").await;
    assert_eq!(alice.reads("history").await.matches("Gran").count(), 1);
}

#[tokio::test]
async fn a_saved_rule_set_is_not_hidden_by_one_that_the_host_adds_later() {
    let settings = "[rules.tiny]\nsizes = 30\ntakes = 'any'\nlast = 'wins'\nranked = true";
    let club = Club::with_settings(Database::sqlite(), settings).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.does("rules save own sizes:7 first:me").await;
    club.database.sql("UPDATE rule_sets SET name = 'tiny', lookup = 'tiny'");
    let own = alice.starts("start rules:tiny").await;
    assert_eq!((own.start.piles(), own.is_ranked()), (&[7][..], false));
    assert_eq!(bob.starts("start rules:tiny").await.start.piles(), [30]);
}
