//! Running what has fallen due.
//!
//! A job is stored by the transaction that calls for it, and removed by the one that does it. That
//! one takes the same locks as a move, so a move that races its deadline has one result.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::Instant;

use super::context::Transaction;
use super::duels::challenges;
use super::games::{reminders, time_out};
use super::runner::{Host, Moment};
use super::stop::Stop;
use super::tasks::daily_post;
use super::tournaments::progress;
use crate::domain::Job;
use crate::id::{Place, ServerId, Shard};
use crate::store::{self, Lock, PATIENCE, Reach, Reader, StoreError, Writer};
use crate::time::Time;

/// Few enough that a round is over before its idea of the time is much out.
const JOBS_PER_ROUND: u64 = 100;
const SERVERS_AT_ONCE: usize = 4;
/// What is left of a server's jobs after this waits for the next round.
const TIME_PER_SERVER: Duration = Duration::from_secs(1);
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
        Job::Remind(game, reminder) => reminders::check(tx, game, reminder),
        Job::DeleteChallenge(challenge) => challenges::delete_if_old(tx, challenge),
        Job::Daily(_) => daily_post::check(tx),
        Job::Tournament(_) => progress::check(tx),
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
        let (is_full, has_due) = (due.len() as u64 == JOBS_PER_ROUND, !due.is_empty());
        let mut by_server: BTreeMap<ServerId, Vec<(Job, Place)>> = BTreeMap::new();
        for (job, place) in due {
            by_server.entry(place.server).or_default().push((job, place));
        }
        let all_went_well = stream::iter(by_server.into_values())
            .map(|jobs| self.run_in_one_server(jobs, shard, now))
            .buffer_unordered(SERVERS_AT_ONCE)
            .fold(true, async |all, went_well| all && went_well)
            .await;
        Backlog { may_have_jobs: all_went_well && is_full, may_have_posts: has_posts || has_due }
    }

    /// Says whether none failed.
    async fn run_in_one_server(&self, jobs: Vec<(Job, Place)>, shard: Shard, now: Time) -> bool {
        let began = Instant::now();
        for (job, place) in jobs {
            if self.uptime.since(shard, now).is_none() {
                return false;
            } else if began.elapsed() > TIME_PER_SERVER {
                // Still due, but behind the other servers' jobs.
                self.put_off(move |db| store::jobs::postpone_all(db, place.server, now)).await;
                break;
            }
            let (moment, work) =
                (Moment { place, shard: Some(shard), now }, move |tx: &mut Transaction<'_>| {
                    Ok(run(tx, job)?)
                });
            let Err(Stop::Failed(error)) = self.change(moment, None, Reach::Channel, work).await
            else {
                continue;
            };
            tracing::warn!(%error, ?job, "a job failed, and will be tried again");
            if let StoreError::Bug(_) = error {
                self.put_off(move |db| store::jobs::postpone(db, job, now + AFTER_A_BUG)).await;
            } else if !error.is_an_outage() {
                let until = now + PATIENCE + AFTER_OVERLOAD;
                self.put_off(move |db| store::jobs::postpone_all(db, place.server, until)).await;
            }
            return false;
        }
        true
    }

    /// Keeps a slow server, or a job that cannot be done, from holding up the head of the queue.
    async fn put_off(
        &self,
        postpone: impl FnOnce(&Writer<'_>) -> Result<(), StoreError> + Send + 'static,
    ) {
        if let Err(error) = self.store.write(Lock::Rows, Instant::now() + PATIENCE, postpone).await
        {
            tracing::warn!(%error, "could not put a job off");
        }
    }
}
