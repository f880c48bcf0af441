//! The commands and the button that ask for advice.

use std::fmt;

use crate::domain::RuleOptions;
use crate::id::GameId;

/// A command that asks the solver.
#[derive(Clone, Debug)]
pub(crate) enum AdviceCommand {
    Hint,
    Solve(RuleOptions),
    /// Up to the largest size that the options name.
    Table(RuleOptions),
}

/// A button that asks for the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AdviceButton {
    Hint(GameId),
}

impl fmt::Display for AdviceButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hint(game) => write!(f, "hint:{game}"),
        }
    }
}

impl AdviceButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["hint", game] => Self::Hint(game.parse().ok()?),
            _ => return None,
        })
    }
}
