//! What a person asks for, once it has been read.

use super::button::Button;
use super::take::Take;
use crate::game::{Mode, RuleOptions};
use crate::id::GameId;
use crate::name::{Name, Person};
use crate::rating::Scope;

/// One thing that a person asks for, by a command, a button or a form.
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

/// The options of `/nim start`.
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

/// Where autocompletion finds its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestions {
    RuleSets,
    SavedRuleSets,
    Takes,
    FinishedGames,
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
