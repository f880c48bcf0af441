//! An offer of a duel.

use strum::{Display, EnumString};

use super::{Clock, Setup};
use crate::id::{ChallengeId, ChannelId, Place, UserId};
use crate::name::Person;
use crate::time::Time;

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub challenger: Person,
    /// `None` when anyone may accept.
    pub opponent: Option<Person>,
    pub setup: Setup,
    pub clock: Option<Clock>,
    pub state: ChallengeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
}

impl Challenge {
    pub fn names(&self, person: UserId) -> bool {
        self.opponent.as_ref().is_some_and(|opponent| opponent.id == person)
    }

    pub fn is_open_in(&self, channel: ChannelId) -> bool {
        self.state == ChallengeState::Open && self.place.channel == channel
    }

    pub fn has_expired(&self, now: Time) -> bool {
        self.clock.is_some_and(|clock| clock.has_run_out(now))
    }
}
