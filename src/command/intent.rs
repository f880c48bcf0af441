//! What a person asks for, once it has been read.

use super::admin::AdminCommand;
use super::advice::AdviceCommand;
use super::button::Button;
use super::class::ClassCommand;
use super::duels::DuelCommand;
use super::play::PlayCommand;
use super::records::RecordsCommand;
use super::rules::RulesCommand;
use super::tasks::TaskCommand;
use super::tournaments::TournamentCommand;

/// One thing that a person asks for, by a command, a button or a form.
#[derive(Clone, Debug, derive_more::From)]
pub(crate) enum Command {
    #[from]
    Play(PlayCommand),
    #[from]
    Advice(AdviceCommand),
    #[from]
    Duels(DuelCommand),
    #[from]
    Tasks(TaskCommand),
    #[from]
    Class(ClassCommand),
    #[from]
    Tournaments(TournamentCommand),
    #[from]
    Rules(RulesCommand),
    #[from]
    Records(RecordsCommand),
    #[from]
    Admin(AdminCommand),
    Forget,
    Help,
    Press(Button),
    /// Autocompletion of an option, of which this much has been typed.
    Suggest(Suggestions, String),
}

/// Where autocompletion finds its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestions {
    RuleSets,
    SavedRuleSets,
    Takes,
    FinishedGames,
    Lessons,
    Assignments,
    Zones,
}
