//! The commands and buttons that set a lesson, a puzzle or the daily.

use std::fmt;

use crate::calendar::Day;
use crate::domain::Exercise;
use crate::id::GameId;

/// A command that sets a task, or carries one on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskCommand {
    /// With no exercise, wherever the course was left.
    Learn(Option<Exercise>),
    Puzzle,
    Daily,
}

/// A button that leads to a task, or shows what came of a daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskButton {
    /// As `/nim learn`.
    Learn,
    /// Leaves a first ranked game for the course.
    LearnFirst(GameId),
    Exercise(Exercise),
    /// As `/nim puzzle`.
    Puzzle,
    /// Today's, whatever day the button is from.
    Daily,
    /// The next try at that day's.
    RetryDaily(Day),
    ShareDaily(Day),
    Solution(Day),
}

impl fmt::Display for TaskButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Learn => write!(f, "learn"),
            Self::LearnFirst(game) => write!(f, "learn-first:{game}"),
            Self::Exercise(it) => write!(f, "lesson:{}:{}", it.number(), it.step()),
            Self::Puzzle => write!(f, "puzzle"),
            Self::Daily => write!(f, "daily"),
            Self::RetryDaily(Day(day)) => write!(f, "daily:{day}"),
            Self::ShareDaily(Day(day)) => write!(f, "share-daily:{day}"),
            Self::Solution(Day(day)) => write!(f, "solution:{day}"),
        }
    }
}

impl TaskButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["learn"] => Self::Learn,
            ["learn-first", game] => Self::LearnFirst(game.parse().ok()?),
            ["lesson", number, step] => {
                Self::Exercise(Exercise::new(number.parse().ok()?, step.parse().ok()?)?)
            }
            ["puzzle"] => Self::Puzzle,
            ["daily"] => Self::Daily,
            ["daily", day] => Self::RetryDaily(Day(day.parse().ok()?)),
            ["share-daily", day] => Self::ShareDaily(Day(day.parse().ok()?)),
            ["solution", day] => Self::Solution(Day(day.parse().ok()?)),
            _ => return None,
        })
    }
}
