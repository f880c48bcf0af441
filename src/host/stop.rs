//! The ways in which a transaction can end early.

use super::refusal::Refusal;
use super::showings::BoardInFlight;
use crate::domain::InvalidGame;
use crate::store::StoreError;

/// Why a command or a job stops short of an outcome.
#[derive(Debug)]
pub(crate) enum Stop {
    Refused(Box<Refusal>),
    /// The interaction has a receipt already.
    Repeat,
    /// It must start over once it is known whether this board arrived.
    Waits(BoardInFlight),
    Failed(StoreError),
}

impl<T: Into<Refusal>> From<T> for Stop {
    fn from(refusal: T) -> Self {
        Self::Refused(Box::new(refusal.into()))
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Failed(error)
    }
}

impl From<InvalidGame> for Stop {
    fn from(error: InvalidGame) -> Self {
        Self::Failed(error.into())
    }
}

pub(crate) fn refuse<T>(refusal: impl Into<Refusal>) -> Result<T, Stop> {
    Err(Stop::from(refusal))
}
