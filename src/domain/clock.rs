//! Time limits that stand still while the bot is away.

use std::ops::Range;
use std::time::Duration;

use crate::time::Time;

/// The time allowed for a turn or a challenge.
///
/// It runs only while the bot is there to take a move, so downtime changes nothing that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub started_at: Time,
    pub allowance: Duration,
}

impl Clock {
    /// When it runs out if the bot is never away.
    pub fn earliest_deadline(self) -> Time {
        self.started_at + self.allowance
    }

    /// What is left at `now`, given the spans in which the bot was there. They may overlap.
    pub fn time_left(self, mut uptime: Vec<Range<Time>>, now: Time) -> Duration {
        uptime.sort_by_key(|span| span.start);
        let (mut left, mut counted_to) = (self.allowance, self.started_at);
        for span in uptime {
            let end = span.end.min(now);
            left = left.saturating_sub(end.since(span.start.max(counted_to)));
            counted_to = counted_to.max(end);
        }
        left
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::{prop_assert_eq, proptest};

    use super::*;
    use crate::domain::tests::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn each_millisecond_of_uptime_is_charged_once(
            spans in vec((0..60_i64, 0..30_i64), 0..6),
            started in 0..40_i64,
            allowance in 1..50_u64,
            now in 0..90_i64,
        ) {
            let is_up = |at: &i64| spans.iter().any(|&(from, length)| (from..from + length).contains(at));
            let charged = (started..now).filter(is_up).count() as u64;
            let at = Time::from_millis;
            let uptime = spans.iter().map(|&(from, length)| at(from)..at(from + length)).collect();
            let clock = Clock { started_at: at(started), allowance: Duration::from_millis(allowance) };
            let left = Duration::from_millis(allowance.saturating_sub(charged));
            prop_assert_eq!(clock.time_left(uptime, at(now)), left);
        }
    }
}
