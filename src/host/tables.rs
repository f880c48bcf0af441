//! The concurrent map from each channel to its games.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::game::{Game, Status};
use crate::id::{ChannelId, UserId};
use crate::time::Time;

/// A game that nobody has played for this long is left to the database.
const IDLE: Duration = Duration::from_mins(2);

/// The live games that were lately played in one channel.
///
/// The database is the truth, so these may be stale. They only ever spare a move its read, and
/// that move's write names the revision that it started from.
#[derive(Default)]
pub(crate) struct Table(Vec<Game>);

impl Table {
    pub fn remember(&mut self, game: &Game) {
        self.0.retain(|known| known.id != game.id);
        if game.status == Status::Live {
            // Most channels have one game, and a vector would make room for four.
            self.0.reserve_exact(1);
            self.0.push(game.clone());
        }
    }

    pub fn take_game_of(&mut self, person: UserId) -> Option<Game> {
        let index = self.0.iter().position(|game| game.seat_of(person).is_some())?;
        Some(self.0.swap_remove(index))
    }
}

#[derive(Default)]
pub(crate) struct Tables(DashMap<ChannelId, Arc<Mutex<Table>>>);

impl Tables {
    /// Waits for the channel's turn. Turns are given in the order that they were asked for.
    pub async fn lock(&self, channel: ChannelId) -> OwnedMutexGuard<Table> {
        let table = Arc::clone(&self.0.entry(channel).or_default());
        table.lock_owned().await
    }

    pub fn evict_idle(&self, now: Time) {
        self.0.retain(|_, table| {
            // A table that somebody else holds must stay, or its channel would get a second lock.
            let Some(table) = Arc::get_mut(table) else { return true };
            let games = &mut table.get_mut().0;
            games.retain(|game| game.played_at + IDLE > now);
            !games.is_empty()
        });
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
