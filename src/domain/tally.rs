//! How well one side has played.

use serde::{Deserialize, Serialize};

use crate::nim::Outcome;

/// The chances that one side has had, and how many it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub held_win: bool,
    /// Moves made from a winning position.
    pub chances: u64,
    /// How many of those kept the win.
    pub best_moves: u64,
}

impl Tally {
    /// Counts a move, by what best play would have brought the mover before it and after.
    pub(super) fn count(&mut self, before: Outcome, after: Outcome) {
        self.chances += u64::from(before == Outcome::Win);
        self.best_moves += u64::from(before == Outcome::Win && after == Outcome::Win);
    }

    /// Best moves as a percentage of chances, rounded down so that 100 means faultless.
    pub fn accuracy(self) -> Option<u64> {
        (100 * self.best_moves).checked_div(self.chances)
    }
}
