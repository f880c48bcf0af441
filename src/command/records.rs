//! The commands and buttons that look at finished games and leaderboards.

use std::fmt;

use super::someone::Someone;
use crate::domain::Scope;
use crate::id::{GameId, UserId};

/// A command that looks at the records.
#[derive(Clone, Debug)]
pub(crate) enum RecordsCommand {
    History(Option<Someone>),
    Review(Option<GameId>),
    Leaderboard { scope: Scope, season: Option<u64> },
    Stats(Option<Someone>),
}

/// A button on a review, or in a list of games or players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordsButton {
    Review(GameId),
    Share(GameId),
    Retry(GameId),
    Replay(GameId),
    HistoryPage(UserId, u64),
    LeaderboardPage { scope: Scope, season: u64, page: u64 },
}

impl fmt::Display for RecordsButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Share(game) => write!(f, "share:{game}"),
            Self::Retry(game) => write!(f, "retry:{game}"),
            Self::Replay(game) => write!(f, "replay:{game}"),
            Self::HistoryPage(player, page) => write!(f, "history:{player}:{page}"),
            Self::LeaderboardPage { scope, season, page } => {
                write!(f, "{scope}-board:{season}:{page}")
            }
        }
    }
}

impl RecordsButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["review", game] => Self::Review(game.parse().ok()?),
            ["share", game] => Self::Share(game.parse().ok()?),
            ["retry", game] => Self::Retry(game.parse().ok()?),
            ["replay", game] => Self::Replay(game.parse().ok()?),
            ["history", player, page] => {
                Self::HistoryPage(player.parse().ok()?, page.parse().ok()?)
            }
            [word, season, page] => Self::LeaderboardPage {
                scope: word.strip_suffix("-board")?.parse().ok()?,
                season: season.parse().ok()?,
                page: page.parse().ok()?,
            },
            _ => return None,
        })
    }
}
