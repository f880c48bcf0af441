//! Leaderboards, and what a result does to a player's place on one.

mod career;
mod leaderboard;
#[cfg(test)]
mod simulation;
mod standing;

pub(crate) use self::career::{Career, CareerGame};
pub(crate) use self::leaderboard::{Leaderboard, LeaderboardEntry, Scope, Season};
pub(crate) use self::standing::{
    GAMES_TO_ESTABLISH, Rating, RatingChange, Record, Standing, robo_strength,
};
