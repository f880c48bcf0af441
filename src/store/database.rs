//! Opening a database, and running transactions on it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::access::{Access, Lock, PATIENCE};
use super::drivers::{Driver, Postgres, Sqlite, Work};
use super::error::{OpenError, StoreError};
use super::location::Location;
use super::migrations::{self, FORMAT};
use super::transaction::{Reader, Writer};

/// An open database of either kind.
pub(crate) enum Store {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Store {
    /// Opens the database for play, creating and migrating it as need be.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let (store, format) = Self::connect(location, true).await?;
        if format == FORMAT && matches!(store, Self::Postgres(_)) {
            // To wait for everything would put other processes' moves behind their slowest write.
            store.write(Lock::Rows, Instant::now() + PATIENCE, migrations::try_writing).await?;
        } else {
            store.maintain(|db| migrations::migrate(db, FORMAT)).await?;
        }
        Ok(store)
    }

    /// Fails where [`Self::open`] would, but changes nothing. It returns the format, or 0 for none.
    pub async fn try_opening(location: &Location) -> Result<u64, OpenError> {
        let (store, format) = Self::connect(location, false).await?;
        let rehearsed =
            store.write(Lock::Rows, Instant::now() + PATIENCE, migrations::rehearse).await;
        store.close().await;
        rehearsed.map(|()| format)
    }

    /// Opens the database for an import, creating it if need be. An older one is not migrated.
    pub async fn open_for_import(location: &Location) -> Result<Self, OpenError> {
        let (store, format) = Self::connect(location, true).await?;
        if format == 0 {
            store.maintain(|db| migrations::migrate(db, FORMAT)).await?;
        }
        Ok(store)
    }

    /// Opens a database that is already there, changes nothing, and says which format it is in.
    pub async fn open_existing(location: &Location) -> Result<(Self, u64), OpenError> {
        match Self::connect(location, false).await? {
            (_, 0) => Err(OpenError::Unused),
            found => Ok(found),
        }
    }

    pub(super) async fn connect(
        location: &Location,
        create: bool,
    ) -> Result<(Self, u64), OpenError> {
        let store = match location {
            Location::Sqlite(path) => Self::Sqlite(Sqlite::open(path, create)?),
            Location::Postgres(options, most) => {
                Self::Postgres(Postgres::connect(options, *most).await?)
            }
        };
        // Before anything is written, so that a newer release's database is left untouched.
        let format = store.read(migrations::format).await?;
        Ok((store, format))
    }

    /// Runs `work` on one snapshot of the database.
    pub async fn read<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        work: impl FnOnce(&Reader<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let work = |driver: &dyn Driver| work(&Reader::new(driver));
        self.run(Access::Read, Instant::now() + PATIENCE, work).await
    }

    /// Runs `work`, unless it cannot begin by `deadline`. On `Ok`, what it wrote is on disk.
    pub async fn write<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        lock: Lock,
        deadline: Instant,
        work: impl FnOnce(&Writer<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let work = move |driver: &dyn Driver| work(&Writer::new(driver, lock));
        self.run(Access::Write(lock), deadline, work).await
    }

    /// As [`Self::write`], for work that has everything to itself for as long as it takes.
    pub(super) async fn maintain<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        work: impl FnOnce(&Writer<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let work = |driver: &dyn Driver| work(&Writer::new(driver, Lock::Everything));
        self.run(Access::Maintenance, Instant::now() + PATIENCE, work).await
    }

    pub(super) async fn run<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        access: Access,
        deadline: Instant,
        work: impl FnOnce(&dyn Driver) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (report, mut result) = oneshot::channel();
        let work: Work = Box::new(move |driver| {
            let caught = catch_unwind(AssertUnwindSafe(|| work(driver)));
            let result = caught.unwrap_or_else(|_| Err(StoreError::panicked().into()));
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
            (Err(_), Ok(())) => Err(StoreError::panicked().into()),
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
