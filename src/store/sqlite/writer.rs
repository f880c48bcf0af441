//! The thread that writes to SQLite.
//!
//! It commits whatever is waiting as one batch, with a savepoint for each job, so that under load
//! many moves share one flush of the disk.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::driver::Connection;
use crate::store::db::Driver;
use crate::store::{Db, StoreError, Work};

/// Bounds how long the first job of a batch waits for the last.
const LARGEST_BATCH: usize = 128;
/// A short log is soon being overwritten, and then a flush need not record a new file size too.
const JOBS_PER_CHECKPOINT: usize = 64;
/// Longer than any gap between the batches of a busy bot.
const LULL: Duration = Duration::from_millis(10);

type Verdict = oneshot::Sender<Result<(), StoreError>>;

pub(super) enum Order {
    Write(Job),
    Close(oneshot::Sender<()>),
}

pub(super) struct Job {
    pub work: Work,
    pub deadline: Instant,
    pub done: Verdict,
}

pub(super) fn serve(mut connection: Connection, orders: &Receiver<Order>) {
    let mut jobs_in_log = 0;
    loop {
        let patience = if jobs_in_log < JOBS_PER_CHECKPOINT { Duration::MAX } else { LULL };
        let first = match orders.recv_timeout(patience) {
            Ok(order) => order,
            Err(RecvTimeoutError::Timeout) => {
                jobs_in_log = 0;
                checkpoint(&mut connection);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut jobs, mut closing) = (VecDeque::new(), None);
        for order in std::iter::once(first).chain(orders.try_iter()).take(LARGEST_BATCH) {
            match order {
                Order::Write(job) => jobs.push_back(job),
                Order::Close(done) => closing = Some(done),
            }
        }
        jobs_in_log += jobs.len();
        write(&mut connection, jobs);
        if let Some(done) = closing {
            drop(connection);
            let _ = done.send(());
            return;
        }
    }
}

/// SQLite's own checkpoint comes inside a commit, and delays that reply. This comes in a lull.
fn checkpoint(connection: &mut Connection) {
    if let Err(error) = connection.script("PRAGMA wal_checkpoint(PASSIVE)") {
        tracing::warn!(%error, "could not fold the write-ahead log into the database");
    }
}

/// While another process has the database locked, each job waits until its own deadline.
fn write(connection: &mut Connection, mut jobs: VecDeque<Job>) {
    while let Some(first) = jobs.front() {
        let patience = first.deadline.saturating_duration_since(Instant::now());
        match connection.begin(patience) {
            Ok(()) => write_batch(connection, &mut jobs),
            Err(error) => drop(jobs.pop_front().map(|job| job.done.send(Err(error)))),
        }
    }
}

/// Finishes the transaction that has begun. If that is lost midway, the later jobs stay in `jobs`.
fn write_batch(connection: &mut Connection, jobs: &mut VecDeque<Job>) {
    let mut batch: Vec<Verdict> = Vec::new();
    let verdict = std::iter::from_fn(|| jobs.pop_front())
        .try_for_each(|job| {
            if job.deadline < Instant::now() {
                let _ = job.done.send(Err(StoreError::Busy));
                return Ok(());
            }
            batch.push(job.done);
            apply(connection, job.work)
        })
        .and_then(|()| connection.commit());
    if verdict.is_err() {
        // After some errors SQLite has rolled back already, and then this fails harmlessly.
        let _ = connection.execute("ROLLBACK", &[]);
    }
    if let Err(error) = connection.scrub_if_asked() {
        tracing::warn!(%error, "could not empty the write-ahead log");
    }
    for done in batch {
        let _ = done.send(verdict.clone());
    }
}

/// Fails only if the whole transaction is lost, as it may be on a full disk.
fn apply(connection: &mut Connection, work: Work) -> Result<(), StoreError> {
    connection.execute("SAVEPOINT job", &[])?;
    if !work(&mut Db { driver: connection }) {
        connection.execute("ROLLBACK TO job", &[])?;
    }
    connection.execute("RELEASE job", &[]).map(drop)
}
