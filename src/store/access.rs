//! What a transaction needs of the database, and how long it may wait for that.

use std::time::Duration;

use crate::id::{ServerId, UserId};

/// How long work may wait for the database to take it up.
pub(crate) const PATIENCE: Duration = Duration::from_millis(3500);

/// What a write must have to itself. SQLite has one writer, so only PostgreSQL takes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    /// One server's games and leaderboards, and then one person's own things.
    Server(ServerId, Option<UserId>),
    /// Uptime and pruning. It never changes a game.
    Upkeep,
    /// Only the rows that it writes, so that nobody queues behind it while it waits for one.
    Rows,
    /// Everything, briefly.
    Everything,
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
    /// How long the database may be silent, once the work has begun, before it is taken to be gone.
    pub fn longest_silence(self) -> Duration {
        match self {
            Self::LongRead | Self::Maintenance => Duration::MAX,
            Self::Write(Lock::Upkeep) => Duration::from_mins(1),
            Self::Read | Self::Write(_) => Duration::from_secs(4),
        }
    }
}
