//! Refusing to start, and stopping when asked.

use std::time::Duration;

use super::stage::{COUNTDOWN, Expect, Stage, assert_stops_in_time};
use crate::support::bot::{Bot, Launch};
use crate::support::database::Database;
use crate::support::standin::{Discord, Fault, Route};
use crate::support::wait::eventually;

async fn assert_refuses_to_start(launch: Launch, cause: &str) {
    let ended = launch.run().await;
    assert_eq!(ended.status.code(), Some(1), "{ended:?}");
    assert!(ended.stdout.is_empty() && ended.stderr.lines().count() == 1, "{ended:?}");
    assert!(ended.stderr.contains(cause) && !ended.stderr.contains("hush"), "{ended:?}");
}

#[tokio::test]
async fn a_mistake_in_the_set_up_is_named_in_one_line_before_any_login() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let launch = || Launch::new(&discord, &database);
    let database_at = |url: &str| launch().env("ROBONIM_DATABASE_URL", url);
    let taken_address = discord.url().replace("http://", "");
    for (launch, cause) in [
        (launch().without_env("DISCORD_TOKEN"), "DISCORD_TOKEN is not set"),
        (launch().env("DISCORD_TOKEN", "hush"), "Discord refused DISCORD_TOKEN"),
        (launch().env("DISCORD_TOKEN", "hush hush"), "DISCORD_TOKEN holds a space"),
        (database_at(&format!("{}/inside-a-file.db", database.url())), "cannot open the database"),
        (database_at("mysql://me:hush@127.0.0.1/db"), "postgres://"),
        (launch().config("clock.duel = '5m'"), "duel"),
        (launch().config(&format!("metrics.listen = '{taken_address}'")), "metrics.listen"),
        (launch().env("RUST_LOG", "robonim=loud"), "RUST_LOG"),
    ] {
        assert_refuses_to_start(launch, cause).await;
    }
    for shards in ["0-4/4", "2-1/4", "0/0", "all"] {
        let ended = launch().args(&["serve", "--shards", shards]).run().await;
        assert!(!ended.status.success(), "{ended:?}");
        assert!(ended.stderr.lines().next().unwrap().contains("--shards"), "{ended:?}");
    }
    assert_eq!(discord.traffic().identifies, 0);
    discord.assert_clean();
}

#[tokio::test]
async fn trouble_on_discords_side_is_named_in_one_line_before_any_login() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    discord.fail(Route::GatewayBot, Fault::status(503).always());
    assert_refuses_to_start(Launch::new(&discord, &database), "cannot reach Discord").await;
    discord.heal();
    discord.set_logins_left(5);
    assert_refuses_to_start(Launch::new(&discord, &database), "only 5 of today's").await;
    assert_eq!(discord.traffic().identifies, 0);
    discord.assert_clean();
}

#[tokio::test]
async fn refused_commands_end_the_process() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    discord.fail(Route::RegisterCommands, Fault::status(403).always());
    let ended = Launch::new(&discord, &database).run().await;
    assert!(ended.stderr.contains("refused the slash commands"), "{ended:?}");
    assert_eq!((ended.status.code(), discord.calls(Route::RegisterCommands)), (Some(1), 1));
}

#[tokio::test]
async fn sigterm_finishes_the_work_in_flight() {
    let mut stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    let lock = stage.database.lock();
    let click = stage.alice.click(&board, "Take 1").send().await.acknowledged().await;
    stage.bot.signal("TERM");
    stage.bot.wait_for_output("stopping").await;
    // The line is logged a moment before the door shuts.
    while !stage.alice_types("/nim help").await.privately().text().contains("too busy") {}
    drop(lock);
    assert_stops_in_time(&mut stage.bot).await;
    click.settled().await.publicly().shows_pile(38);
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_silent_discord() {
    let mut stage = Stage::new().await;
    let challenge = stage.alice_types("/nim challenge").await;
    stage.discord.fail(Route::FollowUp, Fault::hang().always());
    stage.bob.click(&challenge, "Accept").await;
    eventually("the follow-up", || stage.discord.calls(Route::FollowUp) == 1).await;
    stage.bot.signal("TERM");
    assert_stops_in_time(&mut stage.bot).await;
}

#[tokio::test]
async fn a_bot_that_never_connected_stops_too() {
    for (route, signal) in [(Route::GatewayBot, "TERM"), (Route::Gateway, "INT")] {
        let (discord, database) = (Discord::start(), Database::sqlite());
        discord.fail(route, Fault::hang().always());
        let mut bot = Launch::new(&discord, &database).spawn();
        eventually("its first call", || discord.calls(route) > 0).await;
        bot.signal(signal);
        assert_stops_in_time(&mut bot).await;
    }
}

/// Closes each shard's socket in the way that sets serenity spinning, and then sends SIGTERM.
#[cfg(target_os = "linux")]
async fn stop_with_dead_sockets(shards: u64) -> Bot {
    let (discord, database) = (Discord::start(), Database::sqlite());
    discord.recommend_shards(shards);
    let mut bot = Launch::new(&discord, &database).start().await;
    bot.wait_for_output(&format!("connected shard={}", shards - 1)).await;
    let spinning = bot.cpu_time() + Duration::from_millis(400);
    discord.close_sockets_without_a_code();
    eventually("the close to tell", || discord.sessions() > 0 || bot.cpu_time() > spinning).await;
    bot.signal("TERM");
    assert_stops_in_time(&mut bot).await;
    discord.assert_clean();
    bot
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn one_dead_socket_does_not_hold_up_an_orderly_stop() {
    assert!(stop_with_dead_sockets(1).await.output().ends_with("stopped\n"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn several_dead_sockets_do_not_keep_the_bot_from_stopping() {
    stop_with_dead_sockets(2).await;
}
