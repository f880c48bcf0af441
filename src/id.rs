//! Typed ids, so that a person, a place and a game cannot be swapped by accident.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::time::Time;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(digits: &str) -> Result<Self, ParseIntError> {
                digits.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// A person, in every server.
    UserId,
    /// What Discord calls a guild.
    ServerId,
    /// A channel, a thread or a direct message.
    ChannelId,
    /// One of the bot's own messages.
    MessageId,
    /// Counts up from 1 and is never reused, so an old button cannot reach a new game.
    GameId,
    /// Drawn at random.
    ChallengeId,
    /// Taken from the games' own count, so it too is never reused.
    AssignmentId,
    /// As an assignment's.
    TournamentId,
    /// As an assignment's.
    PairingId,
    /// Drawn at random, and only ever in a teacher's buttons.
    ResultsKey,
    /// A question that waits for Confirm. Drawn at random.
    QuestionId,
    /// One command or click. Those that were sent later have higher ids.
    InteractionId,
}

/// A Discord id keeps its time of creation above this many bits.
pub(crate) const SNOWFLAKE_SHIFT: u32 = 22;
const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;

impl ServerId {
    /// Stands in for the server of a direct message, and for any that the bot is not a member of.
    /// Like those messages, it falls on shard 0.
    pub const DIRECT: Self = Self(0);

    /// Discord gives a server to the shard that is the remainder of this by the count of shards.
    pub fn shard_key(self) -> u64 {
        self.0 >> SNOWFLAKE_SHIFT
    }
}

impl InteractionId {
    /// The lowest id that Discord could give an interaction at `time`.
    pub fn first_at(time: Time) -> Self {
        Self(((time.millis() - DISCORD_EPOCH_MS).max(0) as u64) << SNOWFLAKE_SHIFT)
    }
}

/// Where something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel whose leaderboard counts games here: for a thread its parent, else itself.
    pub parent: ChannelId,
}

impl Place {
    pub fn is_direct(self) -> bool {
        self.server == ServerId::DIRECT
    }
}

/// One of the `count` parts into which Discord splits a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub fn serves(self, server: ServerId) -> bool {
        server.shard_key().checked_rem(self.count.into()) == Some(self.index.into())
    }
}

/// A new id that fits a BIGINT. It ignores the host's seed, which may be used again on one database.
pub(crate) fn random_id() -> u64 {
    rand::random::<u64>() >> 1
}
