//! Time-outs, which happen when no interaction is there to answer.

use std::time::Duration;

use super::stage::{COUNTDOWN, Expect, Stage, assert_stops_in_time};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Fault, Route, permission};
use crate::support::wait::eventually;

const A_DUEL_TURN: Duration = Duration::from_mins(6);
const A_ROBO_TURN: Duration = Duration::from_hours(25);

on_both_databases!(a_duels_time_out_is_announced_once, downtime_is_charged_to_nobody);

async fn a_duels_time_out_is_announced_once(database: Database) {
    let stage = Stage::on(database).await;
    let thread = stage.discord.thread(stage.general, "duel");
    let [late, waiting] = stage.in_turn(&stage.duel_under_way(thread).await);
    stage.let_pass(A_DUEL_TURN);

    let news = stage.discord.wait_for_message(thread, "ran out of time").await;
    assert!(news.text.contains(&format!("Game over: {} wins", waiting.username)), "{news:?}");
    assert!(news.pinged.contains(&late.id) && news.pinged.contains(&waiting.id));
    eventually("the announcement to be noted", || stage.database.count("notices") == 0).await;
    late.slash(thread, "/nim take count:1").await.privately().says("You have no game");
    assert_eq!(stage.discord.calls(Route::PostMessage), 1);
}

#[tokio::test]
async fn a_duel_that_nobody_plays_runs_out_with_no_result() {
    let stage = Stage::with_settings("clock.duel_turn = '1s'").await;
    let board = stage.duel_in(stage.general).await;
    assert!(board.text.contains("Time runs out <t:"), "{board:?}");
    stage.discord.wait_for_message(stage.general, "before both had moved").await;
    stage.alice_types("/nim leaderboard").await.says("Nobody is on this board");
}

#[tokio::test]
async fn a_time_out_against_robo_waits_for_the_players_next_command() {
    let stage = Stage::new().await;
    stage.alice_types("/nim start").await;
    let practice = stage.bob.slash(stage.general, COUNTDOWN).await;
    stage.let_pass(A_ROBO_TURN);
    eventually("the loss", || stage.database.count("results") == 1).await;

    let reply = stage.alice_types("/nim help").await.followed_up().await;
    reply.publicly().says("alice ran out of time").says("ROBO COMPUTER was playing");
    let paused = stage.bob.click(&practice, "Take 1").await.privately().says("paused");
    stage.bob.click(&paused, "Resume here").await.shows_pile(40);
    assert_eq!(stage.discord.calls(Route::PostMessage), 0);
}

async fn downtime_is_charged_to_nobody(database: Database) {
    let mut stage = Stage::on(database).await;
    let board = stage.duel_under_way(stage.general).await;
    stage.bot.kill();
    stage.backdate_clocks(Duration::from_hours(1));

    stage.bot.restart().await;
    stage.in_turn(&board)[0].click(&board, "Take 1").await.publicly().shows_pile(18);
}

#[tokio::test]
async fn a_stop_in_the_middle_of_the_announcements_drops_none_and_doubles_none() {
    let mut stage = Stage::with_settings("limits.actions_per_minute = 1000").await;
    let server = stage.general.server.unwrap();
    let channels: Vec<_> = (0..90).map(|_| stage.discord.channel(server, "duel")).collect();
    for &channel in &channels {
        stage.duel_in(channel).await;
    }
    stage.discord.fail(Route::PostMessage, Fault::delay(Duration::from_millis(300)).always());
    stage.let_pass(A_DUEL_TURN);
    eventually("the first post", || stage.discord.calls(Route::PostMessage) > 0).await;
    stage.bot.signal("TERM");
    assert_stops_in_time(&mut stage.bot).await;
    assert!(stage.discord.calls(Route::PostMessage) < channels.len());

    stage.bot.restart().await;
    eventually("the rest", || {
        stage.database.count("jobs WHERE kind = 'time-out'") + stage.database.count("outbox") == 0
    })
    .await;
    assert_eq!(stage.discord.calls(Route::PostMessage), channels.len());
    for channel in channels {
        stage.discord.wait_for_message(channel, "your duel has ended").await;
    }
}

#[tokio::test]
async fn a_channel_that_cannot_be_told_loses_no_result_and_is_tried_once() {
    let stage = Stage::new().await;
    let Stage { discord, general, .. } = &stage;
    let [doomed, open] =
        ["doomed", "open"].map(|name| discord.channel(general.server.unwrap(), name));
    stage.duel_under_way(doomed).await;
    stage.duel_under_way(*general).await;
    discord.delete_channel(doomed);
    discord.deny(*general, permission::SEND_MESSAGES);
    stage.let_pass(A_DUEL_TURN);
    eventually("both tries", || stage.bot.output().matches("could not post").count() == 2).await;

    // A later sweep, which would have tried those two again.
    stage.duel_under_way(open).await;
    stage.let_pass(A_DUEL_TURN);
    discord.wait_for_message(open, "ran out of time").await;
    assert_eq!(discord.calls(Route::PostMessage), 3);

    stage.alice_types("/nim board").await.says("ran out of time");
    stage.alice_types("/nim stats").await.says("3 games");
}
