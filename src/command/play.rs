//! The commands and buttons that start a game, move in it and put it aside.

use std::fmt;

use crate::domain::{Game, Mode, Move, RuleOptions, TypedMove};
use crate::id::GameId;
use crate::name::Name;

/// A command that plays a game.
#[derive(Clone, Debug)]
pub(crate) enum PlayCommand {
    Start(Start),
    Coach {
        opponent: Name,
        options: RuleOptions,
    },
    /// With the board whose form it was typed into, if it was.
    Take(TypedMove, Option<Stamp>),
    Board,
    Resign,
    Pause,
    Games,
}

/// The options of `/nim start`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    pub options: RuleOptions,
    /// `None` for the hidden ROBO.
    pub robo: Option<Mode>,
    pub private: bool,
    pub crowd: bool,
}

/// A game at one step, which tells a stale or second click from a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub game: GameId,
    pub step: u64,
}

impl Stamp {
    pub fn of(game: &Game) -> Self {
        Self { game: game.id(), step: game.step() }
    }
}

/// A button on a board, or in the list of saved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayButton {
    Take(Stamp, Move),
    /// Opens the form for a move, and is that form's id too.
    MoveForm(Stamp),
    LetRoboStart(Stamp),
    Undo(Stamp),
    Resign(GameId),
    ShowBoard,
    StartHouseGame,
    PlayAgain(GameId),
    PlayDeal(GameId),
    /// Deals the rule set that this game's winner was offered next.
    PlayNextRules(GameId),
    Resume(GameId),
    Delete(GameId),
    GamesPage(u64),
}

impl fmt::Display for PlayButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(Stamp { game, step }, take) => {
                write!(f, "take:{game}:{step}:{}", take.notation())
            }
            Self::MoveForm(Stamp { game, step }) => write!(f, "other:{game}:{step}"),
            Self::LetRoboStart(Stamp { game, step }) => write!(f, "robo-starts:{game}:{step}"),
            Self::Undo(Stamp { game, step }) => write!(f, "undo:{game}:{step}"),
            Self::Resign(game) => write!(f, "resign:{game}"),
            Self::ShowBoard => write!(f, "board"),
            Self::StartHouseGame => write!(f, "start"),
            Self::PlayAgain(game) => write!(f, "again:{game}"),
            Self::PlayDeal(game) => write!(f, "deal:{game}"),
            Self::PlayNextRules(game) => write!(f, "next-rules:{game}"),
            Self::Resume(game) => write!(f, "resume:{game}"),
            Self::Delete(game) => write!(f, "delete:{game}"),
            Self::GamesPage(page) => write!(f, "games:{page}"),
        }
    }
}

impl PlayButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        let stamp = |game: &str, step: &str| {
            Some(Stamp { game: game.parse().ok()?, step: step.parse().ok()? })
        };
        Some(match parts {
            ["take", game, step, take @ ..] => {
                Self::Take(stamp(game, step)?, Move::from_notation(&take.join(":"))?)
            }
            ["other", game, step] => Self::MoveForm(stamp(game, step)?),
            ["robo-starts", game, step] => Self::LetRoboStart(stamp(game, step)?),
            ["undo", game, step] => Self::Undo(stamp(game, step)?),
            ["resign", game] => Self::Resign(game.parse().ok()?),
            ["board"] => Self::ShowBoard,
            ["start"] => Self::StartHouseGame,
            ["again", game] => Self::PlayAgain(game.parse().ok()?),
            ["deal", game] => Self::PlayDeal(game.parse().ok()?),
            ["next-rules", game] => Self::PlayNextRules(game.parse().ok()?),
            ["resume", game] => Self::Resume(game.parse().ok()?),
            ["delete", game] => Self::Delete(game.parse().ok()?),
            ["games", page] => Self::GamesPage(page.parse().ok()?),
            _ => return None,
        })
    }
}
