//! What waits for somebody to press Confirm.

use serde::{Deserialize, Serialize};

use super::rating::Scope;
use crate::id::{AssignmentId, GameId, TournamentId, UserId};
use crate::name::Name;

/// What Confirm will do. It is stored as JSON, so a released variant or field is never renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PendingAction {
    Resign(GameId),
    /// Resigning a match, on the promise that it has no result.
    CallOff(GameId),
    Hint(GameId),
    DeleteGame(GameId),
    DeleteRules(Name),
    DeleteAssignment(AssignmentId),
    CancelTournament(TournamentId),
    Forget,
    VoidResult(GameId),
    /// The season's number is kept, so that an answer never lands on the season after.
    Remove {
        scope: Scope,
        season: u64,
        player: UserId,
    },
    CloseSeason {
        scope: Scope,
        season: u64,
    },
}

impl PendingAction {
    /// Whom it names, besides the person who was asked. It is erased with them too.
    pub fn concerns(&self) -> Option<UserId> {
        match *self {
            Self::Remove { player, .. } => Some(player),
            Self::Resign(_)
            | Self::CallOff(_)
            | Self::Hint(_)
            | Self::DeleteGame(_)
            | Self::DeleteRules(_)
            | Self::DeleteAssignment(_)
            | Self::CancelTournament(_)
            | Self::Forget
            | Self::VoidResult(_)
            | Self::CloseSeason { .. } => None,
        }
    }
}
