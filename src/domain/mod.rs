//! Games, their purposes and their ratings.
//!
//! Pure: time, chance and settings are passed in.

mod access;
mod assignment;
mod attempt;
mod challenge;
mod choices;
mod clock;
mod daily_post;
mod ending;
mod game;
mod matches;
mod miss;
mod pending;
mod player;
mod purpose;
mod rating;
mod recipe;
mod reminder;
mod result;
mod review;
mod robo;
mod rule_set;
mod schedule;
mod settings;
mod setup;
mod shown;
mod shuffle;
mod tally;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod tournament;
pub(crate) mod variant;
mod worksheet;

pub(crate) use self::access::{Access, Permission};
pub(crate) use self::assignment::{Assignment, TaskSet, UnfitTasks};
pub(crate) use self::attempt::{Attempt, TRIES_A_DAY};
pub(crate) use self::challenge::{Challenge, ChallengeState};
pub(crate) use self::choices::{Choices, DailyTime, Hinting, Pictures, Play, TURN_LENGTHS};
pub(crate) use self::clock::Clock;
pub(crate) use self::daily_post::{DailyChannel, IDLE_DAYS};
pub(crate) use self::ending::{Ending, Score, Status};
pub(crate) use self::game::{Game, GameData, InvalidGame, PlayError};
pub(crate) use self::matches::{Match, MatchEnding, Stage, TURNS_FOR_A_MATCH};
pub(crate) use self::miss::Miss;
pub(crate) use self::pending::PendingAction;
pub(crate) use self::player::{Player, Seat};
pub(crate) use self::purpose::{Hints, Movers, Purpose, Telling};
pub(crate) use self::rating::{
    Career, CareerGame, GAMES_TO_ESTABLISH, Leaderboard, LeaderboardEntry, Rating, RatingChange,
    Record, Scope, Season, Standing, robo_strength,
};
pub(crate) use self::recipe::Recipe;
pub(crate) use self::reminder::Reminder;
pub(crate) use self::result::{GameResult, Weight};
pub(crate) use self::review::{Review, ReviewedMove, TurningPoint};
pub(crate) use self::robo::{Mode, Robo};
pub(crate) use self::rule_set::{First, HOUSE_RULES, RuleSet, YIELDING_RULES, place_to_beat};
pub(crate) use self::schedule::{Job, Post, TournamentPost};
pub(crate) use self::settings::{About, ClockLengths, LocalSettings, PlaySettings};
pub(crate) use self::setup::{Conditions, Deal, Practice, RuleOptions, Setup, SetupError, Terms};
pub(crate) use self::shown::Shown;
pub(crate) use self::tally::Tally;
pub(crate) use self::task::course::{Exercise, Lesson};
pub(crate) use self::task::{Task, TaskKind, generator};
pub(crate) use self::tournament::contest::{Contest, Entrant, Format, Presence};
pub(crate) use self::tournament::knockout::{Bracket, Slot};
pub(crate) use self::tournament::pairing::{Pair, Pairing, PairingResult};
pub(crate) use self::tournament::standings::Placing;
pub(crate) use self::tournament::{Phase, Tournament};
pub(crate) use self::variant::{
    Advice, Entries, Misplay, Move, Played, SizeRow, SizeTable, State, TypedMove, Variant, Working,
};
pub(crate) use self::worksheet::{Effort, Grade, Mistake, Worksheet};
