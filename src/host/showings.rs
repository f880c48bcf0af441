//! Boards that are on their way to Discord.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::watch;

use crate::command::Stamp;
use crate::domain::Game;
use crate::id::GameId;
use crate::time::Time;

/// Longer than a move waits for the database.
const REMEMBERED_FOR: Duration = Duration::from_secs(5);

/// Each game's newest board, for as long as a move that crossed it could still be waiting.
#[derive(Clone, Default)]
pub(crate) struct Showings(Arc<DashMap<GameId, watch::Receiver<Option<Time>>>>);

/// One board that is to be sent. Typed moves wait until this is dropped, and then take it to have
/// arrived unless the host has been told otherwise.
#[derive(Debug)]
pub(crate) struct Showing {
    pub stamp: Stamp,
    sent_at: watch::Sender<Option<Time>>,
}

/// Whether somebody can have seen a game's position.
pub(crate) enum Sight {
    Seen,
    NotSentYet,
    InFlight(BoardInFlight),
}

/// A board that has left, and that Discord has not answered for.
#[derive(Debug)]
pub(crate) struct BoardInFlight(watch::Receiver<Option<Time>>);

impl Showings {
    pub fn begin(&self, game: &Game) -> Showing {
        let (sent_at, progress) = watch::channel(None);
        if game.is_live() {
            self.0.insert(game.id(), progress);
        }
        Showing { stamp: Stamp::of(game), sent_at }
    }

    /// For a command that arrived at `asked_at`.
    pub fn sight(&self, game: GameId, asked_at: Time) -> Sight {
        let Some(progress) = self.0.get(&game) else { return Sight::Seen };
        let (sent_at, is_settled) = (*progress.borrow(), progress.has_changed().is_err());
        match sent_at {
            Some(sent_at) if sent_at > asked_at => Sight::NotSentYet,
            _ if is_settled => Sight::Seen,
            Some(_) => Sight::InFlight(BoardInFlight(progress.clone())),
            None => Sight::NotSentYet,
        }
    }

    pub fn is_on_its_way(&self, game: GameId) -> bool {
        self.0.get(&game).is_some_and(|progress| progress.has_changed().is_ok())
    }

    pub fn evict_settled(&self, now: Time) {
        let is_recent = |sent_at: Time| sent_at.max(now).since(sent_at.min(now)) < REMEMBERED_FOR;
        self.0.retain(|_, it| it.has_changed().is_ok() || it.borrow().is_some_and(is_recent));
    }
}

impl Showing {
    /// For its first try, and then for the one that got through.
    pub fn note_sent(&self, now: Time) {
        self.sent_at.send_replace(Some(now));
    }
}

impl BoardInFlight {
    pub async fn settled(mut self) {
        while self.0.changed().await.is_ok() {}
    }
}
