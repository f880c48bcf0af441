//! All the SQL, for SQLite and PostgreSQL alike.
//!
//! Work is handed over as a plain blocking closure, which runs inside one transaction, off the
//! async threads. If it returns an error or panics, nothing that it wrote is kept.

pub(crate) mod backup;
mod challenges;
mod confirmations;
mod db;
mod erase;
mod games;
mod location;
mod members;
mod postgres;
mod results;
mod rule_sets;
mod schema;
mod sqlite;
mod standings;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod upkeep;
mod value;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

pub(crate) use self::confirmations::{Confirmation, Deed};
pub(crate) use self::db::Db;
pub(crate) use self::location::Location;
use self::postgres::Postgres;
pub(crate) use self::results::GameResult;
use self::sqlite::Sqlite;
pub(crate) use self::standings::Entry;
use crate::id::{ServerId, UserId};

/// How long work may wait for the database to take it up.
pub(crate) const PATIENCE: Duration = Duration::from_millis(3500);

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Nothing was changed.
    #[error("{0}")]
    Failed(String),
    #[error("the database is locked or too busy")]
    Busy,
    /// The commit may or may not have happened.
    #[error("the commit was not confirmed: {0}")]
    Unconfirmed(String),
    /// Somebody else wrote first. Reading again and deciding again will do.
    #[error("another write came first")]
    Conflict,
    #[error("stored data is damaged: {0}")]
    Damaged(String),
    #[error("the work panicked")]
    Panicked,
    #[error("it does not exist yet")]
    Missing,
    #[error("it has none of robonim's tables yet")]
    Unused,
    #[error("it is in format {0}, from a newer release of robonim; upgrade robonim to open it")]
    Newer(u64),
}

impl StoreError {
    /// Whether the database itself is failing, rather than one piece of work.
    pub fn is_an_outage(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Busy | Self::Unconfirmed(_))
    }
}

/// What a write must have to itself. SQLite has one writer, so only PostgreSQL takes these.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Lock {
    /// One server's games and boards, and then one person's own things.
    Server(ServerId, Option<UserId>),
    /// Pulses, deadlines and pruning. Games are guarded from these by their revisions.
    Upkeep,
    /// Everything, briefly.
    Everything,
    /// Everything, for as long as it takes.
    Maintenance,
}

#[derive(Clone, Copy, Debug)]
enum Access {
    Read,
    /// A read that may take as long as it likes.
    LongRead,
    Write(Lock),
}

impl Access {
    /// How long the database may be silent, once the work has begun, before it is taken to be gone.
    fn longest_silence(self) -> Duration {
        match self {
            Self::LongRead | Self::Write(Lock::Maintenance) => Duration::MAX,
            Self::Write(Lock::Upkeep) => Duration::from_mins(1),
            Self::Read | Self::Write(_) => Duration::from_secs(4),
        }
    }
}

/// Work as the backends see it. It says whether to commit.
type Work = Box<dyn FnOnce(&mut Db<'_>) -> bool + Send>;

pub(crate) enum Store {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Store {
    /// Opens the database for play, creating and migrating it as need be.
    pub async fn open(location: &Location) -> Result<Self, StoreError> {
        let store = Self::connect(location, true).await?;
        store.write(Lock::Maintenance, Instant::now() + PATIENCE, schema::migrate).await?;
        Ok(store)
    }

    /// Opens a database that is already there, and changes nothing.
    pub async fn open_existing(location: &Location) -> Result<Self, StoreError> {
        let store = Self::connect(location, false).await?;
        store.read(schema::require_current).await?;
        Ok(store)
    }

    /// Fails if the database takes no writes. It changes nothing.
    pub async fn try_writing(&self) -> Result<(), StoreError> {
        self.write(Lock::Upkeep, Instant::now() + PATIENCE, schema::stamp).await
    }

    async fn connect(location: &Location, create: bool) -> Result<Self, StoreError> {
        Ok(match location {
            Location::Sqlite(path) => Self::Sqlite(Sqlite::open(path, create)?),
            Location::Postgres(options) => Self::Postgres(Postgres::connect(options).await?),
        })
    }

    /// Runs `work` on one snapshot of the database.
    pub async fn read<T, E>(
        &self,
        work: impl FnOnce(&mut Db<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.run(Access::Read, Instant::now() + PATIENCE, work).await
    }

    /// Runs `work`, unless it cannot begin by `deadline`. On `Ok`, what it wrote is on disk.
    pub async fn write<T, E>(
        &self,
        lock: Lock,
        deadline: Instant,
        work: impl FnOnce(&mut Db<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        self.run(Access::Write(lock), deadline, work).await
    }

    async fn run<T, E>(
        &self,
        access: Access,
        deadline: Instant,
        work: impl FnOnce(&mut Db<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (report, mut result) = oneshot::channel();
        let work: Work = Box::new(move |db| {
            let caught = catch_unwind(AssertUnwindSafe(|| work(db)));
            let result = caught.unwrap_or_else(|_| Err(StoreError::Panicked.into()));
            let commit = result.is_ok();
            // Work whose caller has gone is dropped, since nobody would ever be shown it.
            report.send(result).is_ok() && commit
        });
        let finished = match self {
            Self::Sqlite(sqlite) => sqlite.run(access, deadline, work).await,
            Self::Postgres(postgres) => postgres.run(access, deadline, work).await,
        };
        match (result.try_recv(), finished) {
            (Ok(Err(error)), _) => Err(error),
            (_, Err(error)) => Err(error.into()),
            (Ok(value), Ok(())) => value,
            (Err(_), Ok(())) => Err(StoreError::Panicked.into()),
        }
    }

    /// Lets go of the database tidily. Nothing is lost without this.
    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Postgres(postgres) => postgres.close().await,
        }
    }
}
