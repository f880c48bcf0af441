//! Combines the Grundy values of several piles into one verdict.

use super::endings::Last;

/// The nim-sum of a position, and how to read it.
///
/// In a game without draws, the player to move loses exactly when the position
/// [is balanced](Self::is_balanced). With draws, a lost position is still balanced, but a
/// balanced one may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Balance {
    /// The XOR of the piles' Grundy values.
    pub nim_sum: u64,
    /// Whether the last marble loses and no value exceeds 1, so that the nim-sum to leave is 1
    /// rather than 0.
    pub twisted: bool,
}

impl Balance {
    /// Whether the nim-sum is the one that a player wants to leave: 0, or 1 when twisted.
    pub fn is_balanced(&self) -> bool {
        self.missing_value() == 0
    }

    /// The value of the one extra pile that would balance these.
    fn missing_value(self) -> u64 {
        self.nim_sum ^ u64::from(self.twisted)
    }
}

/// A summary of some piles' values, from which any one pile can be left out in constant time.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    last: Last,
    nim_sum: u64,
    above_one: usize,
}

impl Tally {
    pub fn new(last: Last, values: impl Iterator<Item = u64>) -> Self {
        values.fold(Self { last, nim_sum: 0, above_one: 0 }, |tally, value| Self {
            last,
            nim_sum: tally.nim_sum ^ value,
            above_one: tally.above_one + usize::from(value > 1),
        })
    }

    pub fn balance(self) -> Balance {
        Balance { nim_sum: self.nim_sum, twisted: self.last == Last::Loses && self.above_one == 0 }
    }

    /// What a pile that now has `value` must change to, to balance the others.
    pub fn target_for(self, value: u64) -> u64 {
        let above_one = self.above_one - usize::from(value > 1);
        let others = Self { nim_sum: self.nim_sum ^ value, above_one, ..self };
        others.balance().missing_value()
    }
}
