//! What a person can ask, and how it is read from a slash command or a button.

mod args;
mod button;
mod table;
mod take;

pub(crate) use self::args::{Args, BadInput, Value};
pub(crate) use self::button::{Button, Stamp};
pub(crate) use self::table::{COMMANDS, GROUPS, Group, Opt, OptKind, Spec, Suggestions};
pub(crate) use self::take::Take;
use crate::game::{Mode, RuleOptions};
use crate::id::GameId;
use crate::name::{Name, Person};
use crate::rating::Scope;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Start(Start),
    Take(Take),
    Board,
    Resign,
    Challenge {
        opponent: Option<Someone>,
        options: RuleOptions,
    },
    Hint,
    Solve(RuleOptions),
    Coach {
        opponent: Name,
        options: RuleOptions,
    },
    SaveRules {
        name: Name,
        options: RuleOptions,
    },
    ListRules,
    ShowRules(Name),
    DeleteRules(Name),
    Pause,
    Games,
    History(Option<Someone>),
    Review(Option<GameId>),
    Leaderboard {
        scope: Scope,
        season: Option<u64>,
    },
    Stats(Option<Someone>),
    Help,
    Forget,
    Void(Someone),
    Remove(Someone, Scope),
    CloseSeason(Scope),
    Export(Scope),
    Press(Button),
    /// Autocompletion of an option, of which this much has been typed.
    Suggest(Suggestions, String),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    pub options: RuleOptions,
    /// `None` for the hidden ROBO.
    pub robo: Option<Mode>,
    pub private: bool,
    pub crowd: bool,
}

/// Whoever an option names.
#[derive(Clone, Debug)]
pub(crate) enum Someone {
    Person(Person),
    Robo,
    OtherBot,
}

impl Command {
    /// The move, if this is one.
    pub fn as_take(&self) -> Option<Take> {
        match *self {
            Self::Take(take) => Some(take),
            Self::Press(Button::Take(stamp, take)) => Some(Take::pressed(stamp, take)),
            _ => None,
        }
    }

    /// Whether this only looks. Such a command needs no lock and stores no receipt.
    pub fn only_reads(&self) -> bool {
        matches!(
            self,
            Self::Board
                | Self::Solve(_)
                | Self::ListRules
                | Self::ShowRules(_)
                | Self::Games
                | Self::History(_)
                | Self::Review(_)
                | Self::Leaderboard { .. }
                | Self::Stats(_)
                | Self::Help
                | Self::Export(_)
                | Self::Suggest(..)
                | Self::Press(
                    Button::Other(_)
                        | Button::ShowBoard
                        | Button::Review(_)
                        | Button::Share(_)
                        | Button::Replay(_)
                        | Button::RulesPage(_)
                        | Button::GamesPage(_)
                        | Button::HistoryPage(..)
                        | Button::LeaderboardPage { .. }
                )
        )
    }
}
