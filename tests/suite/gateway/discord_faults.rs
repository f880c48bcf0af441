//! Discord's API failing, refusing, throttling or falling silent.

use std::time::Duration;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::database::Database;
use crate::support::standin::{Discord, Fault, Route};
use crate::support::wait::eventually;

/// Has Alice type a command whose every callback meets `fault`, and counts the tries.
async fn tries_until_given_up(stage: &Stage, line: &str, fault: Fault) -> usize {
    let losses = || stage.bot.output().matches("a reply was lost").count();
    let (lost, calls) = (losses(), stage.discord.calls(Route::Callback));
    stage.discord.fail(Route::Callback, fault.always());
    stage.alice.slash(stage.general, line).send().await;
    eventually("the bot to give up", || losses() > lost).await;
    stage.discord.heal();
    stage.discord.calls(Route::Callback) - calls
}

#[tokio::test]
async fn a_passing_fault_costs_neither_the_reply_nor_a_second_move() {
    let stage = Stage::new().await;
    let mut board = stage.alice_types(COUNTDOWN).await;
    let faults = [Fault::status(500).times(2), Fault::status(502).applied(), Fault::hang()];
    for (fault, pile) in faults.into_iter().zip([38, 36, 34]) {
        stage.discord.fail(Route::Callback, fault);
        board = stage.alice.click(&board, "Take 1").await.publicly().shows_pile(pile);
    }
    assert_eq!(stage.discord.messages(stage.general).len(), 1);
    assert!(!stage.bot.output().contains("a reply was lost"));
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    let stage = Stage::new().await;
    let wait = Duration::from_millis(700);
    stage.discord.fail(Route::Callback, Fault::rate_limit(wait));
    let reply = stage.alice_types("/nim help").await.says("/nim start");
    assert!(reply.latency.unwrap() >= wait);
    assert_eq!(stage.discord.calls(Route::Callback), 2);
}

#[tokio::test]
async fn a_rate_limit_too_long_to_wait_out_ends_the_tries_even_with_a_picture() {
    let stage = Stage::new().await;
    for line in ["/nim help", "/nim solve rules:marienbad"] {
        let fault = Fault::rate_limit(Duration::from_mins(1));
        assert_eq!(tries_until_given_up(&stage, line, fault).await, 1, "{line}");
    }
}

#[tokio::test]
async fn lasting_faults_are_tried_a_few_times_and_refusals_once() {
    let stage = Stage::new().await;
    for fault in [Fault::status(503), Fault::rate_limit(Duration::ZERO), Fault::hang()] {
        let tries = tries_until_given_up(&stage, "/nim help", fault).await;
        assert!((2..=4).contains(&tries), "{fault:?}: {tries}");
    }
    for status in [400, 401, 403, 404] {
        assert_eq!(tries_until_given_up(&stage, "/nim help", Fault::status(status)).await, 1);
    }
    stage.alice_types(COUNTDOWN).await.shows_pile(40);
}

#[tokio::test]
async fn a_deferral_that_is_never_confirmed_is_still_filled_in() {
    let stage = Stage::new().await;
    stage.discord.fail(Route::Callback, Fault::hang().applied().always());
    let lock = stage.database.lock();
    let start = stage.alice.slash(stage.general, &format!("{COUNTDOWN} private:true"));
    let thinking = start.send().await.acknowledged().await;
    drop(lock);
    thinking.settled().await.privately().shows_pile(40);
}

#[tokio::test]
async fn start_up_outlasts_passing_faults_and_keeps_to_the_gateway_that_it_was_given() {
    let discord = Discord::start();
    discord.fail(Route::GatewayBot, Fault::status(502).times(2));
    discord.fail(Route::RegisterCommands, Fault::rate_limit(Duration::from_millis(50)));
    // Left to itself, serenity would now connect to Discord's own gateway.
    discord.fail(Route::Gateway, Fault::status(500).always());
    let stage = Stage::launched(discord, Database::sqlite(), |launch| launch).await;
    stage.alice_types(COUNTDOWN).await.shows_pile(40);
}
