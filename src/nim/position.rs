//! The piles on the table, and a move that takes from one of them.

use std::fmt;
use std::str::FromStr;

use super::limits::{MAX_PILE, MAX_PILES};
use super::notation::parse_piles;
use super::parse_error::{Fault, Flaw, Notation, ParseError};

/// The marbles in play: 1 to [`MAX_PILES`] piles of 0 to [`MAX_PILE`].
///
/// An emptied pile keeps its place, so a pile's number never changes during a game. A position is
/// written `3 0 7`, and read as [`Sizes`](super::Sizes) are, without ranges.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    piles: Box<[u64]>,
}

/// Some marbles taken from one pile. [`Rules::play`](super::Rules::play) decides if it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Which pile, counting from 0.
    pub pile: usize,
    /// How many marbles.
    pub count: u64,
}

impl Position {
    /// A position with these piles.
    ///
    /// # Errors
    ///
    /// If there are no piles or too many, or one is too large.
    pub fn new(piles: &[u64]) -> Result<Self, ParseError> {
        if !(1..=MAX_PILES).contains(&piles.len()) {
            return Err(ParseError::new("", Fault::PileCount(piles.len())));
        }
        match piles.iter().find(|&&pile| pile > MAX_PILE) {
            Some(pile) => Err(Notation::Sizes.refuse(&pile.to_string(), Flaw::TooLarge)),
            None => Ok(Self::within_limits(piles.iter().copied())),
        }
    }

    /// A position with piles that the caller knows to be few and small enough.
    pub(super) fn within_limits(piles: impl Iterator<Item = u64>) -> Self {
        Self { piles: piles.collect() }
    }

    /// The size of each pile.
    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    /// The marbles in all the piles together.
    pub fn total(&self) -> u64 {
        self.piles.iter().sum()
    }

    /// The position that a legal move leaves.
    pub(super) fn after(&self, legal: Move) -> Self {
        let mut next = self.clone();
        next.piles[legal.pile] -= legal.count;
        next
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let items = parse_piles(text)?;
        match items.iter().find(|item| item.range.start() != item.range.end()) {
            Some(range) => Err(ParseError::new(range.text, Fault::RangeInPosition)),
            None => Ok(Self::within_limits(items.iter().map(|item| *item.range.start()))),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piles: Vec<String> = self.piles.iter().map(u64::to_string).collect();
        f.pad(&piles.join(" "))
    }
}
