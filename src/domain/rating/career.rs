//! What a person's finished games add up to.

use super::standing::Record;
use crate::domain::ending::Score;
use crate::domain::purpose::Purpose;
use crate::domain::result::Weight;
use crate::domain::robo::Mode;
use crate::domain::tally::Tally;

/// One game with a result, from one player's side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CareerGame {
    pub purpose: Purpose,
    pub robo: Option<Mode>,
    pub score: Score,
    pub weight: Weight,
    pub chances: u64,
    pub best_moves: u64,
    /// Afterwards, if the game belongs on the rating chart.
    pub rating: Option<i64>,
}

/// The statistics of one person in one server.
#[derive(Clone, Debug, Default)]
pub(crate) struct Career {
    pub smart: Record,
    pub sloppy: Record,
    pub stupid: Record,
    pub people: Record,
    /// Wins in a row.
    pub streak: u64,
    pub best_streak: u64,
    pub tally: Tally,
    /// After each ranked game, oldest first.
    pub ratings: Vec<i64>,
}

impl Career {
    /// Adds the next game, unless others had a hand in it or it has been voided.
    pub fn add(&mut self, game: CareerGame) {
        if !game.purpose.policy().counts_in_stats
            || matches!(game.weight, Weight::Hinted | Weight::Voided)
        {
            return;
        }
        self.tally.chances += game.chances;
        self.tally.best_moves += game.best_moves;
        if game.weight == Weight::FirstHalf {
            return;
        }
        let record = match game.robo {
            Some(Mode::Smart) => &mut self.smart,
            Some(Mode::Sloppy) => &mut self.sloppy,
            Some(Mode::Stupid) => &mut self.stupid,
            None => &mut self.people,
        };
        record.add(game.score);
        self.streak = if game.score == Score::Win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.ratings.extend(game.rating);
    }

    pub fn games(&self) -> u64 {
        [self.smart, self.sloppy, self.stupid, self.people].into_iter().map(Record::games).sum()
    }
}
