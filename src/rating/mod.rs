//! What a result does to a player's place on a leaderboard. Pure.

mod career;
#[cfg(test)]
mod simulation;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use strum::{Display, EnumString};

pub(crate) use self::career::{Career, Feat};
use crate::game::{Mode, Score, Weight};
use crate::id::{ChannelId, Place, ServerId};

/// With fewer rated games than this, a rating is provisional.
pub(crate) const GAMES_TO_ESTABLISH: u64 = 5;
/// ROBO's fixed strengths. `docs/ranked.md` gives the runs that they were chosen from.
const STUPID_RATING: f64 = 1400.0;
const SMART_RATING: f64 = 2000.0;
const ROBO_DEVIATION: f64 = 50.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Scope {
    #[default]
    Channel,
    Server,
}

/// A leaderboard through all its seasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub server: ServerId,
    /// `None` for the server's own.
    pub channel: Option<ChannelId>,
}

impl Ladder {
    pub fn of(place: Place, scope: Scope) -> Self {
        Self { server: place.server, channel: (scope == Scope::Channel).then_some(place.parent) }
    }
}

/// One season of a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Season {
    pub ladder: Ladder,
    /// From 1.
    pub number: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Record {
    pub fn add(&mut self, score: Score) {
        match score {
            Score::Win => self.wins += 1,
            Score::Loss => self.losses += 1,
            Score::Draw => self.draws += 1,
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

/// One player on one season's board.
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
    pub fn after(mut self, score: Score, weight: Weight, opponent: &Glicko2Rating) -> Self {
        self.record.add(score);
        if weight == Weight::Rated {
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
}

/// The strength of hidden ROBO, which is never sloppy.
pub(crate) fn robo_strength(mode: Mode) -> Glicko2Rating {
    let rating = if mode == Mode::Smart { SMART_RATING } else { STUPID_RATING };
    Glicko2Rating { rating, deviation: ROBO_DEVIATION, ..Glicko2Rating::new() }
}

/// What one game did to a player on their channel's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingChange {
    pub before: Rating,
    pub after: Rating,
    /// `None` for somebody who was not on the board.
    pub rank_before: Option<u64>,
    pub rank_after: u64,
}
