//! `/nim-admin`.

use super::someone::Someone;
use crate::domain::{Choices, Scope};
use crate::id::GameId;

/// A moderator's command.
#[derive(Clone, Debug)]
pub(crate) enum AdminCommand {
    /// Clears the scope if `reset`, and then makes the `changes`. A zone is always the server's.
    Settings {
        scope: Scope,
        reset: bool,
        changes: Choices,
    },
    Void(Someone),
    /// With one of its players, if any was named.
    VoidResult(GameId, Option<Someone>),
    Ban(Someone),
    Unban(Someone),
    Remove(Someone, Scope),
    CloseSeason(Scope),
    Export {
        scope: Scope,
        season: Option<u64>,
    },
}
