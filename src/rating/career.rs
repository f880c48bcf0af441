//! What a person's finished games add up to.

use super::{Rating, Record};
use crate::game::{Kind, Mode, Score, Tally, Weight};

/// One game with a result, from one player's side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feat {
    pub kind: Kind,
    pub robo: Option<Mode>,
    pub score: Score,
    pub weight: Weight,
    pub chances: u64,
    pub best_moves: u64,
    /// Afterwards, if the game belongs on the rating chart.
    pub rating: Option<Rating>,
}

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
    /// Adds the next game, unless others had a hand in it.
    pub fn add(&mut self, feat: Feat) {
        if matches!(feat.kind, Kind::Crowd | Kind::Coached) || feat.weight == Weight::Hinted {
            return;
        }
        let record = match feat.robo {
            Some(Mode::Smart) => &mut self.smart,
            Some(Mode::Sloppy) => &mut self.sloppy,
            Some(Mode::Stupid) => &mut self.stupid,
            None => &mut self.people,
        };
        record.add(feat.score);
        self.streak = if feat.score == Score::Win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.tally.chances += feat.chances;
        self.tally.best_moves += feat.best_moves;
        self.ratings.extend(feat.rating.map(|rating| rating.points));
    }

    pub fn games(&self) -> u64 {
        [self.smart, self.sloppy, self.stupid, self.people].into_iter().map(Record::games).sum()
    }
}
