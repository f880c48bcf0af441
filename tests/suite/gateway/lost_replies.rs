//! Replies that are lost or slow cost nobody a game, and double nothing.

use std::time::Duration;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Fault, Person, Route, permission};
use crate::support::wait::{eventually, within};

const TAKE: &str = "/nim take count:1";
const NOT_PLAYED: &str = "was not played";

on_both_databases!(a_typed_move_after_a_lost_reply_gets_the_board_even_after_a_restart);

/// Types a move, and waits until the bot has noted that its reply was lost.
async fn loses_a_reply(stage: &Stage, person: &Person) {
    person.slash(stage.general, TAKE).send().await;
    eventually("the loss", || stage.database.count("unseen_boards") == 1).await;
}

async fn a_typed_move_after_a_lost_reply_gets_the_board_even_after_a_restart(database: Database) {
    let mut stage = Stage::on(database).await;
    stage.alice_types(COUNTDOWN).await;
    stage.discord.outage(Fault::status(503));
    for _ in 0..3 {
        // Each goes while the reply to the one before is still being tried.
        let calls = stage.discord.calls(Route::Callback);
        stage.alice.slash(stage.general, TAKE).may_go_unanswered().send().await;
        eventually("a try", || stage.discord.calls(Route::Callback) > calls).await;
    }
    eventually("the losses", || stage.bot.output().matches("a reply was lost").count() == 3).await;
    stage.bot.terminate().await;
    stage.discord.heal();
    stage.bot.restart().await;

    stage.alice_types(TAKE).await.publicly().says(NOT_PLAYED).shows_pile(38);
    stage.alice_types(TAKE).await.shows_pile(36);
}

#[tokio::test]
async fn a_move_that_is_typed_again_before_any_answer_is_played_once() {
    let stage = Stage::new().await;
    stage.alice_types(COUNTDOWN).await;
    let lock = stage.database.lock();
    let first = stage.alice.slash(stage.general, TAKE).send().await.acknowledged().await;
    let again = stage.alice.slash(stage.general, TAKE).send().await.acknowledged().await;
    drop(lock);
    first.followed_up().await.publicly().shows_pile(38);
    again.settled().await.privately().says(NOT_PLAYED).shows_pile(38);
}

#[tokio::test]
async fn an_outage_stops_a_duel_and_afterwards_its_board_is_posted() {
    for fault in [Fault::status(503), Fault::rate_limit(Duration::from_secs(4))] {
        let stage = Stage::monitored("").await;
        let [mover, other] = stage.in_turn(&stage.duel_under_way(stage.general).await);
        stage.discord.outage(fault);
        loses_a_reply(&stage, mover).await;
        stage.wait_for("/readyz", "not getting through").await;
        stage.let_pass(Duration::from_mins(6));
        stage.discord.heal();

        let board = stage.discord.wait_for_message(stage.general, "Pile: 18").await;
        assert!(board.text.contains("Time runs out") && board.pinged == [other.id], "{board:?}");
        stage.wait_for("/readyz", "200 OK").await;
        other.slash(stage.general, TAKE).await.shows_pile(17);
    }
}

#[tokio::test]
async fn an_outage_that_no_reply_meets_stops_the_clocks_too() {
    let stage = Stage::monitored("").await;
    stage.duel_under_way(stage.general).await;
    stage.discord.outage(Fault::status(503));
    stage.wait_for("/readyz", "not getting through").await;
    let seen = || stage.database.sql("SELECT MAX(seen_at) FROM uptime");
    let before = seen();
    assert!(!within(Duration::from_secs(6), || seen() != before).await);
    stage.discord.heal();
    eventually("the clocks to run", || seen() != before).await;
}

#[tokio::test]
async fn a_duel_whose_board_cannot_be_posted_waits_until_somebody_sees_it() {
    let stage = Stage::new().await;
    let [mover, other] = stage.in_turn(&stage.duel_under_way(stage.general).await);
    stage.discord.deny(stage.general, permission::SEND_MESSAGES);
    stage.discord.fail(Route::Callback, Fault::status(404));
    mover.slash(stage.general, TAKE).send().await;
    stage.bot.wait_for_output("could not post").await;
    eventually("the clock to stop", || stage.database.count("games WHERE allowance IS NULL") == 1)
        .await;

    other.slash(stage.general, "/nim board").await.publicly().says("Time runs out").shows_pile(18);
    other.slash(stage.general, TAKE).await.shows_pile(17);
    assert_eq!((stage.discord.calls(Route::PostMessage), stage.database.count("outbox")), (1, 0));
}

#[tokio::test]
async fn a_duels_ending_is_posted_if_its_reply_is_lost() {
    let stage = Stage::new().await;
    let Stage { discord, bob, general, .. } = &stage;
    stage.duel_in(*general).await;
    discord.fail(Route::Callback, Fault::status(404));
    bob.slash(*general, "/nim resign").send().await;
    discord.wait_for_message(*general, "your duel has ended").await;
}

#[tokio::test]
async fn slow_answers_double_no_board() {
    let stage = Stage::new().await;
    let players = stage.in_turn(&stage.duel_in(stage.general).await);
    let before = stage.discord.messages(stage.general).len();
    for (lag, pile) in [(1300, 20), (2600, 18)] {
        stage.discord.lag(Duration::from_millis(lag));
        for (player, pile) in players.into_iter().zip([pile, pile - 1]) {
            player.slash(stage.general, TAKE).send().await;
            stage.discord.wait_for_message(stage.general, &format!("Pile: {pile}")).await;
        }
    }
    // It waits for whatever the last move is still sending.
    stage.discord.heal();
    players[1].slash(stage.general, TAKE).await.says("turn");
    assert_eq!(stage.discord.messages(stage.general).len() - before, 4);
    assert_eq!(stage.discord.calls(Route::PostMessage), 0);
}

#[tokio::test]
async fn a_move_typed_between_two_tries_of_the_last_board_is_not_played() {
    let stage = Stage::new().await;
    stage.alice_types(COUNTDOWN).await;
    let calls = stage.discord.calls(Route::Callback);
    stage.discord.fail(Route::Callback, Fault::hang());
    let first = stage.alice.slash(stage.general, TAKE).send().await;
    eventually("the try that hangs", || stage.discord.calls(Route::Callback) > calls).await;
    stage.alice_types(TAKE).await.privately().says(NOT_PLAYED).shows_pile(38);
    first.settled().await.shows_pile(38);
}

#[tokio::test]
async fn a_board_that_a_stop_cuts_off_is_posted_after_the_restart() {
    let mut stage = Stage::new().await;
    let [mover, _] = stage.in_turn(&stage.duel_in(stage.general).await);
    stage.discord.outage(Fault::hang());
    mover.slash(stage.general, TAKE).send().await;
    eventually("the move", || stage.database.count("moves") == 1).await;
    assert!(stage.bot.terminate().await.success());
    stage.discord.heal();
    stage.bot.restart().await;
    stage.discord.wait_for_message(stage.general, "Pile: 20").await;
}
