//! Every reason for which a command changes nothing.
//!
//! Each variant's name is a label in the metrics, so a released one is never renamed.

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
    MisleadingName(Name),

    #[strum(transparent)]
    Play(PlayRefusal),
    #[strum(transparent)]
    Duel(DuelRefusal),
    #[strum(transparent)]
    Rules(RulesRefusal),
    #[strum(transparent)]
    Record(RecordRefusal),
    #[strum(transparent)]
    Admin(AdminRefusal),

    TooFast {
        wait_seconds: u64,
    },
    Busy,
    /// The database failed, and nothing was changed.
    Unavailable {
        was_to_change: bool,
    },
    /// The database failed, and the change may or may not have been made.
    Unconfirmed,
    Bug,
}

/// About a game in play.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PlayRefusal {
    NoGame {
        just_ended: Option<Shown>,
        last_saved: Option<Shown>,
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
    OpponentHasYourName,
    NothingToUndo,
    NoHintsInDuels,
    NoSolvingWhileRanked,
    TooManySavedGames(u64),
}

/// About a challenge.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum DuelRefusal {
    ChallengedSelf,
    ChallengedBot,
    OpponentOccupied(Name),
    AlreadyChallenging(ChallengeId),
    NotYourChallenge,
    OwnChallenge,
    ChallengeClosed(ChallengeState),
    ChallengeExpired,
    NoRematch,
}

/// About a rule set.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RulesRefusal {
    NoSuchRules(Name),
    RulesNameTaken { name: Name, built_in: bool },
    BuiltInRules(Name),
    TooManyRuleSets(u64),
}

/// About a finished game or a leaderboard.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RecordRefusal {
    NothingToReview,
    NoSuchGame(GameId),
    StillRunning,
    NotAPlayer,
    NoSuchSeason { current: u64 },
}

/// About a Confirm, or a moderator's command.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AdminRefusal {
    QuestionClosed,
    NeedsManageServer,
    VoidedOwnGame,
    NothingToVoid(Name),
    NotOnBoard(Name, Scope),
    EmptySeason,
    SeasonMovedOn,
}

macro_rules! refusals {
    ($($variant:ident($type:ty)),+) => {$(
        impl From<$type> for Refusal {
            fn from(reason: $type) -> Self {
                Self::$variant(reason.into())
            }
        }
    )+};
}

refusals!(BadInput(BadInput), BadInput(ParseError), Unplayable(Unplayable));
refusals!(Play(PlayRefusal), Duel(DuelRefusal), Rules(RulesRefusal));
refusals!(Record(RecordRefusal), Admin(AdminRefusal));
