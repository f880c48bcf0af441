//! Which game is played, with its rules.

use super::state::State;
use super::subtraction::Piles;
use crate::nim::{Last, Position, Rules, Sizes, Stuck, Takes, Unplayable};

/// The rules of a game, in whichever variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    /// A move takes some marbles from one pile.
    Subtraction(Rules),
}

impl Variant {
    /// These rules with each option that was given in place of their own.
    pub fn with(self, takes: Option<Takes>, last: Option<Last>, stuck: Option<Stuck>) -> Self {
        match self {
            Self::Subtraction(rules) => Self::Subtraction(Rules::new(
                takes.unwrap_or(rules.takes),
                last.unwrap_or(rules.last),
                stuck.unwrap_or(rules.stuck),
            )),
        }
    }

    /// Checks that every deal from `sizes` has a first move and can be solved.
    pub fn check(self, sizes: &Sizes) -> Result<(), Unplayable> {
        match self {
            Self::Subtraction(rules) => rules.check(sizes),
        }
    }

    /// The state in which a game on these piles begins.
    pub fn start(self, piles: Position) -> Result<State, Unplayable> {
        match self {
            Self::Subtraction(rules) => Piles::new(rules, piles).map(State::Subtraction),
        }
    }

    /// Reads what [`State::notation`] wrote.
    pub fn read_state(self, notation: &str) -> Option<State> {
        match self {
            Self::Subtraction(_) => self.start(notation.parse().ok()?).ok(),
        }
    }
}
