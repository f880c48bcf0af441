//! Turn clocks: ending what is overdue, and charging nobody for the time that the bot was away.
//!
//! A connected shard stamps the time in the database every few seconds. After any gap, its
//! deadlines move on by that gap before anything judges them.

use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::scene::{Stop, board};
use super::tables::Table;
use super::{Board, Host, Occasion, RECEIPT_LIFE, results};
use crate::game::{Game, Kind};
use crate::id::{GameId, Place, Shard};
use crate::store::{Db, Lock, PATIENCE, StoreError};
use crate::time::Time;

/// How often [`Host::keep_time`] must be called for a connected shard.
pub(crate) const TICK: Duration = Duration::from_secs(1);
/// A longer silence between ticks is a gap.
const GAP: Duration = Duration::from_secs(3);
const PULSE_INTERVAL: Duration = Duration::from_secs(5);
const SWEEP_SIZE: u64 = 200;

/// Which shards' deadlines are up to date.
#[derive(Default)]
pub(crate) struct Watch {
    /// A shard that has lapsed is not here.
    ticked_at: DashMap<Shard, Time>,
    pulsed_at: DashMap<Shard, Time>,
    /// Lets one of the commands that wait out a gap make up for it on behalf of all.
    making_up: Mutex<()>,
}

impl Watch {
    pub fn lapse(&self, shard: Shard) {
        self.ticked_at.remove(&shard);
    }

    fn is_kept(&self, shard: Shard, now: Time) -> bool {
        self.ticked_at.get(&shard).is_some_and(|ticked_at| now <= *ticked_at + GAP)
    }

    /// Notes a tick, and says whether a pulse is due with it.
    fn tick(&self, shard: Shard, now: Time) -> bool {
        self.ticked_at.alter(&shard, |_, _| now);
        let mut pulsed_at = self.pulsed_at.entry(shard).or_insert(now);
        let is_due = *pulsed_at + PULSE_INTERVAL <= now;
        if is_due {
            *pulsed_at = now;
        }
        is_due
    }
}

impl Host {
    /// Notes that nobody on this shard can reach the bot.
    pub fn lose_shard(&self, shard: Shard) {
        self.watch.lapse(shard);
    }

    /// Notes that this shard is connected, and clears away what has expired.
    pub async fn keep_time(&self, shard: Shard, now: Time) -> Result<(), StoreError> {
        let deadline = Instant::now() + PATIENCE;
        self.make_up_for_downtime(shard, now, deadline).await?;
        if !self.watch.tick(shard, now) {
            return Ok(());
        }
        self.tables.evict_idle(now);
        let pulse = move |db: &mut Db<'_>| {
            db.record_pulse(shard, now)?;
            db.prune(shard, now - RECEIPT_LIFE)
        };
        self.store
            .write(Lock::Upkeep, deadline, pulse)
            .await
            .inspect_err(|_| self.watch.lapse(shard))
    }

    pub(super) async fn make_up_for_downtime(
        &self,
        shard: Shard,
        now: Time,
        deadline: Instant,
    ) -> Result<(), StoreError> {
        if self.watch.is_kept(shard, now) {
            return Ok(());
        }
        let _alone = timeout_at(deadline, self.watch.making_up.lock())
            .await
            .map_err(|_| StoreError::Busy)?;
        if !self.watch.is_kept(shard, now) {
            let credit = move |db: &mut Db<'_>| {
                db.credit_downtime(shard, now)?;
                db.record_pulse(shard, now)
            };
            self.store.write(Lock::Upkeep, deadline, credit).await?;
            self.watch.ticked_at.insert(shard, now);
        }
        Ok(())
    }

    /// Times out this shard's overdue games, and returns the duels among them, to be announced.
    pub async fn sweep(&self, shard: Shard, now: Time) -> Vec<Board> {
        let mut duels = Vec::new();
        if !self.watch.is_kept(shard, now) {
            return duels;
        }
        // A database that cannot be read is reported by `keep_time`.
        let overdue = self.store.read(move |db| db.overdue_games(shard, now, SWEEP_SIZE)).await;
        for (id, place) in overdue.unwrap_or_default() {
            match self.sweep_game(shard, id, place, now).await {
                Ok(duel) => duels.extend(duel),
                Err(error) => tracing::warn!(game = id.0, ?error, "could not time a game out"),
            }
        }
        duels
    }

    /// Looks again under the same locks as a move, so a move that races its deadline has one result.
    async fn sweep_game(
        &self,
        shard: Shard,
        id: GameId,
        place: Place,
        now: Time,
    ) -> Result<Option<Board>, Stop> {
        let turn = self.turn(place.channel, Some(shard), Instant::now() + PATIENCE).await?;
        // The move that came just before may have been refused by a failing database.
        if !self.watch.is_kept(shard, now) {
            return Ok(None);
        }
        let work = move |db: &mut Db<'_>, table: &mut Table| {
            let Some(mut game) = db.game(id)?.filter(|game| game.is_overdue(now)) else {
                return Ok(None);
            };
            time_out(db, table, &mut game, now)?;
            (game.kind() == Kind::Duel)
                .then(|| board(db, game, Occasion::Ended, Vec::new()))
                .transpose()
        };
        turn.write(Lock::Server(place.server, None), work).await
    }

    /// Notes that the channel has been told of a game's end, so that its players are not told again.
    pub async fn announced(&self, board: &Board) -> Result<(), StoreError> {
        let game = board.game.clone();
        let lock = Lock::Server(game.place.server, None);
        self.store.write(lock, Instant::now() + PATIENCE, move |db| db.clear_notices(&game)).await
    }
}

/// Its players hear of it at their next command there, unless an announcement reaches them first.
pub(crate) fn time_out(
    db: &mut Db<'_>,
    table: &mut Table,
    game: &mut Game,
    now: Time,
) -> Result<(), StoreError> {
    game.time_out(now);
    results::save(db, table, game)?;
    if game.ending().is_some() && game.kind() != Kind::Crowd {
        db.add_notices(game)?;
    }
    Ok(())
}
