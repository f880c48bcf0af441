//! Buttons last for ever and anyone can press them: twice, late, or after the bot has died.

use super::stage::{COUNTDOWN, Expect, Stage, play_out};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Fault, Route};

on_both_databases!(
    an_old_board_carries_on_after_a_kill,
    a_double_click_makes_one_move,
    an_event_delivered_twice_makes_one_move_even_across_a_restart,
);

async fn an_old_board_carries_on_after_a_kill(database: Database) {
    let mut stage = Stage::on(database).await;
    let board = stage.alice_types(COUNTDOWN).await;
    let board = stage.alice.click(&board, "Take 1").await.shows_pile(38);
    stage.bot.restart().await;
    let board = stage.alice.click(&board, "Take 1").await.shows_pile(36);
    play_out(&stage.alice, board).await.says("Game over: alice wins");
}

async fn a_double_click_makes_one_move(database: Database) {
    let stage = Stage::on(database).await;
    let board = stage.alice_types(COUNTDOWN).await;
    let click = async || stage.alice.click(&board, "Take 1").await.shows_pile(38);
    let (first, second) = tokio::join!(click(), click());
    assert_ne!(first.private(), second.private(), "one is a move and the other a refusal");
    assert_eq!(stage.database.count("moves"), 2);
}

async fn an_event_delivered_twice_makes_one_move_even_across_a_restart(database: Database) {
    let mut stage = Stage::on(database).await;
    stage.alice_types(COUNTDOWN).await;
    let moved = stage.alice.slash(stage.general, "/nim take count:1").twice().await.shows_pile(38);
    stage.bot.restart().await;
    assert_eq!(moved.redeliver().await.callbacks_tried, 1);
    stage.alice_types("/nim take count:1").await.shows_pile(36);
}

#[tokio::test]
async fn stale_spectators_and_made_up_presses_change_nothing() {
    let stage = Stage::new().await;
    let Stage { alice, bob, .. } = &stage;
    let old = stage.alice_types(COUNTDOWN).await;
    let board = stage.alice_types("/nim take count:1").await;

    alice.click(&old, "Take 1").await.privately().says("out of date").shows_pile(38);
    bob.click(&board, "Resign").await.privately().says("belongs to alice");
    let refusal = bob.click(&board, "Take 1").await.privately().says("belongs to alice");
    for id in ["x", "n1:take:1", "n9:board", "n1:take:1:1:99:1", "n1:hint:99999999999999999999"] {
        alice.click_id(&board, id).await.privately().says("not one of this bot's buttons");
    }
    for word in ["hint", "again", "accept", "resume", "review", "replay", "confirm"] {
        for number in [0, u64::MAX] {
            let answer = alice.click_id(&board, &format!("n1:{word}:{number}")).await.privately();
            assert!(!answer.text().contains("database"), "{answer:?}");
        }
    }
    assert_eq!(stage.database.count("moves"), 2);

    bob.click(&refusal, "Start my own game").await.publicly().says("game for bob");
    stage.alice_types("/nim resign").await;
    alice.click(&board, "Take 1").await.privately().says("That game has finished");
}

#[tokio::test]
async fn after_a_lost_reply_the_next_click_shows_the_true_board() {
    let stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.discord.fail(Route::Callback, Fault::status(404));
    stage.alice.click(&board, "Take 1").send().await;
    stage.bot.wait_for_output("a reply was lost").await;

    let truth = stage.alice.click(&board, "Take 1").await.privately().shows_pile(38);
    stage.alice.click(&truth, "Take 1").await.publicly().shows_pile(36);
}

#[tokio::test]
async fn a_board_deleted_under_a_click_is_replaced() {
    let stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.discord.delete_message(board.message());
    stage.alice.click(&board, "Take 1").await.publicly().shows_pile(38);
    assert_eq!(stage.discord.messages(stage.general).len(), 1);
}

#[tokio::test]
async fn the_resign_button_asks_first_and_its_answer_counts_once() {
    let stage = Stage::new().await;
    let alice = &stage.alice;
    let board = stage.alice_types("/nim start").await;
    let question = alice.click(&board, "Resign").await.privately();
    alice.click(&question, "Cancel").await.privately().says("Nothing was changed");
    alice.click(&question, "Confirm").await.privately().says("answered already");

    let question = alice.click(&board, "Resign").await;
    alice.click(&question, "Confirm").await.followed_up().await.publicly().says("alice resigns");
    alice.click(&question, "Confirm").await.privately().says("answered already");
    assert_eq!(stage.database.count("results"), 1);
}
