//! The settings that shape play, and what they come to in one place.

use std::collections::BTreeMap;
use std::time::Duration;

use super::purpose::{Policy, TurnLength};
use super::rule_set::RuleSet;
use super::setup::Practice;
use crate::id::Place;

/// What whoever hosts the bot has chosen for play everywhere.
#[derive(Debug)]
pub(crate) struct PlaySettings {
    pub clocks: ClockLengths,
    /// How many rule sets a person may save.
    pub saved_rules: u64,
    /// How many games a person may pause.
    pub saved_games: u64,
    /// By name, in lower case.
    pub rule_sets: BTreeMap<String, RuleSet>,
    pub about: About,
}

/// How long each kind of clock runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClockLengths {
    pub duel_turn: Duration,
    pub robo_turn: Duration,
    pub challenge: Duration,
}

/// What `/nim help` says of whoever hosts the bot.
#[derive(Clone, Debug)]
pub(crate) struct About {
    pub privacy_url: Option<String>,
    pub contact: Option<String>,
}

/// The settings that hold in one place. A command sees only these.
#[derive(Clone, Copy)]
pub(crate) struct LocalSettings<'a> {
    /// `None` where no clocks run.
    pub clocks: Option<ClockLengths>,
    /// Why every game here is practice, if it is.
    pub practice_only: Option<Practice>,
    pub saved_rules: u64,
    pub saved_games: u64,
    pub rule_sets: &'a BTreeMap<String, RuleSet>,
    pub about: &'a About,
}

impl PlaySettings {
    pub fn at(&self, place: Place, keeps_time: bool) -> LocalSettings<'_> {
        LocalSettings {
            clocks: keeps_time.then_some(self.clocks),
            practice_only: place.is_direct().then_some(Practice::DirectMessage),
            saved_rules: self.saved_rules,
            saved_games: self.saved_games,
            rule_sets: &self.rule_sets,
            about: &self.about,
        }
    }
}

impl LocalSettings<'_> {
    /// `None` where no clocks run.
    pub fn turn_length(&self, policy: Policy) -> Option<Duration> {
        self.clocks.map(|clocks| match policy.turn_length {
            TurnLength::Duel => clocks.duel_turn,
            TurnLength::AgainstRobo => clocks.robo_turn,
        })
    }
}
