//! One player's rating and record, and what a result does to them.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::domain::ending::Score;
use crate::domain::robo::Mode;

/// With fewer rated games than this, a rating is provisional.
pub(crate) const GAMES_TO_ESTABLISH: u64 = 5;
/// ROBO's fixed strengths. `docs/performance.md` gives the runs that they were chosen from.
pub(super) const STUPID_RATING: f64 = 1400.0;
pub(super) const SMART_RATING: f64 = 2000.0;
const ROBO_DEVIATION: f64 = 50.0;

/// Wins, losses and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Record {
    pub fn add(&mut self, score: Score) {
        *self.count_of(score) += 1;
    }

    fn count_of(&mut self, score: Score) -> &mut u64 {
        match score {
            Score::Win => &mut self.wins,
            Score::Loss => &mut self.losses,
            Score::Draw => &mut self.draws,
        }
    }

    pub fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

/// A rating as it is shown. Its order is the leaderboard's: provisional ones come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating {
    pub established: bool,
    pub points: i64,
}

/// One player on one season's leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub strength: Glicko2Rating,
    pub rated_games: u64,
    pub record: Record,
}

impl Standing {
    pub fn rating(&self) -> Rating {
        Rating {
            established: self.rated_games >= GAMES_TO_ESTABLISH,
            points: self.strength.rating.round() as i64,
        }
    }

    /// This standing after a game that goes in the record. Each game is a rating period.
    pub fn after(mut self, score: Score, is_rated: bool, opponent: &Glicko2Rating) -> Self {
        self.record.add(score);
        if is_rated {
            let outcome = match score {
                Score::Win => Outcomes::WIN,
                Score::Loss => Outcomes::LOSS,
                Score::Draw => Outcomes::DRAW,
            };
            self.strength = glicko2(&self.strength, opponent, &outcome, &Glicko2Config::new()).0;
            self.rated_games += 1;
        }
        self
    }

    /// This standing with one game taken out and the points that it gained handed back. Later games
    /// stand. `None` if that leaves no game.
    pub fn without(mut self, score: Score, was_rated: bool, gain: i64) -> Option<Self> {
        let count = self.record.count_of(score);
        *count = count.saturating_sub(1);
        self.rated_games = self.rated_games.saturating_sub(was_rated.into());
        self.strength.rating -= gain as f64;
        (self.record.games() > 0).then_some(self)
    }
}

/// The strength of hidden ROBO, which is never sloppy.
pub(crate) fn robo_strength(mode: Mode) -> Glicko2Rating {
    let rating = if mode == Mode::Smart { SMART_RATING } else { STUPID_RATING };
    Glicko2Rating { rating, deviation: ROBO_DEVIATION, ..Glicko2Rating::new() }
}

/// What one game did to a player on their channel's leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub before: Rating,
    pub after: Rating,
    /// `None` for somebody who was not on it.
    pub rank_before: Option<u64>,
    pub rank_after: u64,
}
