//! What a teacher sets a class.

use std::iter;
use std::ops::RangeInclusive;

use rand::Rng;

use super::recipe::Recipe;
use super::variant::{State, Variant};
use crate::id::{AssignmentId, Place, ResultsKey};
use crate::name::Title;
use crate::nim::{Outcome, Position, Sizes, Unplayable};
use crate::time::Time;

/// How often a pupil's position is dealt again, in the hope of one that they have not had.
const REDEALS: usize = 30;

/// Some tasks, with the tries and the time that pupils have for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    pub id: AssignmentId,
    pub key: ResultsKey,
    pub place: Place,
    pub title: Title,
    pub tasks: TaskSet,
    /// For each task.
    pub tries: u64,
    pub due: Option<Time>,
    /// By its teacher or by falling due, at the moment when it was read.
    pub is_closed: bool,
}

impl Assignment {
    pub const TASKS: RangeInclusive<u64> = 1..=20;
    pub const TRIES: RangeInclusive<u64> = 1..=10;
    pub const USUAL_TRIES: u64 = 3;
    pub const MOST_IN_A_SERVER: usize = 200;
}

/// Where an assignment's tasks come from. They count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TaskSet {
    /// The same for everyone.
    Given(Variant, Vec<Position>),
    /// This many, for each pupil their own.
    Dealt(Recipe, u64),
}

/// Why some tasks cannot be set. Each variant's name is a label in the metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum UnfitTasks {
    /// With its place in the list, like the next.
    UnplayablePosition(u64, Unplayable),
    DrawnPosition(u64),
    OnlyOneDeal,
    DealsCanBeDrawn,
}

impl TaskSet {
    pub fn given(rules: Variant, positions: Vec<Position>) -> Result<Self, UnfitTasks> {
        for (number, position) in (1..).zip(&positions) {
            let start = rules.check(&position.into()).and_then(|()| rules.start(position.clone()));
            let start = start.map_err(|why| UnfitTasks::UnplayablePosition(number, why))?;
            if start.outcome() == Outcome::Draw {
                return Err(UnfitTasks::DrawnPosition(number));
            }
        }
        Ok(Self::Given(rules, positions))
    }

    /// Every deal from `recipe` must be playable.
    pub fn dealt(recipe: Recipe, count: u64) -> Result<Self, UnfitTasks> {
        match (recipe.rules(), recipe.sizes().and_then(Sizes::exact)) {
            (Some(_), Some(_)) => Err(UnfitTasks::OnlyOneDeal),
            (Some(rules), _) if rules.can_be_drawn() => Err(UnfitTasks::DealsCanBeDrawn),
            _ => Ok(Self::Dealt(recipe, count)),
        }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Given(_, positions) => positions.len() as u64,
            Self::Dealt(_, count) => *count,
        }
    }

    /// `None` if they are drawn for each task.
    pub fn rules(&self) -> Option<Variant> {
        match self {
            Self::Given(rules, _) => Some(*rules),
            Self::Dealt(recipe, _) => recipe.rules(),
        }
    }

    /// Where a task starts, if that is the same for everyone.
    pub fn common_start(&self, number: u64) -> Option<State> {
        let Self::Given(rules, positions) = self else { return None };
        rules.start(positions.get(number.checked_sub(1)? as usize)?.clone()).ok()
    }

    /// Where a task starts for a pupil who has not tried it, and has `had` these others.
    pub fn start(
        &self,
        number: u64,
        had: &[&State],
        rng: &mut impl Rng,
    ) -> Result<State, Unplayable> {
        let Self::Dealt(recipe, _) = self else {
            return self.common_start(number).ok_or(Unplayable::NoMove);
        };
        let mut deal = || recipe.deal(rng);
        let is_new = |dealt: &Result<State, _>| !dealt.as_ref().is_ok_and(|it| had.contains(&it));
        iter::repeat_with(&mut deal).take(REDEALS).find(is_new).unwrap_or_else(deal)
    }
}
