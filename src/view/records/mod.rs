//! What is known of finished games: leaderboards, statistics, history, reviews and replays.

mod chart;
pub(crate) mod history;
pub(crate) mod leaderboard;
pub(crate) mod refusals;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod stats;
