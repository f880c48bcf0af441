//! Every reason for which a command changes nothing.

use super::Board;
use crate::command::BadInput;
use crate::game::{ChallengeState, Shown};
use crate::id::{ChallengeId, GameId};
use crate::name::Name;
use crate::nim::{ParseError, Unplayable};
use crate::rating::Scope;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    BadInput(BadInput),
    Unplayable(Unplayable),
    NeedsExactSizes,
    NeedsServer,

    NoGame {
        just_ended: Option<Shown>,
        paused: u64,
    },
    /// The person is in this ranked game or duel, and must finish it first.
    Occupied(Shown),
    NotYourGame(Shown),
    NotYourTurn(Shown),
    /// With the game as it really stands.
    OldBoard(Box<Board>),
    GameIsPaused(GameId),
    GameIsElsewhere(GameId),
    GameIsGone,
    IllegalTake {
        game: Shown,
        count: u64,
        pile: Option<usize>,
    },
    NoSuchPile {
        game: Shown,
        pile: u64,
    },
    WhichPile {
        game: Shown,
        count: u64,
        piles: Vec<usize>,
    },
    PrivateCrowd,
    CrowdGameRunning,
    OwnGameFirst,
    OnlyStarterResigns(Shown),
    CannotPause(Shown),
    NothingToUndo,
    NoHintsInDuels,
    NoSolvingWhileRanked,
    TooManySavedGames(u64),

    ChallengedSelf,
    ChallengedBot,
    OpponentOccupied(Name),
    AlreadyChallenging(ChallengeId),
    NotYourChallenge,
    OwnChallenge,
    ChallengeClosed(ChallengeState),
    ChallengeExpired,
    NoRematch,

    NoSuchRules(Name),
    RulesNameTaken {
        name: Name,
        built_in: bool,
    },
    BuiltInRules(Name),
    TooManyRuleSets(u64),

    NothingToReview,
    NoSuchGame(GameId),
    StillRunning,
    NotAPlayer,
    NoSuchSeason {
        current: u64,
    },

    QuestionClosed,
    NeedsManageServer,
    VoidedOwnGame,
    NothingToVoid(Name),
    NotOnBoard(Name, Scope),
    EmptySeason,
    SeasonMovedOn,

    TooFast {
        wait_seconds: u64,
    },
    Busy,
    /// The database failed, and nothing was changed.
    Unavailable,
    /// The database failed, and the change may or may not have been made.
    Unconfirmed,
    Bug,
}

impl From<BadInput> for Refusal {
    fn from(error: BadInput) -> Self {
        Self::BadInput(error)
    }
}

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Self {
        Self::BadInput(error.into())
    }
}

impl From<Unplayable> for Refusal {
    fn from(error: Unplayable) -> Self {
        Self::Unplayable(error)
    }
}
