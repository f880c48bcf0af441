//! When a channel's daily puzzle is posted, and when that stops.

use crate::calendar::Day;

pub(crate) const IDLE_DAYS: i32 = 14;
/// Discord bans a bot that goes on making calls which it has refused.
const MOST_REFUSALS: u64 = 3;

/// How the daily post has gone in one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyPosts {
    /// The latest day that has had its post.
    pub posted: Day,
    /// The latest day on which somebody here opened the daily.
    pub played: Day,
    /// How many posts in a row Discord has refused.
    pub refusals: u64,
}

impl DailyPosts {
    /// Whether the latest post is the last until somebody plays.
    pub fn is_idle(self) -> bool {
        self.posted > self.played + IDLE_DAYS
    }

    pub fn has_given_up(self) -> bool {
        self.refusals >= MOST_REFUSALS
    }
}
