//! Watching each shard's connection, and giving up on one in time.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use super::background::{keep_time, run_jobs};
use super::bot::Bot;
use super::error::ServeError;
use super::shards::{Shards, check_logins};
use super::socket::try_socket;
use crate::host::TICK;
use crate::id::Shard;

/// While a shard is down. Otherwise each tick will do, since every wake-up costs CPU.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Heartbeats come about every 41 s, and serenity puts no time limit on reconnecting.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
/// How long Discord may be reachable without a shard connecting, besides the wait for its turn.
const TIME_TO_CONNECT: Duration = Duration::from_mins(1);
const TIME_PER_LOGIN: Duration = Duration::from_secs(6);
const FIRST_ASK: Duration = Duration::from_secs(3);
const ASK_DISCORD_EVERY: Duration = Duration::from_secs(15);

/// What is known of one shard's connection.
struct Link {
    up: watch::Sender<bool>,
    /// serenity measures this at each heartbeat, so a change is a sign of life.
    latency: Option<Duration>,
    alive_at: Instant,
}

impl Link {
    fn observe(
        &mut self,
        shard: Shard,
        runner: Option<(ConnectionStage, Option<Duration>)>,
    ) -> bool {
        let is_connected = matches!(runner, Some((ConnectionStage::Connected, _)));
        let latency = runner.and_then(|(_, latency)| latency);
        if !is_connected || latency != self.latency {
            (self.latency, self.alive_at) = (latency, Instant::now());
        }
        let is_up = is_connected && self.alive_at.elapsed() < LONGEST_SILENCE;
        match (self.up.send_replace(is_up), is_up) {
            (false, true) => tracing::info!(shard = shard.index, "connected"),
            (true, false) => {
                tracing::warn!(shard = shard.index, "disconnected; its clocks have stopped");
            }
            _ => {}
        }
        is_up
    }
}

/// Runs until a shard is past hope.
pub(crate) async fn run(bot: &Arc<Bot>, manager: &ShardManager, shards: Shards) -> ServeError {
    let (mut links, mut tasks) = (HashMap::new(), JoinSet::new());
    for shard in shards.each() {
        let (up, is_up) = watch::channel(false);
        tasks.spawn(keep_time(Arc::clone(bot), shard, is_up));
        links.insert(shard, Link { up, latency: None, alive_at: Instant::now() });
    }
    tasks.spawn(run_jobs(Arc::clone(bot), shards));
    let (mut well_at, mut ask_at) = (Instant::now(), Instant::now() + FIRST_ASK);
    let mut connected = 0;
    loop {
        sleep(if connected == shards.len() { TICK } else { LOOK_EVERY }).await;
        connected = observe(manager, &mut links).await;
        bot.metrics.shards_connected.set(connected.into());
        if connected == shards.len() {
            (well_at, ask_at) = (Instant::now(), Instant::now() + FIRST_ASK);
        } else if Instant::now() > ask_at {
            ask_at = Instant::now() + ASK_DISCORD_EVERY;
            let is_past_hope = well_at.elapsed() > TIME_TO_CONNECT + TIME_PER_LOGIN * shards.len();
            match ask_discord(bot).await {
                Err(fatal @ (ServeError::BadToken | ServeError::OutOfLogins { .. })) => {
                    return fatal;
                }
                Err(fatal @ ServeError::NoSocket { .. }) if is_past_hope => return fatal,
                Err(error) => {
                    tracing::warn!("{error}");
                    // With the network down no login is spent, so the bot can wait for ever.
                    if matches!(error, ServeError::Discord(_)) {
                        well_at = Instant::now();
                    }
                }
                Ok(()) if is_past_hope => {
                    return ServeError::Gateway(
                        "a shard has not been able to connect, though Discord answers".into(),
                    );
                }
                Ok(()) => {}
            }
        }
    }
}

/// Finds out why a shard might not be connected.
async fn ask_discord(bot: &Bot) -> Result<(), ServeError> {
    let gateway = bot.rest.gateway().await?;
    check_logins(&gateway, 0)?;
    try_socket(&gateway.url).await
}

async fn observe(manager: &ShardManager, links: &mut HashMap<Shard, Link>) -> u32 {
    let runners = manager.runners.lock().await;
    let mut connected = 0;
    for (&shard, link) in links {
        let runner =
            runners.get(&ShardId(shard.index)).map(|runner| (runner.stage, runner.latency));
        connected += u32::from(link.observe(shard, runner));
    }
    connected
}
