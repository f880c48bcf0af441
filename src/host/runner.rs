//! Running a piece of work with its context, in one transaction.

use std::sync::{Arc, Mutex, PoisonError};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::{Instant, timeout_at};

use super::channels::Channels;
use super::context::{Context, Transaction};
use super::stop::Stop;
use super::uptime::Uptime;
use crate::domain::PlaySettings;
use crate::id::{Place, Shard};
use crate::store::{Lock, Reader, Store, StoreError, Writer};
use crate::time::Time;

/// Hosts every game on one database. Discord and the terminal each hand it their requests.
pub(crate) struct Host {
    pub(super) store: Store,
    pub(super) settings: Arc<PlaySettings>,
    pub(super) channels: Channels,
    pub(super) uptime: Uptime,
    seeds: Mutex<StdRng>,
}

/// Where and when a piece of work happens.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub place: Place,
    /// `None` where no clocks run.
    pub shard: Option<Shard>,
    pub now: Time,
}

impl Host {
    /// The same `seed` and requests give the same games.
    pub fn new(store: Store, settings: Arc<PlaySettings>, seed: Option<u64>) -> Self {
        let seeds = Mutex::new(seed.map_or_else(rand::make_rng, StdRng::seed_from_u64));
        Self { store, settings, channels: Channels::default(), uptime: Uptime::default(), seeds }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn channels_in_memory(&self) -> usize {
        self.channels.len()
    }

    /// Runs `work` on a snapshot.
    pub(super) async fn look<T: Send + 'static>(
        &self,
        moment: Moment,
        work: impl FnOnce(&Context<'_>) -> Result<T, Stop> + Send + 'static,
    ) -> Result<T, Stop> {
        // The games that a released `--seed` gives depend on every look using a seed up.
        self.next_seed();
        let (settings, up_since) = (Arc::clone(&self.settings), self.up_since(moment));
        self.store.read(move |db| work(&context(db, &settings, moment, up_since))).await
    }

    /// Runs `work` under the channel's lock and then `lock`, unless it cannot begin by `deadline`.
    ///
    /// The channel keeps its recent games only if the transaction reaches the disk.
    pub(super) async fn change<T: Send + 'static>(
        &self,
        moment: Moment,
        lock: Lock,
        deadline: Instant,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<T, Stop> + Send + 'static,
    ) -> Result<T, Stop> {
        let chance = StdRng::from_seed(self.next_seed());
        let channel = timeout_at(deadline, self.channels.lock(moment.place.channel)).await;
        let mut channel = channel.map_err(|_| StoreError::Overload)?;
        let mut recent = std::mem::take(&mut *channel);
        // Read under the lock, since the work just before this may have met an outage.
        let (settings, up_since) = (Arc::clone(&self.settings), self.up_since(moment));
        let write = move |db: &Writer<'_>| {
            let (context, news) = (context(db, &settings, moment, up_since), Vec::new());
            let value =
                work(&mut Transaction { context, db, chance, recent_games: &mut recent, news })?;
            Ok((value, recent))
        };
        let written = self.store.write(lock, deadline, write).await;
        if let (Err(Stop::Failed(error)), Some(shard)) = (&written, moment.shard)
            && error.is_an_outage()
        {
            self.uptime.end(shard);
        }
        let (value, recent) = written?;
        *channel = recent;
        Ok(value)
    }

    fn up_since(&self, moment: Moment) -> Option<Time> {
        self.uptime.since(moment.shard?, moment.now)
    }

    fn next_seed(&self) -> [u8; 32] {
        self.seeds.lock().unwrap_or_else(PoisonError::into_inner).random()
    }
}

fn context<'a>(
    db: &'a Reader<'a>,
    settings: &'a PlaySettings,
    moment: Moment,
    up_since: Option<Time>,
) -> Context<'a> {
    let Moment { place, shard, now } = moment;
    Context { db, now, place, settings: settings.at(place, shard.is_some()), up_since }
}
