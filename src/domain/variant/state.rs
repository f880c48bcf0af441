//! A position in any variant: its moves, and who wins it.

use rand::Rng;

use super::moves::{Misplay, Move, TypedMove};
use super::subtraction::Piles;
use crate::nim::{Outcome, Position};

/// All that decides how a game can go on, its rules included. Every state can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Subtraction(Piles),
}

impl State {
    /// How many marbles each pile holds.
    pub fn position(&self) -> &Position {
        match self {
            Self::Subtraction(piles) => piles.position(),
        }
    }

    /// The form that the database holds, so a released one never changes.
    pub fn notation(&self) -> String {
        match self {
            Self::Subtraction(piles) => piles.position().to_string(),
        }
    }

    /// The move that somebody means here by what they typed.
    pub fn understand(&self, typed: TypedMove) -> Result<Move, Misplay> {
        match self {
            Self::Subtraction(piles) => piles.understand(typed).map(Move::FromPile),
        }
    }

    pub fn after(&self, take: Move) -> Result<Self, Misplay> {
        match (self, take) {
            (Self::Subtraction(piles), Move::FromPile(take)) => {
                piles.after(take).map(Self::Subtraction)
            }
        }
    }

    /// The result for the player to move, once no move is left.
    pub fn ending(&self) -> Option<Outcome> {
        match self {
            Self::Subtraction(piles) => piles.rules().ending(piles.position()),
        }
    }

    /// What best play brings the player to move.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Subtraction(piles) => piles.solver().outcome(piles.position()),
        }
    }

    /// A move that keeps a win or a draw. `None` in a lost or finished game.
    pub fn best_move(&self) -> Option<Move> {
        match self {
            Self::Subtraction(piles) => {
                piles.solver().best_move(piles.position()).map(Move::FromPile)
            }
        }
    }

    /// Each legal move is as likely as any other.
    pub fn random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        match self {
            Self::Subtraction(piles) => {
                piles.rules().random_move(piles.position(), rng).map(Move::FromPile)
            }
        }
    }
}
