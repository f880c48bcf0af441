//! The gateway's socket: lost, resumed, invalidated and closed for good.

use std::time::Duration;

use serde_json::json;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::standin::{Discord, INTERACTION_TOKEN_PREFIX, Route};
use crate::support::wait::{PATIENCE, eventually, within};

/// Each close code, and a word from the line that explains it.
const FATAL: [(u16, &str); 6] = [
    (4004, "DISCORD_TOKEN"),
    (4010, "--shards"),
    (4011, "more shards"),
    (4012, "upgrade"),
    (4013, "intents"),
    (4014, "intents"),
];

#[tokio::test]
async fn a_lost_connection_is_resumed_without_spending_a_login() {
    let stage = Stage::new().await;
    let mut board = stage.alice_types(COUNTDOWN).await;
    let mishaps: [fn(&Discord); 5] = [
        Discord::cut_sockets,
        Discord::ask_to_reconnect,
        |discord| discord.invalidate_sessions(true),
        |discord| discord.close_sockets(4000),
        |discord| discord.close_sockets(4008),
    ];
    for (mishap, pile) in mishaps.into_iter().zip([38, 36, 34, 32, 30]) {
        mishap(&stage.discord);
        // This click falls in the gap, and is replayed.
        board = stage.alice.click(&board, "Take 1").await.shows_pile(pile);
    }
    assert_eq!((stage.discord.traffic().identifies, stage.discord.traffic().resumes), (1, 5));
}

#[tokio::test]
async fn an_invalid_session_is_replaced_by_one_new_login() {
    let stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.discord.invalidate_sessions(false);
    stage.discord.wait_for_sessions(1).await;
    stage.alice.click(&board, "Take 1").await.shows_pile(38);
    assert_eq!(stage.discord.traffic().identifies, 2);
    assert_eq!(stage.discord.calls(Route::RegisterCommands), 1);
}

/// serenity alone would spin on the dead socket until its next heartbeat, 41 seconds on.
#[tokio::test]
async fn a_session_that_discord_disowns_is_replaced_promptly() {
    let stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.discord.close_sockets(4003);
    stage.discord.wait_for_sessions(1).await;
    stage.alice.click(&board, "Take 1").await.shows_pile(38);
}

#[tokio::test]
async fn a_close_without_a_code_is_noticed_at_the_next_heartbeat() {
    let discord = Discord::start();
    discord.set_heartbeat_interval(Duration::from_secs(1));
    let stage = Stage::launched(discord, Database::sqlite(), |launch| launch).await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.discord.close_sockets_without_a_code();
    stage.discord.wait_for_sessions(1).await;
    stage.alice.click(&board, "Take 1").await.shows_pile(38);
}

#[tokio::test]
async fn a_fatal_close_code_at_login_ends_the_process_with_one_line() {
    for (code, cause) in FATAL {
        let (discord, database) = (Discord::start(), Database::sqlite());
        discord.refuse_logins(code);
        let mut bot = Launch::new(&discord, &database).spawn();
        let status = bot.exit_within(PATIENCE).await;
        assert_eq!(status.and_then(|status| status.code()), Some(1), "{code}");
        let output = bot.output();
        assert!(output.lines().count() == 1 && output.contains(cause), "{code}: {output}");
        assert_eq!(discord.traffic().identifies, 1, "{code}");
        discord.assert_clean();
    }
}

#[tokio::test]
async fn a_fatal_close_code_during_play_ends_the_process() {
    for (code, cause) in FATAL {
        let database = Database::postgres().unwrap_or_else(Database::sqlite);
        let mut stage = Stage::on(database).await;
        stage.alice_types(COUNTDOWN).await;
        stage.discord.close_sockets(code);
        let status = stage.bot.exit_within(PATIENCE).await;
        assert_eq!(status.and_then(|status| status.code()), Some(1), "{code}");
        assert!(stage.bot.output().lines().last().unwrap().contains(cause), "{code}");
        assert_eq!(stage.discord.traffic().identifies, 1, "{code}");
    }
}

#[tokio::test]
async fn a_field_that_is_not_used_may_be_odd_and_one_that_is_gets_an_apology() {
    let stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    let click = |board| stage.alice.click(board, "Take 1");
    click(&board)
        .altered(|event| event["member"]["user"]["id"] = json!([]))
        .await
        .privately()
        .says("Sorry");
    stage.bot.wait_for_output(r#"could not be read field="member.user.id""#).await;
    assert!(!stage.bot.output().contains(INTERACTION_TOKEN_PREFIX));
    click(&board).altered(|event| event["entitlements"] = json!(7)).await.publicly().shows_pile(38);
    assert_eq!(stage.discord.messages(stage.general).len(), 1);
}

#[tokio::test]
async fn a_move_replayed_too_late_to_answer_is_not_made() {
    let stage = Stage::new().await;
    stage.alice_types(COUNTDOWN).await;
    let take = || stage.alice.slash(stage.general, "/nim take count:1");
    take().delayed(Duration::from_secs(10)).send().await;
    stage.bot.wait_for_output("too late to answer").await;
    take().await.shows_pile(38);
}

#[tokio::test]
async fn a_clock_that_is_ahead_of_discords_costs_one_deferral() {
    let stage = Stage::new().await;
    let types = |line| stage.alice.slash(stage.general, line).backdated(Duration::from_mins(2));
    types(COUNTDOWN).await.followed_up().await.publicly().shows_pile(40);
    assert!(!types("/nim take count:1").await.shows_pile(38).deferred());
}

#[tokio::test]
async fn a_clock_that_is_hours_fast_loses_nobody_anything_and_is_named() {
    let stage = Stage::monitored("").await;
    let start = stage.alice.slash(stage.general, COUNTDOWN).backdated(Duration::from_hours(2));
    start.await.followed_up().await.shows_pile(40);
    stage.wait_for("/readyz", "clock is over an hour fast").await;
    // Without this, the turn would begin two hours from now once the clock was set right.
    let noted =
        "uptime WHERE seen_at = began_at AND seen_at >= (SELECT clock_started_at FROM games)";
    eventually("the fast time to be stored", || stage.database.count(noted) == 1).await;
    stage.let_pass(Duration::from_hours(25));
    assert!(!within(Duration::from_millis(2500), || stage.database.count("jobs") == 0).await);

    // An interaction that is on time shows that it has been set right.
    stage.bob.slash(stage.general, "/nim help").await;
    stage.wait_for("/readyz", "200 OK").await;
    eventually("the time-out", || stage.database.count("jobs") == 0).await;
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_is_named_by_check_and_by_serve() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    discord.move_gateway("ws://127.0.0.1:1");
    let launch = || Launch::new(&discord, &database).env("HTTPS_PROXY", "http://127.0.0.1:1");
    let checked = launch().args(&["check"]).run().await;
    assert_eq!(checked.status.code(), Some(1));
    let bot = launch().spawn();
    for words in ["gateway at ws://127.0.0.1:1", "refused", "cannot use a proxy"] {
        assert!(checked.stdout.contains(words), "{checked:?}");
        bot.wait_for_output(words).await;
    }
}

#[tokio::test]
async fn a_stop_closes_the_socket_so_that_the_bot_looks_offline() {
    let mut stage = Stage::new().await;
    assert!(stage.bot.terminate().await.success());
    eventually("the close frame", || stage.discord.traffic().logouts == 1).await;
    assert_eq!(stage.discord.traffic().identifies, 1);
}

#[tokio::test]
async fn a_deadline_is_shown_by_discords_clock() {
    let stage = Stage::new().await;
    let start = stage.alice.slash(stage.general, "/nim start").backdated(Duration::from_mins(50));
    let text = start.await.followed_up().await.text();
    let (shown, _) = text.split_once("<t:").unwrap().1.split_once(':').unwrap();
    let stored = stage.database.sql("SELECT (clock_started_at + allowance) / 1000 FROM games");
    let lead = stored.parse::<u64>().unwrap() - shown.parse::<u64>().unwrap();
    assert_eq!(lead / 60, 50);
}
