//! What a host sees: logs, metrics and health checks.

use std::fs::File;
use std::io::{BufRead, BufReader};

use serde_json::Value;

use super::stage::{COUNTDOWN, Expect, Stage, assert_stops_in_time, get_from};
use crate::cli::sandbox::assert_says;
use crate::support::bot::{Bot, Launch};
use crate::support::database::Database;
use crate::support::postgres::{PASSWORD, any_port};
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

#[tokio::test]
async fn a_fresh_start_names_its_database_and_has_the_series_to_alert_on() {
    let stage = Stage::monitored("").await;
    stage.bot.wait_for_output(&format!("opened the database {}", stage.database.url())).await;
    for reason in ["busy", "unavailable", "unconfirmed", "bug"] {
        let series = format!("robonim_refusals_total{{reason=\"{reason}\"}} 0");
        assert_says(&stage.get("/metrics"), &[&series]);
    }
}

#[tokio::test]
async fn check_passes_beside_a_bot_that_holds_the_address() {
    let stage = Stage::monitored("").await;
    let check = Launch::new(&stage.discord, &stage.database).args(&["check"]);
    let checked = check.env("ROBONIM_METRICS_LISTEN", &stage.address()).run().await;
    assert!(checked.status.success(), "{checked:?}");
    assert_says(&checked.stdout, &["ok    metrics: a robonim is serving"]);
}

/// Has the bot log to the pipe `log`, which nobody reads, and talks to it until lines are dropped.
async fn with_a_full_log(discord: &Discord, database: &Database) -> Bot {
    let address = format!("127.0.0.1:{}", any_port());
    let launch = Launch::new(discord, database)
        .in_shell(r#"mkfifo log; exec "$0" serve 2<>log >&2"#)
        .config("limits.actions_per_minute = 1\nmetrics.listen = '127.0.0.1:0'");
    let bot = launch.env("RUST_LOG", "debug").env("ROBONIM_METRICS_LISTEN", &address).start().await;
    let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));
    while get_from(&address, "/metrics").contains("robonim_log_lines_dropped_total 0\n") {
        for _ in 0..100 {
            assert!(alice.slash(general, "/nim help").await.callback.is_some());
        }
    }
    assert_says(&get_from(&address, "/metrics"), &["robonim_log_lines_dropped_total"]);
    discord.person("bob").slash(general, COUNTDOWN).await.shows_pile(40);
    bot
}

#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_neither_play_nor_a_stop() {
    let (discord, database) = (Discord::lean(), Database::sqlite());
    let mut bot = with_a_full_log(&discord, &database).await;
    bot.signal("TERM");
    assert_stops_in_time(&mut bot).await;
}

#[tokio::test]
async fn a_log_that_is_read_again_says_what_it_dropped_and_ends_properly() {
    let (discord, database) = (Discord::lean(), Database::sqlite());
    let mut bot = with_a_full_log(&discord, &database).await;
    let log = BufReader::new(File::open(bot.home().join("log")).unwrap());
    let mut lines = log.lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("log lines were dropped")));
    bot.signal("TERM");
    assert!(lines.last().unwrap().ends_with("stopped"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_stream_that_takes_nothing_causes_no_panic() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let shell = |line| Launch::new(&discord, &database).in_shell(line);
    assert!(shell(r#"exec "$0" serve 2>/dev/full"#).start().await.terminate().await.success());
    for (line, code) in [
        (r#""$0" check 2>/dev/full"#, 0),
        (
            r#""$0" export 2>/dev/full | ROBONIM_DATABASE_URL=sqlite://new "$0" import - 2>/dev/full"#,
            0,
        ),
        (r#""$0" export 2>/dev/full"#, 0),
        (r#""$0" export >/dev/full 2>&1"#, 1),
        (r#""$0" check >/dev/full 2>&1"#, 1),
        (r#""$0" import nothing 2>/dev/full"#, 1),
    ] {
        assert_eq!(shell(line).run().await.status.code(), Some(code), "{line}");
    }
}
