//! What each button means, to and from the id that Discord keeps for it.
//!
//! Old messages keep their ids for ever, so a released id must always read the same.

use std::fmt;
use std::str::FromStr;

use super::bad_input::BadInput;
use crate::game::Game;
use crate::id::{ChallengeId, ConfirmationId, GameId, UserId};
use crate::nim::{MAX_PILES, Move};
use crate::rating::Scope;

const FORMAT: &str = "n1";

/// A game at one step, which tells a stale or second click from a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub game: GameId,
    pub step: u64,
}

impl Stamp {
    pub fn of(game: &Game) -> Self {
        Self { game: game.id, step: game.step }
    }
}

/// What pressing a button, or choosing a menu entry, asks for. Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Take(Stamp, Move),
    /// Opens the form for a move, and is that form's id too.
    Other(Stamp),
    Undo(Stamp),
    Hint(GameId),
    Resign(GameId),
    ShowBoard,
    StartHouseGame,
    PlayAgain(GameId),
    PlayDeal(GameId),
    Rematch(GameId),
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
    Resume(GameId),
    Delete(GameId),
    Review(GameId),
    Share(GameId),
    Retry(GameId),
    Replay(GameId),
    Confirm(ConfirmationId),
    Cancel(ConfirmationId),
    RulesPage(u64),
    GamesPage(u64),
    HistoryPage(UserId, u64),
    LeaderboardPage {
        scope: Scope,
        season: u64,
        page: u64,
    },
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{FORMAT}:")?;
        match self {
            Self::Take(Stamp { game, step }, Move { pile, count }) => {
                write!(f, "take:{game}:{step}:{pile}:{count}")
            }
            Self::Other(Stamp { game, step }) => write!(f, "other:{game}:{step}"),
            Self::Undo(Stamp { game, step }) => write!(f, "undo:{game}:{step}"),
            Self::Hint(game) => write!(f, "hint:{game}"),
            Self::Resign(game) => write!(f, "resign:{game}"),
            Self::ShowBoard => write!(f, "board"),
            Self::StartHouseGame => write!(f, "start"),
            Self::PlayAgain(game) => write!(f, "again:{game}"),
            Self::PlayDeal(game) => write!(f, "deal:{game}"),
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::Accept(challenge) => write!(f, "accept:{challenge}"),
            Self::Decline(challenge) => write!(f, "decline:{challenge}"),
            Self::Withdraw(challenge) => write!(f, "withdraw:{challenge}"),
            Self::Resume(game) => write!(f, "resume:{game}"),
            Self::Delete(game) => write!(f, "delete:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Share(game) => write!(f, "share:{game}"),
            Self::Retry(game) => write!(f, "retry:{game}"),
            Self::Replay(game) => write!(f, "replay:{game}"),
            Self::Confirm(confirmation) => write!(f, "confirm:{confirmation}"),
            Self::Cancel(confirmation) => write!(f, "cancel:{confirmation}"),
            Self::RulesPage(page) => write!(f, "rules:{page}"),
            Self::GamesPage(page) => write!(f, "games:{page}"),
            Self::HistoryPage(player, page) => write!(f, "history:{player}:{page}"),
            Self::LeaderboardPage { scope, season, page } => {
                write!(f, "{scope}-board:{season}:{page}")
            }
        }
    }
}

impl FromStr for Button {
    type Err = BadInput;

    fn from_str(id: &str) -> Result<Self, BadInput> {
        read(id).ok_or(BadInput::UnknownButton)
    }
}

fn read(id: &str) -> Option<Button> {
    let mut parts = id.strip_prefix(FORMAT)?.strip_prefix(':')?.split(':');
    let word = parts.next()?;
    let numbers: Vec<u64> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let stamp = |game: u64, step: u64| Stamp { game: GameId(game), step };
    Some(match (word, numbers.as_slice()) {
        ("take", &[game, step, pile, count]) if pile < MAX_PILES as u64 => {
            Button::Take(stamp(game, step), Move { pile: pile as usize, count })
        }
        ("other", &[game, step]) => Button::Other(stamp(game, step)),
        ("undo", &[game, step]) => Button::Undo(stamp(game, step)),
        ("hint", &[game]) => Button::Hint(GameId(game)),
        ("resign", &[game]) => Button::Resign(GameId(game)),
        ("board", []) => Button::ShowBoard,
        ("start", []) => Button::StartHouseGame,
        ("again", &[game]) => Button::PlayAgain(GameId(game)),
        ("deal", &[game]) => Button::PlayDeal(GameId(game)),
        ("rematch", &[game]) => Button::Rematch(GameId(game)),
        ("accept", &[challenge]) => Button::Accept(ChallengeId(challenge)),
        ("decline", &[challenge]) => Button::Decline(ChallengeId(challenge)),
        ("withdraw", &[challenge]) => Button::Withdraw(ChallengeId(challenge)),
        ("resume", &[game]) => Button::Resume(GameId(game)),
        ("delete", &[game]) => Button::Delete(GameId(game)),
        ("review", &[game]) => Button::Review(GameId(game)),
        ("share", &[game]) => Button::Share(GameId(game)),
        ("retry", &[game]) => Button::Retry(GameId(game)),
        ("replay", &[game]) => Button::Replay(GameId(game)),
        ("confirm", &[confirmation]) => Button::Confirm(ConfirmationId(confirmation)),
        ("cancel", &[confirmation]) => Button::Cancel(ConfirmationId(confirmation)),
        ("rules", &[page]) => Button::RulesPage(page),
        ("games", &[page]) => Button::GamesPage(page),
        ("history", &[player, page]) => Button::HistoryPage(UserId(player), page),
        (word, &[season, page]) => Button::LeaderboardPage {
            scope: word.strip_suffix("-board")?.parse().ok()?,
            season,
            page,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list, but never change it: these ids are in people's channels.
    const RELEASED: &str = "take:7:3:0:5 other:7:3 undo:7:3 hint:7 resign:7 board start again:7 \
        deal:7 rematch:7 accept:8 decline:8 withdraw:8 resume:7 delete:7 review:7 share:7 retry:7 \
        replay:7 confirm:9 cancel:9 rules:1 games:1 history:42:1 channel-board:2:1 server-board:2:1";

    #[test]
    fn released_ids_read_and_write_the_same() {
        for id in RELEASED.split(' ').map(|id| format!("n1:{id}")) {
            assert_eq!(id.parse::<Button>().unwrap().to_string(), id);
        }
        let take = Button::Take(Stamp { game: GameId(7), step: 3 }, Move { pile: 0, count: 5 });
        assert_eq!("n1:take:7:3:0:5".parse(), Ok(take));
    }

    #[test]
    fn ids_that_the_bot_never_made_are_refused() {
        for id in [
            "",
            "n1",
            "n1:",
            "n2:hint:7",
            "n1:hint",
            "n1:hint:-1",
            "n1:hint:7:7",
            "n1:take:7:3:12:5",
            "n1:x-board:1:1",
        ] {
            assert!(id.parse::<Button>().is_err(), "{id}");
        }
    }
}
