//! What a connected shard does each second, whether or not anybody plays.

use std::time::Duration;

use tokio::time::Instant;

use super::runner::Host;
use crate::id::Shard;
use crate::store::{self, Lock, PATIENCE, StoreError, Writer};
use crate::time::Time;

/// Far longer than Discord takes an answer for.
pub(super) const RECEIPT_LIFE: Duration = Duration::from_hours(1);
/// Longer than the longest clock that can be set.
const UPTIME_LIFE: Duration = Duration::from_hours(24 * 400);

impl Host {
    /// Notes that this shard is connected, and now and then clears away what has expired.
    pub async fn tick(&self, shard: Shard, now: Time) -> Result<(), StoreError> {
        let Some(span) = self.uptime.tick(shard, now) else { return Ok(()) };
        self.evict_idle(now);
        let stored = span.clone();
        let upkeep = move |db: &Writer<'_>| {
            if span.is_empty() && store::uptime::bring_back_from_the_future(db, shard, now)? {
                tracing::warn!(
                    shard = shard.index,
                    "this machine's clock has gone back; turns under way start again"
                );
            }
            store::uptime::record(db, shard, span)?;
            store::uptime::prune(db, now - UPTIME_LIFE)?;
            store::receipts::prune(db, now - RECEIPT_LIFE)?;
            store::games::former_seats::prune(db, now - RECEIPT_LIFE)?;
            store::questions::prune(db, now - RECEIPT_LIFE)
        };
        let written = self.store.write(Lock::Upkeep, Instant::now() + PATIENCE, upkeep).await;
        match &written {
            Ok(()) => self.uptime.note_stored(shard, stored),
            Err(error) if error.is_an_outage() => self.uptime.end(shard),
            Err(_) => {}
        }
        written
    }

    /// Frees the memory of games that nobody is playing.
    pub fn evict_idle(&self, now: Time) {
        self.channels.evict_idle(now);
        self.showings.evict_settled(now);
    }

    /// Notes that nobody on this shard can reach the bot, so that its clocks stop.
    pub fn lose_shard(&self, shard: Shard) {
        self.uptime.end(shard);
    }
}
