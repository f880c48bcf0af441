//! What comes of a moderator's commands.

use crate::domain::{LeaderboardEntry, Scope, Shown};
use crate::name::{Name, Person};

/// What a moderator has done, or has asked to see.
#[derive(Debug)]
pub(crate) enum AdminOutcome {
    Voided { by: Person, game: Shown },
    Removed { by: Person, player: Person, scope: Scope },
    SeasonClosed { by: Person, scope: Scope, season: u64, podium: Vec<LeaderboardEntry> },
    Standings { scope: Scope, season: u64, entries: Vec<LeaderboardEntry> },
}

/// Why a moderator's command changed nothing.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AdminRefusal {
    NeedsManageServer,
    VoidedOwnGame,
    NothingToVoid(Name),
    #[strum(serialize = "not_on_board")]
    NotOnLeaderboard(Name, Scope),
    EmptySeason,
    SeasonMovedOn,
}
