//! What comes of the commands that play a game.

use crate::command::Stamp;
use crate::domain::{Misplay, Shown};
use crate::host::games::board::Board;
use crate::host::page::Page;
use crate::id::GameId;
use crate::name::Name;

/// What a command has done to a game in play, or has to show of one.
#[derive(Debug)]
pub(crate) enum PlayOutcome {
    Board(Box<Board>),
    MoveForm(Stamp, Shown),
    Paused(Shown),
    Games(Page<Shown>),
    GameDeleted(GameId),
}

/// Why a game was not begun or changed.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PlayRefusal {
    NoGame {
        just_ended: Option<Shown>,
        last_saved: Option<Shown>,
        /// Whether they have never played anywhere.
        is_newcomer: bool,
    },
    /// The person is in this ranked game or duel, and must finish it first.
    Occupied(Shown),
    NotYourGame {
        game: Shown,
        /// Whether they are in a game of their own here.
        has_own: bool,
    },
    NotYourTurn(Shown),
    /// With the game as it really stands.
    OldBoard(Box<Board>),
    /// A move was typed before this position was shown.
    TypedAhead(Box<Board>),
    /// A typed command would have reached this game, and may have been meant for the earlier one.
    MeantAnotherGame {
        earlier: Option<Shown>,
        current: Shown,
    },
    GameIsPaused(GameId),
    GameIsElsewhere(GameId),
    GameIsGone,
    #[strum(transparent)]
    Misplayed(RefusedMove),
    PrivateCrowd,
    CrowdGameRunning,
    OwnGameFirst,
    OnlyStarterResigns(Shown),
    CannotPause(Shown),
    MisleadingName(Name),
    OpponentHasYourName,
    NothingToUndo,
    TooManySavedGames(u64),
}

/// A move that the rules do not allow, with the game as it still stands.
#[derive(Debug)]
pub(crate) struct RefusedMove {
    pub game: Shown,
    pub reason: Misplay,
}

impl From<&RefusedMove> for &'static str {
    fn from(refused: &RefusedMove) -> Self {
        (&refused.reason).into()
    }
}
