//! One person's tries at one day's puzzle.

use super::ending::Ending;
use super::game::Game;
use super::player::Seat;
use crate::calendar::Day;

pub(crate) const TRIES_A_DAY: u64 = 3;

/// There is one for each person and date, wherever it is played.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub day: Day,
    /// In order. Only the last can be open.
    pub tries: Vec<Game>,
    pub saw_the_solution: bool,
}

impl Attempt {
    pub fn open_try(&self) -> Option<&Game> {
        self.tries.last().filter(|last| last.ending().is_none())
    }

    pub fn is_solved(&self) -> bool {
        self.tries.last().is_some_and(Game::is_solved)
    }

    /// How many more may be begun.
    pub fn tries_left(&self) -> u64 {
        let has_lapsed = self.tries.iter().any(|it| it.ending() == Some(Ending::Abandoned));
        let is_closed = self.is_solved() || self.saw_the_solution || has_lapsed;
        if is_closed { 0 } else { TRIES_A_DAY.saturating_sub(self.tries.len() as u64) }
    }

    /// Only then may anything be given away.
    pub fn is_over(&self) -> bool {
        self.tries_left() == 0 && self.open_try().is_none()
    }

    /// For each finished try, `None` if it was solved, and otherwise how many choices were right.
    pub fn scores(&self) -> impl Iterator<Item = Option<u64>> {
        self.tries.iter().filter(|it| it.ending().is_some()).map(|it| {
            let rightly_waited = it.first() == Seat::Away && it.move_count() > 0;
            (!it.is_solved()).then(|| it.tally(Seat::Home).best_moves + u64::from(rightly_waited))
        })
    }
}
