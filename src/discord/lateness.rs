//! Telling an interaction that is too old to answer, such as one replayed after a lost connection.
//!
//! Its sender has been told that it failed and may have tried again, so it must not be acted on.
//! Its id says when it was made, but by Discord's clock, which this machine's need not match.

use std::sync::atomic::{AtomicI64, Ordering};

use super::responder::ACKNOWLEDGE_WITHIN;
use crate::id::{InteractionId, SNOWFLAKE_SHIFT};
use crate::time::Time;

/// What has been learnt of the difference between the two clocks.
#[derive(Default)]
pub(crate) struct Lateness {
    /// The age, in milliseconds, that an interaction seems to have when it is new.
    clock_offset: AtomicI64,
}

impl Lateness {
    pub fn seems_late(&self, id: InteractionId, arrived: Time) -> bool {
        let age = apparent_age(id, arrived);
        let offset = self.clock_offset.fetch_min(age, Ordering::Relaxed);
        age - offset > ACKNOWLEDGE_WITHIN.as_millis() as i64
    }

    /// Discord took an answer to one that seemed late, so it is the clocks that differ.
    pub fn note_in_time(&self, id: InteractionId, arrived: Time) {
        self.clock_offset.store(apparent_age(id, arrived), Ordering::Relaxed);
    }
}

fn apparent_age(id: InteractionId, now: Time) -> i64 {
    let milliseconds = |id: InteractionId| (id.0 >> SNOWFLAKE_SHIFT) as i64;
    milliseconds(InteractionId::first_at(now)) - milliseconds(id)
}
