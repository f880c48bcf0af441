//! SQLite: one writer thread, and a few readers beside it.

mod driver;
mod writer;

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use backon::{BlockingRetryable, ConstantBuilder};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use self::driver::Connection;
use self::writer::{Job, Order};
use super::db::Driver;
use super::{Access, Db, StoreError, Work, schema};

const READERS: usize = 4;

pub(crate) struct Sqlite {
    path: PathBuf,
    writer: mpsc::Sender<Order>,
    /// Opened when first needed.
    idle_readers: Arc<Mutex<Vec<Connection>>>,
    readers: Arc<Semaphore>,
}

impl Sqlite {
    pub fn open(path: &Path, create: bool) -> Result<Self, StoreError> {
        ensure_file(path, create)?;
        let mut connection = Connection::open(path)?;
        // Before anything is set, so that a newer release's file is left untouched.
        schema::version(&mut Db { driver: &mut connection })?;
        if create {
            // Switching to WAL does not wait for a process that is doing the same.
            let soon =
                ConstantBuilder::new().with_delay(Duration::from_millis(25)).with_max_times(100);
            (|| connection.script("PRAGMA journal_mode = WAL"))
                .retry(soon)
                .sleep(thread::sleep)
                .when(|error| matches!(error, StoreError::Busy))
                .call()?;
        }
        let (writer, orders) = mpsc::channel();
        thread::Builder::new()
            .name("sqlite-writer".into())
            .spawn(move || writer::serve(connection, &orders))
            .map_err(|error| StoreError::Failed(error.to_string()))?;
        let readers = Arc::new(Semaphore::new(READERS));
        Ok(Self { path: path.to_owned(), writer, idle_readers: Arc::default(), readers })
    }

    pub(super) async fn run(
        &self,
        access: Access,
        deadline: Instant,
        work: Work,
    ) -> Result<(), StoreError> {
        if !matches!(access, Access::Write(_)) {
            return self.read(deadline, work).await;
        }
        let (done, verdict) = oneshot::channel();
        let job = Job { work, deadline: deadline.into_std(), done };
        let closed = |_| StoreError::Failed("the database has been closed".into());
        self.writer.send(Order::Write(job)).map_err(closed)?;
        let queueing = deadline.saturating_duration_since(Instant::now());
        let verdict = timeout(queueing.saturating_add(access.longest_silence()), verdict).await;
        let verdict = verdict.ok().and_then(Result::ok);
        verdict.unwrap_or_else(|| Err(StoreError::Unconfirmed("the disk did not answer".into())))
    }

    async fn read(&self, deadline: Instant, work: Work) -> Result<(), StoreError> {
        let permit = timeout_at(deadline, Arc::clone(&self.readers).acquire_owned()).await;
        let permit = permit.ok().and_then(Result::ok).ok_or(StoreError::Busy)?;
        let (path, idle) = (self.path.clone(), Arc::clone(&self.idle_readers));
        let read = tokio::task::spawn_blocking(move || {
            let spare = locked(&idle).pop();
            let mut connection = spare.map_or_else(|| Connection::open_reader(&path), Ok)?;
            connection.execute("BEGIN", &[])?;
            work(&mut Db { driver: &mut connection });
            connection.execute("ROLLBACK", &[])?;
            locked(&idle).push(connection);
            drop(permit);
            Ok(())
        });
        read.await.unwrap_or(Err(StoreError::Panicked))
    }

    /// The last connection to close folds the write-ahead log into the file.
    pub async fn close(&self) {
        locked(&self.idle_readers).clear();
        let (done, closed) = oneshot::channel();
        if self.writer.send(Order::Close(done)).is_ok() {
            let _ = closed.await;
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the file private to its owner, and gets a better error than SQLite's "unable to open".
fn ensure_file(path: &Path, create: bool) -> Result<(), StoreError> {
    let failed = |error: std::io::Error| StoreError::Failed(error.to_string());
    // Closing a file drops this process's locks on it, so one that exists is left to SQLite.
    match path.metadata() {
        Ok(found) if found.is_dir() => {
            return Err(StoreError::Failed("it is a folder, not a file".into()));
        }
        Ok(_) => return Ok(()),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(failed(error)),
        Err(_) if !create => return Err(StoreError::Missing),
        Err(_) => {}
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.append(true).create(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(StoreError::Failed("its folder does not exist".into()))
        }
        opened => opened.map(drop).map_err(failed),
    }
}
