//! The thread that writes to SQLite.
//!
//! It commits whatever is waiting as one batch, with a savepoint for each write, so that under load
//! many moves share one flush of the disk.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::connection::Connection;
use crate::store::drivers::driver::{Driver, Work};
use crate::store::error::StoreError;

/// Bounds how long the first write of a batch waits for the last.
const LARGEST_BATCH: usize = 128;
/// A short log is soon being overwritten, and then a flush need not record a new file size too.
const WRITES_PER_CHECKPOINT: usize = 64;
/// Longer than any gap between the batches of a busy bot.
const LULL: Duration = Duration::from_millis(10);

type Verdict = oneshot::Sender<Result<(), StoreError>>;

/// What the thread is asked to do.
pub(super) enum Order {
    Write(Write),
    Close(oneshot::Sender<()>),
}

/// One transaction that waits its turn.
pub(super) struct Write {
    pub work: Work,
    pub deadline: Instant,
    pub done: Verdict,
}

pub(super) fn serve(connection: Connection, orders: &Receiver<Order>) {
    let mut writes_in_log = 0;
    loop {
        let patience = if writes_in_log < WRITES_PER_CHECKPOINT { Duration::MAX } else { LULL };
        let first = match orders.recv_timeout(patience) {
            Ok(order) => order,
            Err(RecvTimeoutError::Timeout) => {
                writes_in_log = 0;
                checkpoint(&connection);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut writes, mut closing) = (VecDeque::new(), None);
        for order in std::iter::once(first).chain(orders.try_iter()).take(LARGEST_BATCH) {
            match order {
                Order::Write(write) => writes.push_back(write),
                Order::Close(done) => closing = Some(done),
            }
        }
        writes_in_log += writes.len();
        write_all(&connection, writes);
        if let Some(done) = closing {
            drop(connection);
            let _ = done.send(());
            return;
        }
    }
}

/// SQLite's own checkpoint comes inside a commit, and delays that reply. This comes in a lull.
fn checkpoint(connection: &Connection) {
    if let Err(error) = connection.script("PRAGMA wal_checkpoint(PASSIVE)") {
        tracing::warn!(%error, "could not fold the write-ahead log into the database");
    }
}

/// While another process has the database locked, each write waits until its own deadline.
fn write_all(connection: &Connection, mut writes: VecDeque<Write>) {
    while let Some(first) = writes.front() {
        let patience = first.deadline.saturating_duration_since(Instant::now());
        match connection.begin(patience) {
            Ok(()) => write_batch(connection, &mut writes),
            Err(error) => drop(writes.pop_front().map(|write| write.done.send(Err(error)))),
        }
    }
}

/// Finishes the transaction that has begun. If that is lost midway, the later writes stay in `writes`.
fn write_batch(connection: &Connection, writes: &mut VecDeque<Write>) {
    let mut batch: Vec<Verdict> = Vec::new();
    let verdict = std::iter::from_fn(|| writes.pop_front())
        .try_for_each(|write| {
            if write.deadline < Instant::now() {
                let _ = write.done.send(Err(StoreError::Overload));
                return Ok(());
            }
            batch.push(write.done);
            apply(connection, write.work)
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
fn apply(connection: &Connection, work: Work) -> Result<(), StoreError> {
    connection.execute("SAVEPOINT write", &[])?;
    if !work(connection) {
        connection.execute("ROLLBACK TO write", &[])?;
    }
    connection.execute("RELEASE write", &[]).map(drop)
}
