//! Finished games' results, and the leaderboards that they add up to.

pub(crate) mod careers;
pub(crate) mod results;
pub(crate) mod standings;
