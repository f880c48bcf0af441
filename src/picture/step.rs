//! A move as a picture knows it, whatever the kind of game.

/// What one move did to the piles.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    /// Who moved: 0 or 1.
    pub seat: usize,
    pub before: Vec<u64>,
    pub after: Vec<u64>,
    /// The move in words, with a [`NAME_SLOT`](super::name::NAME_SLOT) for who made it.
    pub label: String,
}

impl Step {
    /// A pile's size before and after, if this move took from it.
    pub(super) fn shrinking(&self, pile: usize) -> Option<(u64, u64)> {
        let (before, after) = (*self.before.get(pile)?, *self.after.get(pile)?);
        (after < before).then_some((before, after))
    }
}
