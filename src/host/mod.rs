//! Who may do what, and when: a [`Request`] in, an [`Outcome`] out.
//!
//! Each command is decided and stored in one transaction, by a method of [`Scene`]. Nobody hears of
//! its outcome until that transaction is on disk.

mod admin;
mod advice;
mod clocks;
mod confirm;
mod dispatch;
mod duels;
mod forget;
mod outcome;
mod play;
mod records;
mod refusal;
mod results;
mod reviews;
mod rule_sets;
mod saved_games;
mod scene;
mod start;
mod suggest;
mod tables;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::{Instant, timeout_at};

pub(crate) use self::advice::solve;
pub(crate) use self::clocks::TICK;
use self::clocks::Watch;
pub(crate) use self::duels::RANKED_DUELS_A_DAY;
pub(crate) use self::outcome::{
    Board, Leaderboard, NamedRules, Occasion, Outcome, Page, Question, Stats, Suggestion,
};
pub(crate) use self::refusal::{
    AdminRefusal, DuelRefusal, PlayRefusal, RecordRefusal, Refusal, RulesRefusal,
};
use self::scene::{Reach, Scene, Stop};
use self::tables::{Table, Tables};
use crate::command::Command;
use crate::id::{InteractionId, Place, Shard};
use crate::name::Person;
use crate::settings::{HOUSE_RULES, Settings};
use crate::store::{Db, Lock, PATIENCE, Store, StoreError};
use crate::time::Time;

/// Receipts are kept this long, so an older interaction cannot be told from a repeat.
pub(crate) const RECEIPT_LIFE: Duration = Duration::from_hours(1);
const TRIES: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Request {
    /// `None` where nothing is ever delivered twice.
    pub id: Option<InteractionId>,
    pub who: Person,
    pub manages_server: bool,
    pub place: Place,
    /// `None` where no clocks run.
    pub shard: Option<Shard>,
    pub at: Time,
    pub command: Command,
}

#[derive(Debug)]
pub(crate) struct Handled {
    pub outcome: Outcome,
    /// Games that have ended without their players seeing it.
    pub news: Vec<Board>,
}

impl From<Refusal> for Handled {
    fn from(refusal: Refusal) -> Self {
        Self { outcome: Outcome::Refused(refusal), news: Vec::new() }
    }
}

pub(crate) struct Host {
    store: Store,
    settings: Arc<Settings>,
    tables: Tables,
    watch: Watch,
    rng: Mutex<StdRng>,
}

fn help(settings: &Settings) -> Outcome {
    Outcome::Help(settings.about.clone(), settings.rules[HOUSE_RULES].clone())
}

impl Host {
    /// The same `seed` and requests give the same games.
    pub fn new(store: Store, settings: Arc<Settings>, seed: Option<u64>) -> Self {
        let rng = Mutex::new(seed.map_or_else(rand::make_rng, StdRng::seed_from_u64));
        Self { store, settings, tables: Tables::default(), watch: Watch::default(), rng }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn open_tables(&self) -> usize {
        self.tables.len()
    }

    /// `None` for an interaction that has been handled before.
    pub async fn handle(&self, request: Request) -> Option<Handled> {
        let request = Arc::new(request);
        let error = match self.decide(&request).await {
            Ok(handled) => return Some(handled),
            Err(Stop::Repeat) => return None,
            Err(Stop::Refused(refusal)) => return Some((*refusal).into()),
            Err(Stop::Needs(_)) => StoreError::Conflict,
            Err(Stop::Store(error)) => error,
        };
        tracing::error!(%error, channel = request.place.channel.0, "a command failed");
        let refusal = match error {
            StoreError::Panicked | StoreError::Damaged(_) => Refusal::Bug,
            StoreError::Unconfirmed(_) => Refusal::Unconfirmed,
            // It holds the host's contact, which is wanted now if ever.
            _ if matches!(request.command, Command::Help) => {
                return Some(Handled { outcome: help(&self.settings), news: Vec::new() });
            }
            _ => Refusal::Unavailable { was_to_change: !request.command.only_reads() },
        };
        Some(refusal.into())
    }

    /// Starts with the least reach that the command could need, and starts over if it needs more.
    async fn decide(&self, request: &Arc<Request>) -> Result<Handled, Stop> {
        let deadline = Instant::now() + PATIENCE;
        let mut reach = if request.command.only_reads() { Reach::Read } else { Reach::Server };
        for _ in 0..TRIES {
            match self.try_once(request, reach, deadline).await {
                Err(Stop::Needs(more)) => reach = more,
                Err(Stop::Store(StoreError::Conflict)) => {}
                result => return result,
            }
        }
        Err(StoreError::Conflict.into())
    }

    async fn try_once(
        &self,
        request: &Arc<Request>,
        reach: Reach,
        deadline: Instant,
    ) -> Result<Handled, Stop> {
        let (owned, settings) = (Arc::clone(request), Arc::clone(&self.settings));
        let seed = self.rng.lock().unwrap_or_else(PoisonError::into_inner).random();
        let work = move |db: &mut Db<'_>, table: &mut Table| {
            let (rng, news) = (StdRng::from_seed(seed), Vec::new());
            Scene { db, table, settings: &settings, request: &owned, rng, reach, news }.run()
        };
        let lock = match reach {
            Reach::Read => return self.store.read(move |db| work(db, &mut Table::default())).await,
            Reach::Server => Lock::Server(request.place.server, Some(request.who.id)),
            Reach::Everything => Lock::Everything,
        };
        if let Some(shard) = request.shard {
            let made_up = self.make_up_for_downtime(shard, request.at, deadline);
            timeout_at(deadline, made_up).await.map_err(|_| StoreError::Busy)??;
        }
        self.turn(request.place.channel, request.shard, deadline).await?.write(lock, work).await
    }
}
