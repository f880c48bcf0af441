//! What a solver needs to know about one pile size under takes that have a table.

/// The facts about one pile size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PileFacts {
    pub value: u8,
    /// Whether a winner can see this pile through to empty: see [`draws`](super::draws).
    /// In a game without draws, every pile is safe.
    pub is_safe: bool,
    /// The values of the safe piles one move away.
    pub safe_moves: Values,
}

impl PileFacts {
    /// The Grundy value.
    pub fn value(self) -> u64 {
        self.value.into()
    }
}

/// A set of Grundy values. Where there are draws a pile has at most 25 moves, so none exceeds 25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Values(u32);

impl Values {
    pub fn of(piles: impl Iterator<Item = PileFacts>) -> Self {
        Self(piles.fold(0, |set, pile| set | (1 << pile.value)))
    }

    pub fn contains(self, value: u64) -> bool {
        value < u32::BITS.into() && self.0 & (1 << value) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The least value that is not in the set.
    pub fn least_missing(self) -> u8 {
        self.0.trailing_ones() as u8
    }
}
