//! Which game is played, with its rules.

use super::kayles::{self, Rows};
use super::moves::Move;
use super::state::State;
use super::subtraction::Piles;
use crate::nim::{Fibonacci, Last, Position, Rules, Sizes, Stuck, Taking, Unplayable, Wythoff};

/// The rules of a game, in whichever variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub takes: Taking,
    pub last: Last,
    pub stuck: Stuck,
}

impl From<Rules> for Variant {
    fn from(Rules { takes, last, stuck }: Rules) -> Self {
        Self { takes: Taking::Subtraction(takes), last, stuck }
    }
}

impl Variant {
    /// Checks that every deal from `sizes` has a first move, and can be solved and played out.
    pub fn check(self, sizes: &Sizes) -> Result<(), Unplayable> {
        self.opening(sizes.smallest())?;
        match self.start(sizes.largest())? {
            State::Kayles(_) => kayles::check_splits(&sizes.largest()),
            _ => Ok(()),
        }
    }

    /// Whether marbles can be left with no move.
    pub fn can_get_stuck(self) -> bool {
        matches!(self.takes, Taking::Subtraction(takes) if takes.can_get_stuck())
    }

    pub fn can_be_drawn(self) -> bool {
        self.can_get_stuck() && self.stuck == Stuck::Draw
    }

    /// The state of these piles, if it can be solved.
    pub fn start(self, piles: Position) -> Result<State, Unplayable> {
        let Self { takes, last, stuck } = self;
        Ok(match takes {
            Taking::Subtraction(takes) => {
                State::Subtraction(Piles::new(Rules::new(takes, last, stuck), piles)?)
            }
            Taking::Fibonacci(limit) => State::Fibonacci(Fibonacci::new(&piles, limit, last)?),
            Taking::Wythoff => State::Wythoff(Wythoff::new(&piles, last)?),
            Taking::Kayles => State::Kayles(Box::new(Rows::new(piles, last))),
        })
    }

    /// As [`Self::start`], if there is a move too.
    pub fn opening(self, piles: Position) -> Result<State, Unplayable> {
        let state = self.start(piles)?;
        match (state.ending(), self.takes) {
            (None, _) => Ok(state),
            (Some(_), Taking::Fibonacci(_)) => Err(Unplayable::NeedsOnePile),
            (Some(_), _) => Err(Unplayable::NoMove),
        }
    }

    /// The rules of a game that would begin in this state.
    pub fn of(state: &State) -> Self {
        let takes = match state {
            State::Subtraction(piles) => Taking::Subtraction(piles.rules().takes),
            State::Fibonacci(game) => Taking::Fibonacci(game.limit()),
            State::Wythoff(_) => Taking::Wythoff,
            State::Kayles(_) => Taking::Kayles,
        };
        Self { takes, ..state.pile_rules().into() }
    }

    /// Reads what [`State::notation`] wrote.
    pub fn read_state(self, notation: &str) -> Option<State> {
        let (piles, more) = notation.split_once('/').unwrap_or((notation, ""));
        let piles = piles.parse().ok()?;
        match self.takes {
            _ if more.is_empty() => self.start(piles).ok(),
            Taking::Fibonacci(_) => {
                Self { takes: Taking::Fibonacci(Some(more.parse().ok()?)), ..self }
                    .start(piles)
                    .ok()
            }
            Taking::Kayles => more.split('/').try_fold(self.start(piles).ok()?, |state, take| {
                state.after(Move::from_notation(take)?).ok()
            }),
            Taking::Subtraction(_) | Taking::Wythoff => None,
        }
    }
}
