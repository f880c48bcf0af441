//! How pupils have done at an assignment. It is all read from their tries.

use super::assignment::Assignment;
use super::variant::{Move, Variant};
use crate::nim::Position;

/// One pupil's tries at one task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    /// How many were begun. Only the last can be solved or open.
    pub tries: u64,
    pub is_solved: bool,
    pub is_open: bool,
}

/// How one pupil stands at one task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Untried,
    /// Tried, and there is still a chance.
    Unfinished,
    /// On this try.
    Solved(u64),
    Missed,
}

impl Effort {
    pub fn grade(self, assignment: &Assignment) -> Grade {
        match self.tries {
            0 => Grade::Untried,
            tries if self.is_solved => Grade::Solved(tries),
            _ if self.can_go_on(assignment) => Grade::Unfinished,
            _ => Grade::Missed,
        }
    }

    pub fn can_go_on(self, assignment: &Assignment) -> bool {
        !assignment.is_closed && !self.is_solved && (self.is_open || self.tries < assignment.tries)
    }
}

/// One pupil's efforts, one for each task of an assignment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Worksheet(Vec<Effort>);

impl Worksheet {
    /// Each effort comes with its task's number. The other tasks are untried.
    pub fn new(assignment: &Assignment, efforts: impl IntoIterator<Item = (u64, Effort)>) -> Self {
        let mut all = vec![Effort::default(); assignment.tasks.count() as usize];
        for (number, effort) in efforts {
            if let Some(slot) = all.get_mut((number as usize).wrapping_sub(1)) {
                *slot = effort;
            }
        }
        Self(all)
    }

    pub fn effort(&self, number: u64) -> Effort {
        self.0.get((number as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn grades(&self, assignment: &Assignment) -> impl Iterator<Item = Grade> {
        self.0.iter().map(|effort| effort.grade(assignment))
    }

    pub fn solved(&self) -> u64 {
        self.0.iter().filter(|effort| effort.is_solved).count() as u64
    }

    pub fn is_begun(&self) -> bool {
        self.0.iter().any(|effort| effort.tries > 0)
    }

    /// The first task that can go on, counting from task `first` and then round from the top.
    pub fn next(&self, assignment: &Assignment, first: u64) -> Option<u64> {
        let left = (1..).zip(&self.0).filter(|(_, effort)| effort.can_go_on(assignment));
        left.map(|(number, _)| number).min_by_key(|&number| (number < first, number))
    }
}

/// One way in which a task's win was thrown away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub task: u64,
    pub rules: Variant,
    /// As it was before.
    pub position: Position,
    /// `None` for letting ROBO start.
    pub take: Option<Move>,
    /// How many made it, once or more.
    pub pupils: u64,
}
