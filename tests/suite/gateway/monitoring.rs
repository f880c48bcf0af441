//! What a host sees: logs, metrics and health checks.

use serde_json::Value;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::postgres::PASSWORD;
use crate::support::standin::{BOT_TOKEN, Discord, Fault, INTERACTION_TOKEN_PREFIX, Route};

#[tokio::test]
async fn metrics_count_what_happens() {
    let stage = Stage::monitored("").await;
    stage.discord.fail(Route::Callback, Fault::status(500));
    let board = stage.alice_types(COUNTDOWN).await;
    stage.bob.click(&board, "Take 1").await.privately();
    for line in [
        r#"robonim_interactions_total{kind="command"} 1"#,
        r#"robonim_interactions_total{kind="component"} 1"#,
        r#"robonim_refusals_total{reason="not_your_game"} 1"#,
        r#"robonim_discord_errors_total{cause="server_error"} 1"#,
        "robonim_reply_seconds_count 2",
        "robonim_shards_connected 1",
    ] {
        stage.wait_for("/metrics", line).await;
    }
}

#[tokio::test]
async fn readiness_follows_the_database_and_the_gateway_while_health_holds() {
    let stage = Stage::monitored("").await;
    stage.wait_for("/readyz", "200 OK").await;
    let lock = stage.database.lock();
    stage.wait_for("/readyz", "the database is failing").await;
    assert!(stage.get("/readyz").contains("503") && stage.get("/healthz").contains("200 OK"));
    drop(lock);
    stage.wait_for("/readyz", "200 OK").await;

    stage.discord.refuse_logins(4000);
    stage.discord.invalidate_sessions(false);
    stage.wait_for("/readyz", "a shard is not connected").await;
    assert!(stage.get("/healthz").contains("200 OK"));
}

#[tokio::test]
async fn no_secret_reaches_the_most_detailed_log() {
    let database = Database::postgres().unwrap_or_else(Database::sqlite);
    let everything = "trace,serenity=trace,tungstenite=trace,reqwest=trace,sqlx=trace";
    let verbose = |launch: Launch| launch.env("RUST_LOG", everything);
    let mut stage = Stage::launched(Discord::start(), database, verbose).await;
    stage.discord.fail(Route::Callback, Fault::hang());
    stage.alice_types(COUNTDOWN).await;
    stage.discord.cut_sockets();
    stage.alice_types("/nim board").await.shows_pile(40);
    stage.discord.fail(Route::Callback, Fault::status(404));
    stage.alice.slash(stage.general, "/nim help").send().await;
    stage.bot.wait_for_output("a reply was lost").await;
    stage.bot.terminate().await;

    let log = stage.bot.output();
    assert!(log.contains("DEBUG"), "{log}");
    for secret in [BOT_TOKEN, INTERACTION_TOKEN_PREFIX, PASSWORD, "alice"] {
        assert!(!log.contains(secret), "{secret} is in the log:\n{log}");
    }
}

#[tokio::test]
async fn logs_can_be_json_lines() {
    let mut stage = Stage::with_settings("log.format = 'json'").await;
    assert!(stage.bot.terminate().await.success());
    let log = stage.bot.stderr();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| line["timestamp"].is_string() && line["level"] == "INFO"));
    assert!(lines.iter().any(|line| line["shards"] == "0-0/1"), "{log}");
    assert_eq!(lines.last().unwrap()["message"], "stopped");
}
