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
#[derive(Clone, Debug, Default)]
pub(crate) struct Showings(Arc<DashMap<GameId, Progress>>);

/// How far a board has got. Each holds when it was sent, if it has been.
#[derive(Debug)]
enum Progress {
    OnItsWay(watch::Receiver<Option<Time>>),
    Settled(Option<Time>),
}

/// One board that is to be sent. Typed moves wait until this is dropped, and then take it to have
/// arrived unless the host has been told otherwise.
#[derive(Debug)]
pub(crate) struct Showing {
    pub stamp: Stamp,
    sent_at: watch::Sender<Option<Time>>,
    all: Showings,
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
            self.0.insert(game.id(), Progress::OnItsWay(progress));
        }
        Showing { stamp: Stamp::of(game), sent_at, all: self.clone() }
    }

    /// For a command that arrived at `asked_at`.
    pub fn sight(&self, game: GameId, asked_at: Time) -> Sight {
        match self.0.get(&game).as_deref() {
            Some(Progress::OnItsWay(sent_at))
                if sent_at.borrow().is_some_and(|at| at <= asked_at) =>
            {
                Sight::InFlight(BoardInFlight(sent_at.clone()))
            }
            Some(Progress::OnItsWay(_)) => Sight::NotSentYet,
            Some(&Progress::Settled(Some(sent_at))) if sent_at > asked_at => Sight::NotSentYet,
            Some(Progress::Settled(_)) | None => Sight::Seen,
        }
    }

    pub fn is_on_its_way(&self, game: GameId) -> bool {
        matches!(self.0.get(&game).as_deref(), Some(Progress::OnItsWay(_)))
    }

    pub fn evict_settled(&self, now: Time) {
        let is_recent = |sent_at: Time| sent_at.max(now).since(sent_at.min(now)) < REMEMBERED_FOR;
        self.0.retain(|_, progress| match progress {
            Progress::OnItsWay(_) => true,
            Progress::Settled(sent_at) => sent_at.is_some_and(is_recent),
        });
    }
}

impl Showing {
    /// For its first try, and then for the one that got through.
    pub fn note_sent(&self, now: Time) {
        self.sent_at.send_replace(Some(now));
    }
}

impl Drop for Showing {
    /// A newer board may have taken its place.
    fn drop(&mut self) {
        if let Some(mut progress) = self.all.0.get_mut(&self.stamp.game)
            && matches!(&*progress, Progress::OnItsWay(it) if it.same_channel(&self.sent_at.subscribe()))
        {
            *progress = Progress::Settled(*self.sent_at.borrow());
        }
    }
}

impl BoardInFlight {
    pub async fn settled(mut self) {
        while self.0.changed().await.is_ok() {}
    }
}
