//! What the judge finds.

use super::answer::Answer;
use crate::nim::{Move, Position};

/// What went wrong at one position.
#[derive(Debug)]
pub(crate) enum Fault {
    /// With a move that wins.
    Losing(Answer, Move),
    Illegal(Answer),
    /// It ended without one. With the last line that it printed, if any.
    NoMove(Option<String>),
    /// With what it said, or else its exit status.
    Crash(String),
    Late,
    Flood,
}

/// How one program did.
#[derive(Debug, Default)]
pub(crate) struct Score {
    pub right: usize,
    /// How many positions it was not run on.
    pub untried: usize,
    pub failure: Option<Failure>,
}

/// The first thing for a program's author to mend.
#[derive(Debug)]
pub(crate) enum Failure {
    /// With the compiler's first complaint.
    NotCompiled(String),
    NoMainMethod,
    /// At the smallest position that went wrong.
    At(Position, Fault),
}
