//! What came of a command: all that a view needs, and no words.

use super::Refusal;
use crate::command::Stamp;
use crate::game::{Advice, Challenge, Played, Review, Seat, Shown};
use crate::id::{ConfirmationId, GameId};
use crate::name::{Name, Person};
use crate::nim::Takes;
use crate::rating::{Career, RatingChange, Scope};
use crate::settings::{About, RuleSet};
use crate::store::Entry;

#[derive(Debug)]
pub(crate) enum Outcome {
    Refused(Refusal),
    Board(Box<Board>),
    MoveForm(Stamp, Shown),
    Paused(Shown),
    Hint {
        advice: Advice,
        game: Shown,
    },
    Solution(Advice),
    Challenged {
        challenge: Challenge,
        ping: bool,
    },
    ChallengeClosed(Challenge),
    Accepted(Challenge, Box<Board>),
    Asked(ConfirmationId, Question),
    /// What came of pressing [Confirm].
    Confirmed(Box<Outcome>),
    Cancelled,
    RulesSaved(NamedRules),
    RulesShown(NamedRules),
    RulesListed(Page<NamedRules>),
    RulesDeleted(Name),
    Games(Page<Shown>),
    GameDeleted(GameId),
    History(Person, Page<Shown>),
    Review {
        game: Shown,
        review: Box<Review>,
        shared_by: Option<Name>,
    },
    Replay(Shown, Vec<Played>),
    Leaderboard(Leaderboard),
    Stats(Box<Stats>),
    /// With the rule set of a plain `/nim start`.
    Help(About, RuleSet),
    Forgotten,
    Voided {
        by: Name,
        game: Shown,
    },
    Removed {
        by: Name,
        player: Name,
        scope: Scope,
    },
    SeasonClosed {
        by: Name,
        scope: Scope,
        season: u64,
        podium: Vec<Entry>,
    },
    Standings {
        scope: Scope,
        season: u64,
        entries: Vec<Entry>,
    },
    Suggestions(Vec<Suggestion>),
}

/// A game, and why it is being shown.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub game: Shown,
    pub occasion: Occasion,
    /// The moves to report, oldest first.
    pub moves: Vec<Played>,
    /// For a coached game.
    pub advice: Option<Advice>,
    pub rating_changes: Vec<(Seat, RatingChange)>,
    /// Whose other game was paused to make room for this one.
    pub paused: Vec<Name>,
    /// Whether a duel had several boards when this move was made.
    pub had_a_twin: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Dealt {
        to_newcomer: bool,
    },
    /// This person moved.
    Moved(Name),
    Undone,
    Resumed,
    /// It ended other than by a move.
    Ended,
    Shown {
        picture: bool,
    },
}

impl From<Board> for Outcome {
    fn from(board: Board) -> Self {
        Self::Board(Box::new(board))
    }
}

/// What [Confirm] is being asked about.
#[derive(Debug)]
pub(crate) enum Question {
    Resign { ranked: bool },
    Hint,
    DeleteGame(Shown),
    DeleteRules(Name),
    Forget,
    Remove(Name, Scope),
    CloseSeason(Scope, u64),
}

#[derive(Clone, Debug)]
pub(crate) struct NamedRules {
    pub name: Name,
    pub set: RuleSet,
    pub built_in: bool,
}

#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub scope: Scope,
    pub season: u64,
    pub is_closed: bool,
    pub page: Page<Entry>,
    pub own: Option<Entry>,
}

#[derive(Debug)]
pub(crate) struct Stats {
    pub player: Name,
    pub career: Career,
    pub entries: Vec<(Scope, Entry)>,
}

#[derive(Debug)]
pub(crate) enum Suggestion {
    Rules(NamedRules),
    Takes(Takes),
    Game(Shown, Seat),
}

/// One page of a list.
#[derive(Debug)]
pub(crate) struct Page<T> {
    pub items: Vec<T>,
    /// From 0.
    pub number: u64,
    pub pages: u64,
    pub total: u64,
}

impl<T> Page<T> {
    /// The page asked for, or the last one if the list has shrunk. `fetch` is told how many to skip.
    pub(super) fn fetch<E>(
        asked: u64,
        size: u64,
        total: u64,
        fetch: impl FnOnce(u64) -> Result<Vec<T>, E>,
    ) -> Result<Self, E> {
        let pages = total.div_ceil(size).max(1);
        let number = asked.min(pages - 1);
        Ok(Self { items: fetch(number * size)?, number, pages, total })
    }
}
