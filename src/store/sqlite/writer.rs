//! The thread that writes to SQLite.
//!
//! It commits whatever is waiting as one batch, with a savepoint for each job, so that under load
//! many moves share one flush of the disk.

use std::sync::mpsc::Receiver;
use std::time::Instant;

use tokio::sync::oneshot;

use super::driver::Connection;
use crate::store::db::Driver;
use crate::store::{Db, StoreError, Work};

/// Bounds how long the first job of a batch waits for the last.
const LARGEST_BATCH: usize = 128;

type Verdict = oneshot::Sender<Result<(), StoreError>>;

pub(crate) enum Order {
    Write(Job),
    Close(oneshot::Sender<()>),
}

pub(crate) struct Job {
    pub work: Work,
    pub deadline: Instant,
    pub done: Verdict,
}

pub(crate) fn serve(mut connection: Connection, orders: &Receiver<Order>) {
    let mut closing = None;
    let mut as_job = |order: Order| match order {
        Order::Write(job) => Some(job),
        Order::Close(done) => {
            closing = Some(done);
            None
        }
    };
    let mut open = true;
    while open && let Some(first) = orders.recv().ok().and_then(&mut as_job) {
        let waiting = orders.try_iter().take(LARGEST_BATCH - 1).map_while(|order| {
            let job = as_job(order);
            open = job.is_some();
            job
        });
        write_batch(&mut connection, first, waiting);
    }
    drop(connection);
    if let Some(done) = closing {
        let _ = done.send(());
    }
}

fn write_batch(connection: &mut Connection, first: Job, waiting: impl Iterator<Item = Job>) {
    let patience = first.deadline.saturating_duration_since(Instant::now());
    let begun = connection
        .wait_for_locks(patience)
        .and_then(|()| connection.execute("BEGIN IMMEDIATE", &[]));
    if let Err(error) = begun {
        // The jobs behind this one have time left, and get tries of their own.
        let _ = first.done.send(Err(error));
        return;
    }
    let mut batch: Vec<Verdict> = Vec::new();
    let verdict = std::iter::once(first)
        .chain(waiting)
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
