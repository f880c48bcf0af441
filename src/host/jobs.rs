//! Running what has fallen due.
//!
//! A job is stored by the transaction that calls for it, and removed by the one that does it. That
//! one takes the same locks as a move, so a move that races its deadline has one result.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::Instant;

use super::context::Transaction;
use super::duels::challenges;
use super::games::time_out;
use super::runner::{Host, Moment};
use super::stop::Stop;
use crate::domain::Job;
use crate::id::{Place, Shard};
use crate::store::{self, Lock, PATIENCE, Reader, StoreError, Writer};
use crate::time::Time;

/// Few enough that a round is over before its idea of the time is much out.
const JOBS_PER_ROUND: u64 = 100;
const AFTER_OVERLOAD: Duration = Duration::from_secs(5);
const AFTER_A_BUG: Duration = Duration::from_mins(1);

/// What a round of jobs has left to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Backlog {
    pub may_have_jobs: bool,
    pub may_have_posts: bool,
}

fn run(tx: &mut Transaction<'_>, job: Job) -> Result<(), StoreError> {
    if !store::jobs::take(tx.db, job, tx.now)? {
        return Ok(());
    }
    match job {
        Job::TimeOut(game) => time_out::check(tx, game),
        Job::DeleteChallenge(challenge) => challenges::delete_if_old(tx, challenge),
    }
}

impl Host {
    /// Runs one round of the jobs that are due on a shard, if it is being served.
    pub async fn run_jobs(&self, shard: Shard, now: Time) -> Backlog {
        if self.uptime.since(shard, now).is_none() {
            return Backlog::default();
        }
        let find = move |db: &Reader<'_>| -> Result<_, StoreError> {
            let has_posts = !store::outbox::waiting_channels(db, shard, now, 1)?.is_empty();
            Ok((store::jobs::due(db, shard, now, JOBS_PER_ROUND)?, has_posts))
        };
        // A database that cannot be read is reported by the shard's tick.
        let (due, has_posts) = self.store.read(find).await.unwrap_or_default();
        let (mut all_went_well, mut failing_servers) = (true, HashSet::new());
        for &(job, place) in &due {
            if failing_servers.contains(&place.server) {
                continue;
            }
            let (moment, lock) =
                (Moment { place, shard: Some(shard), now }, Lock::Server(place.server, None));
            let work = move |tx: &mut Transaction<'_>| Ok(run(tx, job)?);
            if let Err(Stop::Failed(error)) =
                self.change(moment, lock, Instant::now() + PATIENCE, work).await
            {
                tracing::warn!(%error, ?job, "a job failed, and will be tried again");
                all_went_well = false;
                if error.is_an_outage() {
                    break;
                }
                failing_servers.insert(place.server);
                self.put_off(job, place, error, now).await;
            }
        }
        Backlog {
            may_have_jobs: all_went_well && due.len() as u64 == JOBS_PER_ROUND,
            may_have_posts: has_posts || !due.is_empty(),
        }
    }

    /// Keeps a slow server, or a job that cannot be done, from holding up the head of the queue.
    async fn put_off(&self, job: Job, place: Place, error: StoreError, now: Time) {
        let put_off = move |db: &Writer<'_>| match error {
            StoreError::Bug(_) => store::jobs::postpone(db, job, now + AFTER_A_BUG),
            _ => store::jobs::postpone_all(db, place.server, now + PATIENCE + AFTER_OVERLOAD),
        };
        if let Err(error) = self.store.write(Lock::Rows, Instant::now() + PATIENCE, put_off).await {
            tracing::warn!(%error, ?job, "could not put a job off");
        }
    }
}
