//! When a channel's daily puzzle is posted, and when that stops.

use crate::calendar::Day;

pub(crate) const IDLE_DAYS: i32 = 14;

/// How the daily post has gone in one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyChannel {
    /// The latest day that has had its post.
    pub posted: Day,
    /// The latest day on which somebody here opened the daily.
    pub played: Day,
    /// Whether the channel is gone or closed to the bot. Discord bans a bot that goes on trying.
    pub is_closed: bool,
}

impl DailyChannel {
    /// Whether the latest post is the last until somebody plays.
    pub fn is_idle(self) -> bool {
        self.posted > self.played + IDLE_DAYS
    }
}
