//! A game that is a try at a task.

use super::{Game, InvalidGame};
use crate::domain::ending::{Ending, Status};
use crate::domain::player::Seat;
use crate::domain::task::Task;
use crate::nim::Outcome;
use crate::time::Time;

impl Game {
    pub fn task(&self) -> Option<Task> {
        self.0.terms.task
    }

    pub fn is_solved(&self) -> bool {
        self.task().is_some() && self.ending() == Some(Ending::Won(Seat::Home))
    }

    /// Whether it has been left open for too long, even if it is paused.
    pub fn has_lapsed(&self, now: Time) -> bool {
        self.ending().is_none() && self.conditions().lapses_at.is_some_and(|at| at <= now)
    }

    pub fn can_let_robo_start(&self) -> bool {
        self.task().is_some() && self.is_live() && self.move_count() == 0
    }

    pub fn let_robo_start(&mut self) -> Result<(), InvalidGame> {
        self.require(self.can_let_robo_start(), "has begun")?;
        self.0.deal.first = Seat::Away;
        self.0.step += 1;
        self.end_if_missed();
        Ok(())
    }

    /// A try is over as soon as ROBO could win it.
    pub(super) fn end_if_missed(&mut self) {
        let is_robos_turn = self.task().is_some() && self.is_live() && self.turn() == Seat::Away;
        if is_robos_turn && self.state().outcome() != Outcome::Loss {
            self.stop(Status::Over(Ending::Missed));
        }
    }
}
