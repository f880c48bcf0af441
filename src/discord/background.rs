//! What runs beside the interactions: each shard's ticks, the jobs and the outbox.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use super::bot::Bot;
use super::error::ServeError;
use super::posts;
use super::shards::Shards;
use crate::host::TICK;
use crate::id::Shard;
use crate::time::Time;

const NOTE_FAST_TIME_EVERY: Duration = Duration::from_mins(1);

/// Ticks a shard for as long as it is connected. Its clocks run only then.
pub(super) async fn keep_time(bot: Arc<Bot>, shard: Shard, mut is_up: watch::Receiver<bool>) {
    let mut fast_time_noted_at = None;
    while is_up.wait_for(|&is_up| is_up).await.is_ok() {
        tick(&bot, shard, &mut fast_time_noted_at).await;
        let went_down = timeout(TICK, is_up.wait_for(|&is_up| !is_up)).await.is_ok();
        if went_down {
            bot.host.lose_shard(shard);
        }
    }
}

async fn tick(bot: &Bot, shard: Shard, fast_time_noted_at: &mut Option<Instant>) {
    let now = Time::now();
    let is_clock_fast = bot.lateness.is_clock_fast(now);
    if bot.metrics.clock_fast.set(is_clock_fast.into()) == 0 && is_clock_fast {
        tracing::error!("{}", ServeError::FastClock);
    }
    if is_clock_fast || !bot.reachability.is_up() {
        bot.host.lose_shard(shard);
        // An empty span charges nobody, and is how the clock will be seen to have been set back.
        if is_clock_fast && fast_time_noted_at.is_none_or(|at| at.elapsed() > NOTE_FAST_TIME_EVERY)
        {
            *fast_time_noted_at = bot.host.tick(shard, now).await.ok().map(|()| Instant::now());
            bot.host.lose_shard(shard);
        }
        return bot.host.evict_idle(now);
    }
    let kept = bot.host.tick(shard, now).await;
    match (bot.metrics.database_up.set(kept.is_ok().into()), kept) {
        (1, Err(error)) => tracing::error!(%error, "the database is failing; clocks have stopped"),
        (0, Ok(())) => tracing::info!("the database is working again"),
        _ => {}
    }
}

pub(super) async fn run_jobs(bot: Arc<Bot>, shards: Shards) {
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        for shard in shards.each() {
            let backlog = bot.host.run_jobs(shard, Time::now()).await;
            if backlog.may_have_jobs {
                ticks.reset_immediately();
            }
            if backlog.may_have_posts {
                bot.outbox.wake();
            }
        }
        bot.admission.forget_idle_people();
        bot.metrics.in_flight.set(bot.admission.in_flight() as i64);
        bot.metrics.channels_in_memory.set(bot.host.channels_in_memory() as i64);
    }
}

pub(super) async fn send_posts(bot: Arc<Bot>, shards: Shards) {
    let send_next =
        |channel| posts::send_next(&bot.host, &bot.rest, &bot.pictures, channel, bot.style());
    bot.outbox.run(&bot.host, shards, send_next).await;
}
