//! Faults strike as ordered, and the bot is not blamed for them.

use std::time::Duration;

use serde_json::json;

use super::{Stage, message_with, saying};
use crate::support::standin::{Discord, Fault, Route, permission};
use crate::support::wait::eventually;

#[tokio::test]
async fn faults_strike_in_order_and_may_take_effect() {
    let stage = Stage::new().await;
    stage.discord.fail(Route::Callback, Fault::rate_limit(Duration::from_millis(10)));
    stage.discord.fail(Route::Callback, Fault::status(502).applied());
    let reply = stage.command().send().await;
    for expected in [(429, 0), (502, 0), (400, 40060)] {
        assert_eq!(stage.callback(&reply, 4, saying("once")).await, expected);
    }
    assert_eq!(reply.settled().await.text(), "once");
    assert_eq!(stage.discord.calls(Route::Callback), 3);
    stage.discord.assert_clean();
}

#[tokio::test]
async fn a_nonce_makes_the_retry_of_a_hung_post_harmless() {
    let stage = Stage::new().await;
    let mut message = message_with("nonce", json!("n"));
    message["enforce_nonce"] = json!(true);
    stage.discord.fail(Route::PostMessage, Fault::hang().applied());
    tokio::select! {
        answer = stage.post(&message) => panic!("a hung call was answered with {answer:?}"),
        _ = stage.discord.wait_for_message(stage.general, "hello") => {}
    }
    assert_eq!(stage.post(&message).await, (200, 0));
    assert_eq!(stage.discord.messages(stage.general).len(), 1);
}

#[tokio::test]
async fn tokens_permissions_and_channels_can_be_lost() {
    let (stage, message) = (Stage::new().await, saying("hello"));
    let reply = stage.answer(stage.command().with_expiring_token(), 5, json!({})).await;
    assert_eq!(stage.follow_up(&reply, &message).await, (401, 50027));
    stage.discord.deny(stage.general, permission::SEND_MESSAGES);
    assert_eq!(stage.post(&message).await, (403, 50013));
    stage.discord.delete_channel(stage.general);
    assert_eq!(stage.post(&message).await, (404, 10003));
    stage.discord.assert_clean();
}

#[tokio::test]
async fn a_second_delivery_excuses_a_second_callback() {
    let mut stage = Stage::new().await;
    let age = Duration::from_mins(59);
    let reply = stage.answer(stage.command().backdated(age).twice(), 4, saying("one")).await;
    let (first, second) = (stage.puppet.hear().await.id(), stage.puppet.hear().await.id());
    assert_eq!(first, second);
    let now = serenity::all::Timestamp::now().unix_timestamp();
    assert!(now - first.created_at().unix_timestamp() >= age.as_secs() as i64);
    assert_eq!(stage.callback(&reply, 4, saying("two")).await, (400, 40060));
    stage.discord.assert_clean();
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let mut stage = Stage::new().await;
    let breaks: [fn(&Discord); 3] =
        [Discord::cut_sockets, Discord::ask_to_reconnect, |discord| discord.close_sockets(4000)];
    for (earlier, sever) in breaks.into_iter().enumerate() {
        // Once it has heard something, serenity surely knows its session.
        stage.command().may_go_unanswered().send().await;
        stage.puppet.hear().await;
        sever(&stage.discord);
        let missed = stage.command().send().await;
        assert_eq!(stage.puppet.hear().await.id(), missed.interaction_id());
        assert_eq!(stage.discord.traffic().resumes, earlier + 1);
    }
    assert_eq!(stage.discord.traffic().identifies, 1);
    stage.discord.assert_clean();
}

#[tokio::test]
async fn an_invalid_session_loses_what_was_missed() {
    let mut stage = Stage::new().await;
    stage.discord.invalidate_sessions(false);
    stage.command().send().await;
    stage.discord.wait_for_sessions(1).await;
    let next = stage.command().send().await;
    assert_eq!(stage.puppet.hear().await.id(), next.interaction_id());
    assert_eq!(stage.discord.logins().len(), 2);
}

#[tokio::test]
async fn heartbeats_keep_a_session_alive() {
    let discord = Discord::start();
    discord.set_heartbeat_interval(Duration::from_millis(400));
    let stage = Stage::on(discord).await;
    eventually("three heartbeats", || stage.discord.traffic().heartbeats >= 3).await;
    assert_eq!(stage.discord.logins().len(), 1);
}
