//! `/nim-class`, `/nim homework` and their buttons.

use std::fmt;

use super::args::{Args, required};
use super::bad_input::{BadInput, BadValue};
use crate::domain::{Assignment, RuleOptions};
use crate::id::{AssignmentId, ResultsKey};
use crate::name::Title;
use crate::nim::Position;

/// A command about homework. With no title it means the channel's latest assignment.
#[derive(Clone, Debug)]
pub(crate) enum ClassCommand {
    Assign(Box<Assign>),
    Results(Option<Title>),
    Close(Option<Title>),
    Delete(Title),
    Homework,
}

/// What a teacher asks to set.
#[derive(Clone, Debug)]
pub(crate) struct Assign {
    pub title: Title,
    pub tasks: AskedTasks,
    pub options: RuleOptions,
    /// As it was typed, since reading it takes the server's zone and the time.
    pub due: Option<String>,
    pub tries: u64,
}

/// One of the two options that say what the tasks are.
#[derive(Clone, Debug)]
pub(crate) enum AskedTasks {
    Positions(Vec<Position>),
    Count(u64),
}

impl Assign {
    pub(super) fn read(args: &Args) -> Result<Self, BadInput> {
        let title = required("title", args.title("title")?)?;
        let count = args.number_within("count", Assignment::TASKS)?;
        let tasks = match (args.read("positions", read_positions)?, count) {
            (Some(positions), None) => AskedTasks::Positions(positions),
            (None, Some(count)) => AskedTasks::Count(count),
            _ => return Err(BadInput::PositionsOrCount),
        };
        let tries = args.number_within("tries", Assignment::TRIES)?;
        Ok(Self {
            title,
            tasks,
            options: args.rule_options()?,
            due: args.text("due").map(str::to_owned),
            tries: tries.unwrap_or(Assignment::USUAL_TRIES),
        })
    }
}

fn read_positions(text: &str) -> Result<Vec<Position>, BadValue> {
    const SLASHES: [char; 2] = ['/', '／'];
    let parts: Vec<&str> = text.trim().trim_end_matches(SLASHES).split(SLASHES).collect();
    if !Assignment::TASKS.contains(&(parts.len() as u64)) {
        return Err(BadValue::TooManyPositions(parts.len()));
    }
    let read = |(number, part): (u64, &str)| {
        part.parse().map_err(|error| BadValue::UnreadablePosition(number, error))
    };
    (1..).zip(parts).map(read).collect()
}

/// A pupil's button, or one under a teacher's results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassButton {
    /// The open try, or else a try at the first task that is left from this one on.
    CarryOn(AssignmentId, u64),
    /// A page of the solutions, with the pupil's own marks.
    Solutions(AssignmentId, u64),
    HomeworkPage(u64),
    ResultsPage(ResultsKey, u64),
    /// The same. A message cannot have two buttons with one id.
    Refresh(ResultsKey, u64),
}

impl fmt::Display for ClassButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CarryOn(id, task) => write!(f, "homework:{id}:{task}"),
            Self::Solutions(id, page) => write!(f, "solutions:{id}:{page}"),
            Self::HomeworkPage(page) => write!(f, "assignments:{page}"),
            Self::ResultsPage(key, page) => write!(f, "results:{key}:{page}"),
            Self::Refresh(key, page) => write!(f, "refresh-results:{key}:{page}"),
        }
    }
}

impl ClassButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["homework", id, task] => Self::CarryOn(id.parse().ok()?, task.parse().ok()?),
            ["solutions", id, page] => Self::Solutions(id.parse().ok()?, page.parse().ok()?),
            ["assignments", page] => Self::HomeworkPage(page.parse().ok()?),
            ["results", key, page] => Self::ResultsPage(key.parse().ok()?, page.parse().ok()?),
            ["refresh-results", key, page] => Self::Refresh(key.parse().ok()?, page.parse().ok()?),
            _ => return None,
        })
    }
}
