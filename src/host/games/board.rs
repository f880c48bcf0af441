//! A game as a view is given it.

use super::first_win::FirstWin;
use crate::domain::{Advice, GameResult, Played, Shown};
use crate::host::tasks::outcome::TaskReport;
use crate::host::tournaments::outcome::PairingReport;
use crate::name::{Name, Person};
use crate::time::Time;

/// A game, and why it is being shown.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub game: Shown,
    pub occasion: Occasion,
    /// The moves to report, oldest first.
    pub moves: Vec<Played>,
    /// When this turn's time runs out.
    pub deadline: Option<Time>,
    /// Whether it is its player's first ranked game against ROBO, and they have yet to move.
    pub is_first_ranked: bool,
    pub first_win: Option<FirstWin>,
    /// For a game that has advice on every board.
    pub advice: Option<Advice>,
    /// For a ranked game that is over.
    pub results: Vec<GameResult>,
    /// Whose other game was paused to make room for this one.
    pub paused: Vec<Person>,
    /// For a try at a task.
    pub task: Option<Box<TaskReport>>,
    /// For a game of a tournament's match.
    pub pairing: Option<Box<PairingReport>>,
    /// The first board of what follows this game at once: a match's second, or a first lesson.
    pub next: Option<Box<Board>>,
}

/// What has just happened to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Dealt {
        to_newcomer: bool,
    },
    Moved {
        by: Name,
        /// Whether it was made on a board that everyone sees, and not typed.
        on_a_board: bool,
        /// Whether the position before was on several messages, of which an edit would change one.
        was_repeated: bool,
    },
    /// It is for the one message of a tournament's match, after whatever has changed.
    Posted,
    Undone,
    Resumed,
    /// It ended other than by a move.
    Ended,
    /// It is shown because its last board did not arrive.
    Recovered {
        /// Whether this takes the place of a typed move.
        held_a_move: bool,
    },
    Shown {
        picture: bool,
    },
}
