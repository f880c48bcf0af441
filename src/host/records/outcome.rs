//! What comes of looking at the records.

use crate::domain::{Career, LeaderboardEntry, Played, Review, Scope, Shown};
use crate::host::page::Page;
use crate::host::tasks::outcome::Progress;
use crate::id::GameId;
use crate::name::{Name, Person, Title};

/// A finished game, a list of them, or what they add up to.
#[derive(Debug)]
pub(crate) enum RecordsOutcome {
    History(Person, Page<Shown>),
    Review { game: Shown, review: Box<Review>, shared_by: Option<Person>, allows_hints: bool },
    Replay(Shown, Vec<Played>),
    Leaderboard(LeaderboardPage),
    Stats(Box<Stats>),
}

/// One page of one season's leaderboard.
#[derive(Debug)]
pub(crate) struct LeaderboardPage {
    pub scope: Scope,
    pub season: u64,
    pub is_closed: bool,
    pub page: Page<LeaderboardEntry>,
    /// The line of the person who asked, whichever page it is on.
    pub own: Option<LeaderboardEntry>,
}

/// One person's career in a server, and their places on its leaderboards.
#[derive(Debug)]
pub(crate) struct Stats {
    pub player: Name,
    pub career: Career,
    pub entries: Vec<(Scope, LeaderboardEntry)>,
    /// The tournaments that they have won, newest first.
    pub titles: Vec<Title>,
    /// Only for somebody who looks at their own, and has solved anything.
    pub progress: Option<Progress>,
}

/// Why a finished game or a leaderboard cannot be shown.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RecordsRefusal {
    NothingToReview,
    NoSuchGame(GameId),
    StillRunning,
    NotAPlayer,
    NoSuchSeason { current: u64 },
}
