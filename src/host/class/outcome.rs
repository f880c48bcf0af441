//! What comes of the commands about homework, besides its boards.

use crate::domain::{Advice, Assignment, Mistake, UnfitTasks, Worksheet};
use crate::host::page::Page;
use crate::name::{Person, Title};

/// What a teacher or a pupil is shown.
#[derive(Debug)]
pub(crate) enum ClassOutcome {
    Assigned(Assignment),
    Results(ClassResults),
    Closed(Assignment),
    Deleted(Title),
    List(Page<Homework>),
    /// For an assignment that is open, with nothing left for this pupil to try.
    Finished(Homework),
    Solutions(Solutions),
}

/// An assignment, with one pupil's work at it.
#[derive(Clone, Debug)]
pub(crate) struct Homework {
    pub assignment: Assignment,
    pub sheet: Worksheet,
}

/// How a whole class stands.
#[derive(Debug)]
pub(crate) struct ClassResults {
    pub assignment: Assignment,
    pub pupils: Vec<(Person, Worksheet)>,
    pub mistakes: Vec<Mistake>,
    /// The page that a button asked for. The command's own answer has the CSV too.
    pub page: Option<u64>,
}

/// What one pupil may see of an assignment that has closed.
#[derive(Debug)]
pub(crate) struct Solutions {
    pub homework: Homework,
    /// For each task, advice on its start and then on any later position in which the pupil's last
    /// try went wrong. A task that was never dealt to them has none.
    pub advice: Vec<Vec<Advice>>,
    /// Not where hints are off, nor while they would help with another try.
    pub gives_reasons: bool,
    pub page: u64,
}

/// Why a command about homework does nothing.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ClassRefusal {
    #[strum(transparent)]
    Unfit(UnfitTasks),
    TitleIsTaken(Title),
    TooManyAssignments,
    /// With no title, the channel has none.
    NoSuchAssignment(Option<Title>),
    AssignmentIsGone,
    AlreadyClosed(Title),
    SolutionsAreSecret,
    HomeworkIsElsewhere,
}
