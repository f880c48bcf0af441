//! The concurrent map from each channel to its lock and its games.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::domain::Game;
use crate::id::{ChannelId, GameId, UserId};
use crate::time::Time;

/// A game that nobody has played for this long is left to the database.
const IDLE: Duration = Duration::from_mins(2);
/// So are all of them once there are more channels than this. Those in play come back at one read each.
const MOST_CHANNELS: usize = 1500;

/// The live games that were lately played in one channel.
///
/// The database is the truth, so these may be stale. They only ever spare a move its read, and
/// that move's write names the revision that it started from.
#[derive(Default)]
pub(crate) struct RecentGames(Vec<Game>);

impl RecentGames {
    pub fn remember(&mut self, game: &Game) {
        self.forget(game.id());
        if game.is_live() {
            // Most channels have one game, and a vector would make room for four.
            self.0.reserve_exact(1);
            self.0.push(game.clone());
        }
    }

    pub fn forget(&mut self, game: GameId) {
        self.0.retain(|known| known.id() != game);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn take_game_of(&mut self, person: UserId) -> Option<Game> {
        let index = self.0.iter().position(|game| game.seat_of(person).is_some())?;
        Some(self.0.swap_remove(index))
    }
}

/// The channels that have lately been written in.
#[derive(Default)]
pub(crate) struct Channels(DashMap<ChannelId, Arc<Mutex<RecentGames>>>);

impl Channels {
    /// Waits for the channel's lock. It is given in the order that it was asked for.
    pub async fn lock(&self, channel: ChannelId) -> OwnedMutexGuard<RecentGames> {
        if !self.0.contains_key(&channel) && self.0.len() >= MOST_CHANNELS {
            self.keep_only(|_| false);
        }
        let games = Arc::clone(&self.0.entry(channel).or_default());
        games.lock_owned().await
    }

    pub fn evict_idle(&self, now: Time) {
        self.keep_only(|game| game.played_at() + IDLE > now);
    }

    fn keep_only(&self, is_wanted: impl Fn(&Game) -> bool) {
        self.0.retain(|_, games| {
            // An entry that somebody else holds must stay, or its channel would get a second lock.
            let Some(games) = Arc::get_mut(games) else { return true };
            let games = &mut games.get_mut().0;
            games.retain(&is_wanted);
            !games.is_empty()
        });
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_flood_of_channels_is_bounded_and_takes_nobodys_lock_away() {
        let channels = Channels::default();
        let _held = channels.lock(ChannelId(0)).await;
        for channel in 1..3 * MOST_CHANNELS as u64 {
            drop(channels.lock(ChannelId(channel)).await);
            assert!(channels.len() <= MOST_CHANNELS);
        }
        assert!(channels.lock(ChannelId(0)).now_or_never().is_none());
    }
}
