//! Which leaderboard, and which season of it.

use serde::{Deserialize, Serialize};

use super::standing::Standing;
use crate::id::{ChannelId, Place, ServerId};
use crate::name::Person;

/// A channel's leaderboard or its server's. It displays as the `scope` option spells it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Scope {
    #[default]
    Channel,
    Server,
}

/// A leaderboard through all its seasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leaderboard {
    pub server: ServerId,
    /// `None` for the server's own.
    pub channel: Option<ChannelId>,
}

impl Leaderboard {
    pub fn of(place: Place, scope: Scope) -> Self {
        Self { server: place.server, channel: (scope == Scope::Channel).then_some(place.parent) }
    }
}

/// One season of a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Season {
    pub leaderboard: Leaderboard,
    /// From 1.
    pub number: u64,
}

/// One line of a leaderboard.
#[derive(Clone, Debug)]
pub(crate) struct LeaderboardEntry {
    pub rank: u64,
    pub person: Person,
    pub standing: Standing,
}
