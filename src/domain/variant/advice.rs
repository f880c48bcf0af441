//! What the solver has to say about one state, with its working.

use super::state::State;
use super::subtraction::NimSum;
use crate::nim::Outcome;

/// The best move and why, in the terms that suit the variant.
#[derive(Clone, Debug)]
pub(crate) enum Advice {
    NimSum(NimSum),
}

impl Advice {
    pub fn on(state: &State) -> Self {
        match state {
            State::Subtraction(piles) => Self::NimSum(NimSum::of(piles)),
        }
    }

    /// For the player to move.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::NimSum(working) => working.outcome,
        }
    }
}
