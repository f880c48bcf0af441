//! What comes of a moderator's commands.

use std::time::Duration;

use crate::domain::{Access, Choices, DailyChannel, LeaderboardEntry, Scope, Shown};
use crate::id::{ChannelId, GameId};
use crate::language::Language;
use crate::name::{Name, Person};

/// What a moderator has done, or has asked to see.
#[derive(Debug)]
pub(crate) enum AdminOutcome {
    Settings(Box<SettingsPage>),
    Voided { by: Person, game: Shown },
    ResultVoided { by: Person, game: Shown, on: Vec<Scope> },
    Banned { by: Person, player: Person },
    Unbanned { by: Person, player: Person },
    Removed { by: Person, player: Person, scope: Scope },
    SeasonClosed { by: Person, scope: Scope, season: u64, podium: Vec<LeaderboardEntry> },
    Standings { scope: Scope, season: u64, entries: Vec<LeaderboardEntry> },
}

/// The settings of a channel and its server, and what lies under them.
#[derive(Debug)]
pub(crate) struct SettingsPage {
    pub scope: Scope,
    pub changed_by: Option<Person>,
    pub channel: Choices,
    pub server: Choices,
    /// `None` where no clocks run.
    pub hosts_turn: Option<Duration>,
    pub hosts_language: Language,
    pub access: Access,
    /// `None` if the channel has never had them.
    pub daily_posts: Option<DailyChannel>,
}

/// Why a moderator's command changed nothing, or how a moderator has stopped somebody else's.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AdminRefusal {
    NeedsManageServer,
    VoidedOwnGame,
    NothingToVoid(Name),
    #[strum(serialize = "not_on_board")]
    NotOnLeaderboard(Name, Scope),
    NotTheirGame(Name, GameId),
    AlreadyVoided,
    /// The game is still under way, or never went on a leaderboard.
    NoResultToVoid,
    /// Its seasons have closed, or its players have been removed from them.
    ResultIsGone,
    OwnBan,
    AlreadyBanned(Name),
    NotBanned(Name),
    EmptySeason,
    SeasonMovedOn,
    PlayIsOff {
        /// Some channels that have turned it on.
        open: Vec<ChannelId>,
        /// Whether it is off wherever it has not been turned on.
        in_the_server: bool,
    },
}
