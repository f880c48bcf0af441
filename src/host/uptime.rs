//! Which shards this process is serving, and since when.
//!
//! Clocks run only while their shard is served. Each unbroken span of that is stored, and
//! lengthened every few seconds, so a gap is simply time that no span covers.

use std::ops::Range;
use std::time::Duration;

use dashmap::DashMap;

use crate::id::Shard;
use crate::time::Time;

/// How often a connected shard must be given a tick.
pub(crate) const TICK: Duration = Duration::from_secs(1);
/// A longer silence between ticks ends the span.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// A crash gives players at most this much extra time.
const STORE_EVERY: Duration = Duration::from_secs(5);

/// The span that each shard is in. A shard that is not being served has none.
#[derive(Default)]
pub(crate) struct Uptime(DashMap<Shard, Span>);

struct Span {
    stored: Range<Time>,
    ticked_at: Time,
}

impl Uptime {
    /// When the shard's present span began.
    pub fn since(&self, shard: Shard, now: Time) -> Option<Time> {
        let span = self.0.get(&shard)?;
        (now <= span.ticked_at + LONGEST_SILENCE).then_some(span.stored.start)
    }

    pub fn end(&self, shard: Shard) {
        self.0.remove(&shard);
    }

    /// Notes a tick. Returns the span if it is time to store it, which a new one always is.
    pub fn tick(&self, shard: Shard, now: Time) -> Option<Range<Time>> {
        self.0.remove_if(&shard, |_, span| {
            now > span.ticked_at + LONGEST_SILENCE || now < span.ticked_at
        });
        let Some(mut span) = self.0.get_mut(&shard) else { return Some(now..now) };
        span.ticked_at = now;
        (span.stored.end + STORE_EVERY <= now).then_some(span.stored.start..now)
    }

    /// A span begins only once it has been stored, since that shows that the database works.
    pub fn note_stored(&self, shard: Shard, stored: Range<Time>) {
        if stored.is_empty() {
            self.0.insert(shard, Span { ticked_at: stored.end, stored });
        } else if let Some(mut span) = self.0.get_mut(&shard) {
            span.stored = stored;
        }
    }
}
