//! What a person's finished games add up to.

use serde::{Deserialize, Serialize};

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
    /// The server's season and the points afterwards, if the game belongs on a rating chart.
    pub rating: Option<(u64, i64)>,
}

/// The statistics of one person in one server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Career {
    pub smart: Record,
    pub sloppy: Record,
    pub stupid: Record,
    pub people: Record,
    /// Wins in a row.
    pub streak: u64,
    pub best_streak: u64,
    pub tally: Tally,
    /// The latest in which they had a ranked game.
    pub season: u64,
    /// After each ranked game of that season, oldest first.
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
        if let Some((season, points)) = game.rating {
            self.enter_season(season);
            self.ratings.push(points);
        }
    }

    /// A new season starts its chart afresh.
    pub fn enter_season(&mut self, season: u64) {
        if std::mem::replace(&mut self.season, season) != season {
            self.ratings.clear();
        }
    }

    pub fn games(&self) -> u64 {
        [self.smart, self.sloppy, self.stupid, self.people].into_iter().map(Record::games).sum()
    }
}
