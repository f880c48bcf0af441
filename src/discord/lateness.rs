//! Telling an interaction that is too old to answer, such as one replayed after a lost connection.
//!
//! Its sender has been told that it failed and may have tried again, so it must not be acted on.
//! Its id says when it was made, but by Discord's clock, which this machine's need not match.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::patience::ACKNOWLEDGE_WITHIN;
use crate::id::{InteractionId, SNOWFLAKE_SHIFT};
use crate::time::Time;

/// A machine's clock that is further ahead than this throws receipts away as they are made.
pub(super) const LARGEST_LEAD: Duration = Duration::from_hours(1);

/// What has been learnt of the difference between the two clocks.
#[derive(Default)]
pub(crate) struct Lateness {
    /// The age, in milliseconds, that an interaction seems to have when it is new.
    clock_offset: AtomicI64,
    /// While this machine's clock is far ahead: what Discord's said, and when.
    true_time: Mutex<Option<(Time, Instant)>>,
}

impl Lateness {
    pub fn seems_late(&self, id: InteractionId, arrived: Time) -> bool {
        let age = apparent_age(id, arrived);
        let offset = self.clock_offset.load(Ordering::Relaxed);
        if age < offset {
            self.note_in_time(id, arrived);
        }
        age - offset > ACKNOWLEDGE_WITHIN.as_millis() as i64
    }

    /// Discord took an answer to one that seemed late, so it is the clocks that differ.
    pub fn note_in_time(&self, id: InteractionId, arrived: Time) {
        let age = apparent_age(id, arrived);
        self.clock_offset.store(age, Ordering::Relaxed);
        let lead = Duration::from_millis(age.max(0) as u64);
        *self.true_time() = (lead > LARGEST_LEAD).then(|| (arrived - lead, Instant::now()));
    }

    /// How many seconds this machine's clock is ahead of Discord's.
    pub fn clock_lead(&self) -> i64 {
        self.clock_offset.load(Ordering::Relaxed) / 1000
    }

    /// It needs no further interaction to notice that the clock has been set right.
    pub fn is_clock_fast(&self, now: Time) -> bool {
        self.true_time().is_some_and(|(time, at)| now > time + at.elapsed() + LARGEST_LEAD)
    }

    fn true_time(&self) -> MutexGuard<'_, Option<(Time, Instant)>> {
        self.true_time.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn apparent_age(id: InteractionId, now: Time) -> i64 {
    let milliseconds = |id: InteractionId| (id.0 >> SNOWFLAKE_SHIFT) as i64;
    milliseconds(InteractionId::first_at(now)) - milliseconds(id)
}
