//! The command and the buttons that make and answer challenges.

use std::fmt;

use super::someone::Someone;
use crate::domain::{Purpose, RuleOptions};
use crate::id::{ChallengeId, GameId};

/// A command that offers a duel or a match.
#[derive(Clone, Debug)]
pub(crate) enum DuelCommand {
    Challenge { purpose: Purpose, opponent: Option<Someone>, options: RuleOptions },
}

/// A button on a challenge, or on the last board of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelButton {
    Rematch(GameId),
    PlayMatch(GameId),
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
}

impl fmt::Display for DuelButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::PlayMatch(game) => write!(f, "match:{game}"),
            Self::Accept(challenge) => write!(f, "accept:{challenge}"),
            Self::Decline(challenge) => write!(f, "decline:{challenge}"),
            Self::Withdraw(challenge) => write!(f, "withdraw:{challenge}"),
        }
    }
}

impl DuelButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["rematch", game] => Self::Rematch(game.parse().ok()?),
            ["match", game] => Self::PlayMatch(game.parse().ok()?),
            ["accept", challenge] => Self::Accept(challenge.parse().ok()?),
            ["decline", challenge] => Self::Decline(challenge.parse().ok()?),
            ["withdraw", challenge] => Self::Withdraw(challenge.parse().ok()?),
            _ => return None,
        })
    }
}
