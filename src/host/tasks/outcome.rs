//! What comes of tasks, besides their boards.

use crate::calendar::Day;
use crate::domain::{Advice, Attempt, Exercise, Miss, State};
use crate::host::class::outcome::Homework;
use crate::name::Person;

/// What a task's command or button has to show.
#[derive(Debug)]
pub(crate) enum TaskOutcome {
    Hint(LessonHint),
    CourseFinished,
    Shared { by: Person, attempt: Attempt, run: u64 },
    Solution { day: Day, advice: Box<Advice>, allows_hints: bool },
}

/// Each gives more away than the one before.
#[derive(Debug)]
pub(crate) enum LessonHint {
    Nudge(Exercise),
    Idea(Exercise),
    Move(Box<Advice>),
}

/// What a try's board shows beyond the game.
#[derive(Clone, Debug)]
pub(crate) struct TaskReport {
    pub standing: TaskStanding,
    /// For a try that was missed, unless the answer must stay secret.
    pub miss: Option<Miss>,
}

/// Where the player stands in the series that a try belongs to.
#[derive(Clone, Debug)]
pub(crate) enum TaskStanding {
    Lesson {
        exercise: Exercise,
        /// `None` if solving this one finishes the course.
        next: Option<Exercise>,
        /// For the picture that ends the lesson.
        illustration: Option<Box<Advice>>,
    },
    Puzzle {
        number: u64,
        best: u64,
    },
    Daily {
        attempt: Attempt,
        run: u64,
        today: Day,
    },
    Homework {
        homework: Homework,
        number: u64,
    },
}

/// All that somebody has solved, anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub lessons: u64,
    pub exercises: u64,
    pub best_streak: u64,
    pub dailies: u64,
    pub run: u64,
}

/// What a channel's daily post says.
#[derive(Clone, Debug)]
pub(crate) struct DailyPost {
    pub day: Day,
    pub start: State,
    /// Who solved the day before's here.
    pub solvers: Vec<Person>,
    /// The channel's.
    pub run: u64,
    /// Whether there will be no more until somebody plays.
    pub is_last: bool,
}

/// Why a task's button does nothing.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TaskRefusal {
    NothingToShare,
    SolutionIsSecret,
    TooLateToLearnFirst,
}
