//! What came of a command: all that a view needs, and no words.

use super::admin::outcome::AdminOutcome;
use super::advice::outcome::AdviceOutcome;
use super::class::outcome::ClassOutcome;
use super::duels::outcome::DuelOutcome;
use super::games::board::{Board, Occasion};
use super::play::outcome::PlayOutcome;
use super::questions::question::Question;
use super::records::outcome::RecordsOutcome;
use super::refusal::Refusal;
use super::rules::outcome::{NamedRules, RulesOutcome};
use super::tasks::outcome::TaskOutcome;
use super::tournaments::outcome::TournamentOutcome;
use crate::calendar::Zone;
use crate::command::{LanguagePick, Topic};
use crate::domain::{About, Exercise, RuleSet, Seat, Shown};
use crate::id::QuestionId;
use crate::name::Title;
use crate::nim::Taking;

/// What came of a command, by feature.
#[derive(Debug, derive_more::From)]
pub(crate) enum CommandOutcome {
    #[from]
    Refused(Refusal),
    #[from]
    Play(PlayOutcome),
    #[from]
    Advice(AdviceOutcome),
    #[from]
    Duels(DuelOutcome),
    #[from]
    Tasks(TaskOutcome),
    #[from]
    Class(ClassOutcome),
    #[from]
    Tournaments(TournamentOutcome),
    #[from]
    Rules(RulesOutcome),
    #[from]
    Records(RecordsOutcome),
    #[from]
    Admin(AdminOutcome),
    Asked(QuestionId, Question),
    /// What came of pressing Confirm.
    Confirmed(Box<CommandOutcome>),
    Cancelled,
    Forgotten,
    Help(Box<FirstPage>),
    HelpTopic(About, Topic),
    Suggestions(Vec<Suggestion>),
}

/// One of the values that autocompletion offers.
#[derive(Debug)]
pub(crate) enum Suggestion {
    Rules(NamedRules),
    Takes(Taking),
    Game(Shown, Seat),
    /// By its first exercise.
    Lesson(Exercise),
    Assignment(Title),
    Zone(Zone),
}

impl From<Board> for CommandOutcome {
    fn from(board: Board) -> Self {
        PlayOutcome::Board(Box::new(board)).into()
    }
}

impl CommandOutcome {
    /// The boards that it brings, if nobody has seen them yet.
    pub(super) fn new_boards(&self) -> impl Iterator<Item = &Board> {
        std::iter::successors(self.new_board(), |board| board.next.as_deref())
    }

    fn new_board(&self) -> Option<&Board> {
        match self {
            Self::Play(PlayOutcome::Board(board))
            | Self::Duels(DuelOutcome::Accepted(_, board)) => {
                Some(&**board).filter(|board| !matches!(board.occasion, Occasion::Shown { .. }))
            }
            Self::Confirmed(outcome) => outcome.new_board(),
            _ => None,
        }
    }
}

/// What the first page of help shows.
#[derive(Debug)]
pub(crate) struct FirstPage {
    pub about: About,
    /// The rule set of a plain `/nim start`.
    pub house: RuleSet,
    /// A terminal has its flag instead.
    pub offers_languages: bool,
    pub just_picked: Option<LanguagePick>,
}
