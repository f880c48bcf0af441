//! The settings that moderators choose for a channel or a server.
//!
//! Each value displays as its option spells it.

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::{Display, EnumString};

/// What a moderator may give a duel's turn.
pub(crate) const TURN_LENGTHS: RangeInclusive<Duration> =
    Duration::from_secs(10)..=Duration::from_hours(7 * 24);

/// Which games may be begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Play {
    #[default]
    Ranked,
    Practice,
    Off,
}

/// Whether the bot gives the best move away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Hinting {
    #[default]
    On,
    Off,
}

/// Which boards carry a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pictures {
    #[default]
    OnRequest,
    Always,
}

/// What has been set for one channel or server. `None` leaves a setting to the level above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub play: Option<Play>,
    pub hints: Option<Hinting>,
    pub turn: Option<Duration>,
    pub pictures: Option<Pictures>,
}

impl Choices {
    pub fn overriding(self, others: Self) -> Self {
        Self {
            play: self.play.or(others.play),
            hints: self.hints.or(others.hints),
            turn: self.turn.or(others.turn),
            pictures: self.pictures.or(others.pictures),
        }
    }

    pub fn allows_hints(self) -> bool {
        self.hints != Some(Hinting::Off)
    }
}
