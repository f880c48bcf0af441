//! When a duel's player is told that it is their turn.

use std::time::Duration;

use super::clock::Clock;

const LATEST_FIRST: Duration = Duration::from_mins(1);
/// Only a turn that is at least this long gets a second.
const LONG_TURN: Duration = Duration::from_hours(1);

/// One of the pings that a turn can bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reminder {
    First,
    Last,
}

impl Reminder {
    pub const BOTH: [Self; 2] = [Self::First, Self::Last];

    /// The clock that runs out when it is due in this `turn`, if it ever is.
    pub fn clock(self, turn: Clock) -> Option<Clock> {
        let allowance = match self {
            Self::First => (turn.allowance / 3).min(LATEST_FIRST),
            Self::Last if turn.allowance >= LONG_TURN => turn.allowance * 9 / 10,
            Self::Last => return None,
        };
        Some(Clock { allowance, ..turn })
    }
}
