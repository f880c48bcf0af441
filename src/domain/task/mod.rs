//! Tasks: positions against smart ROBO that can be won. A try at one is a [`Game`](super::Game).

pub(crate) mod course;
pub(crate) mod generator;
mod survey;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::course::Exercise;
use self::survey::Survey;
use super::variant::{Move, State};
use crate::calendar::Day;
use crate::id::AssignmentId;

/// ROBO's reply in a lesson or homework is the smallest of this many drawn, so that the game goes
/// on a little.
const REPLIES_DRAWN: usize = 3;

/// What a try is a try at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Lesson(Exercise),
    /// With its place in the streak, from 1.
    Puzzle(u64),
    /// With which try it is, from 1.
    Daily(Day, u64),
    /// Both count from 1.
    Homework {
        assignment: AssignmentId,
        number: u64,
        which_try: u64,
    },
}

/// The ways in which tasks are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TaskKind {
    Lesson,
    Puzzle,
    Daily,
    Homework,
}

impl Task {
    pub fn kind(self) -> TaskKind {
        match self {
            Self::Lesson(_) => TaskKind::Lesson,
            Self::Puzzle(_) => TaskKind::Puzzle,
            Self::Daily(..) => TaskKind::Daily,
            Self::Homework { .. } => TaskKind::Homework,
        }
    }

    /// Whether its tries count, so that nothing may help with it.
    pub fn is_a_test(self) -> bool {
        self.kind() != TaskKind::Lesson
    }

    /// How the loser plays on from `state`. It depends on nothing else, so it is the same for all.
    pub fn reply(self, state: &State) -> Option<Move> {
        match self {
            Self::Puzzle(_) | Self::Daily(..) => {
                Survey::toughest_reply(state.pile_rules(), state.position()).map(Move::Pile)
            }
            Self::Lesson(_) | Self::Homework { .. } => {
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(state.position().total());
                let drawn = (0..REPLIES_DRAWN).filter_map(|_| state.random_move(&mut rng));
                drawn.min_by_key(|take| take.marbles())
            }
        }
    }
}
