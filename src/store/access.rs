//! What a transaction needs of the database, and how long it may wait for that.

use std::time::Duration;

use crate::id::{Place, UserId};

/// How long work may wait for the database to take it up.
pub(crate) const PATIENCE: Duration = Duration::from_millis(3500);

/// What a write must have to itself. SQLite has one writer, so only PostgreSQL takes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    /// For what happens in one place, at a person's request or at nobody's.
    Play(Place, Option<UserId>, Reach),
    /// Uptime and pruning.
    Upkeep,
    /// Only the rows that it writes, so that nobody queues behind it while it waits for one.
    Rows,
    Everything,
}

/// How far from its channel a write may go. Each reach includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// The games in play there. It waits for no other channel.
    Channel,
    /// The things and records of the person who asked, and the channel's leaderboard.
    Person,
    /// Anybody's records in the server.
    Server,
    /// The person's records in every server, or anything else that takes as long.
    Everywhere,
}

/// The kinds of transaction.
#[derive(Clone, Copy, Debug)]
pub(super) enum Access {
    Read,
    /// A read that may take as long as it likes.
    LongRead,
    Write(Lock),
    /// A write that has everything to itself, for as long as it takes.
    Maintenance,
}

impl Access {
    /// How long one statement may run.
    pub fn time_limit(self) -> Option<Duration> {
        match self {
            Self::LongRead | Self::Maintenance => None,
            Self::Write(Lock::Upkeep | Lock::Play(_, _, Reach::Everywhere)) => {
                Some(Duration::from_mins(1))
            }
            Self::Read | Self::Write(_) => Some(PATIENCE),
        }
    }

    /// How long the database may be silent, once the work has begun, before it is taken to be gone.
    pub fn longest_silence(self) -> Duration {
        self.time_limit().map_or(Duration::MAX, |limit| limit + Duration::from_millis(500))
    }
}
