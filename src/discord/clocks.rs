//! Driving the host's clocks, and announcing the duels that they end.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until, timeout};

use super::Shards;
use super::bot::Bot;
use crate::host::TICK;
use crate::id::Shard;
use crate::time::Time;

/// Keeps announcements well under Discord's 50 calls a second.
const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(50);

pub(super) async fn keep_time(bot: Arc<Bot>, shard: Shard, mut is_up: watch::Receiver<bool>) {
    while is_up.wait_for(|&is_up| is_up).await.is_ok() {
        let kept = bot.host.keep_time(shard, Time::now()).await;
        match (bot.metrics.database_up.set(kept.is_ok().into()), kept) {
            (1, Err(error)) => {
                tracing::error!(%error, "the database is failing; clocks have stopped");
            }
            (0, Ok(())) => tracing::info!("the database is working again"),
            _ => {}
        }
        let went_down = timeout(TICK, is_up.wait_for(|&is_up| !is_up)).await.is_ok();
        if went_down {
            bot.host.lose_shard(shard);
        }
    }
}

pub(super) async fn sweep(bot: Arc<Bot>, shards: Shards) {
    let (mut ticks, mut next_slot) = (interval(TICK), Instant::now());
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        for shard in shards.each() {
            for duel in bot.host.sweep(shard, Time::now()).await {
                let bot = Arc::clone(&bot);
                let slot = next_slot.max(Instant::now());
                next_slot = slot + BETWEEN_ANNOUNCEMENTS;
                tokio::spawn(async move {
                    sleep_until(slot).await;
                    bot.announce(duel).await;
                });
            }
        }
        bot.door.forget_the_idle();
        bot.metrics.in_flight.set(bot.door.in_flight() as i64);
        bot.metrics.open_tables.set(bot.host.open_tables() as i64);
    }
}
