//! SQLite: one writer thread, and a few readers beside it.

mod connection;
mod writer;

use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use tokio::sync::{Semaphore, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use self::connection::Connection;
use self::writer::{Order, Write};
use super::driver::{Driver, Work};
use crate::store::access::{Access, PATIENCE};
use crate::store::error::{OpenError, StoreError};

const READERS: usize = 4;

/// One database file, and the connections to it.
pub(crate) struct Sqlite {
    path: PathBuf,
    writer: mpsc::Sender<Order>,
    /// Opened when first needed.
    idle_readers: Arc<Mutex<Vec<Connection>>>,
    readers: Arc<Semaphore>,
}

impl Sqlite {
    pub fn open(path: &Path, create: bool) -> Result<Self, OpenError> {
        ensure_file(path, create)?;
        let connection = Connection::open(path)?;
        let (writer, orders) = mpsc::channel();
        thread::Builder::new()
            .name("sqlite-writer".into())
            .spawn(move || writer::serve(connection, &orders))
            .map_err(|error| OpenError::Unsuitable(error.to_string()))?;
        let readers = Arc::new(Semaphore::new(READERS));
        Ok(Self { path: path.to_owned(), writer, idle_readers: Arc::default(), readers })
    }

    pub(in crate::store) async fn run(
        &self,
        access: Access,
        deadline: Instant,
        work: Work,
    ) -> Result<(), StoreError> {
        match access {
            Access::Read | Access::LongRead => self.read(deadline, work).await,
            Access::Write(_) => self.write(access, deadline, work).await,
            Access::Maintenance => self.maintain(work).await,
        }
    }

    async fn write(&self, access: Access, deadline: Instant, work: Work) -> Result<(), StoreError> {
        let (done, verdict) = oneshot::channel();
        let write = Write { work, deadline: deadline.into_std(), done };
        let closed = |_| StoreError::Outage("the database has been closed".into());
        self.writer.send(Order::Write(write)).map_err(closed)?;
        let queueing = deadline.saturating_duration_since(Instant::now());
        let verdict = timeout(queueing.saturating_add(access.longest_silence()), verdict).await;
        let verdict = verdict.ok().and_then(Result::ok);
        verdict.unwrap_or_else(|| Err(StoreError::Unconfirmed("the disk did not answer".into())))
    }

    async fn read(&self, deadline: Instant, work: Work) -> Result<(), StoreError> {
        let permit = timeout_at(deadline, Arc::clone(&self.readers).acquire_owned()).await;
        let permit = permit.ok().and_then(Result::ok).ok_or(StoreError::Overload)?;
        let (path, idle) = (self.path.clone(), Arc::clone(&self.idle_readers));
        let read = tokio::task::spawn_blocking(move || {
            let spare = locked(&idle).pop();
            let connection = spare.map_or_else(|| Connection::open_reader(&path), Ok)?;
            connection.execute("BEGIN", &[])?;
            work(&connection);
            connection.execute("ROLLBACK", &[])?;
            locked(&idle).push(connection);
            drop(permit);
            Ok(())
        });
        read.await.unwrap_or_else(|_| Err(StoreError::panicked()))
    }

    /// On a connection and a thread of its own, so that the memory it needed goes when they do.
    async fn maintain(&self, work: Work) -> Result<(), StoreError> {
        let (path, (done, verdict)) = (self.path.clone(), oneshot::channel());
        let maintain = move || {
            let connection = Connection::open_for_maintenance(&path)?;
            connection.begin(PATIENCE)?;
            if work(&connection) { connection.commit() } else { connection.script("ROLLBACK") }
        };
        thread::spawn(move || done.send(maintain()));
        verdict.await.unwrap_or_else(|_| Err(StoreError::panicked()))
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
fn ensure_file(path: &Path, create: bool) -> Result<(), OpenError> {
    let failed = |error: std::io::Error| OpenError::Unsuitable(error.to_string());
    // Closing a file drops this process's locks on it, so one that exists is left to SQLite.
    match path.metadata() {
        Ok(found) if found.is_dir() => {
            return Err(OpenError::Unsuitable("it is a folder, not a file".into()));
        }
        Ok(_) => return Ok(()),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(failed(error)),
        Err(_) if !create => return Err(OpenError::Missing),
        Err(_) => {}
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.append(true).create(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(OpenError::Unsuitable("its folder does not exist".into()))
        }
        opened => opened.map(drop).map_err(failed),
    }
}
