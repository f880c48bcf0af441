//! From what a person asked for to the terms of a game, and whether those are ranked.

use std::time::Duration;

use rand::{Rng, RngExt};

use super::player::{Player, Seat};
use super::purpose::Purpose;
use super::rule_set::{First, RuleSet};
use super::variant::{State, Variant};
use crate::name::Name;
use crate::nim::{Last, ParseError, Sizes, Stuck, Taking, Unplayable};

/// The rule options of a command. Each overrides the rule set.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleOptions {
    pub rule_set: Option<Name>,
    pub min: Option<u64>,
    pub max: Option<u64>,
    pub sizes: Option<Sizes>,
    pub takes: Option<Taking>,
    pub last: Option<Last>,
    pub stuck: Option<Stuck>,
    pub first: Option<First>,
}

/// Why a game is practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    DirectMessage,
    UnrankedRules,
    ChangedRules,
    SmallPiles,
    ChosenRobo,
    Crowd,
    Coached,
    SetPosition,
    PairCap,
    UnrankedChannel,
    Banned,
}

impl Practice {
    /// Whether it comes of where or by whom the game is played, and so may not hold for the next.
    fn is_passing(self) -> bool {
        matches!(self, Self::DirectMessage | Self::PairCap | Self::UnrankedChannel | Self::Banned)
    }
}

/// What is played, and whether it is ranked. It holds the rules themselves, so it outlives any
/// change to their set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The rule set's name, unless options made it a different game.
    pub name: Option<Name>,
    pub rules: Variant,
    pub sizes: Sizes,
    pub first: First,
    /// `None` for a ranked game.
    pub practice: Option<Practice>,
}

impl Setup {
    pub fn new(name: Name, set: &RuleSet, options: &RuleOptions) -> Result<Self, ParseError> {
        let rules = Variant {
            takes: options.takes.unwrap_or(set.rules.takes),
            last: options.last.unwrap_or(set.rules.last),
            stuck: options.stuck.unwrap_or(set.rules.stuck),
        };
        let sizes = match &options.sizes {
            Some(sizes) => sizes.clone(),
            None => set.sizes.bounded(options.min, options.max)?,
        };
        let first = options.first.unwrap_or(set.first);
        let same_game = rules == set.rules && (options.sizes.is_none() || sizes == set.sizes);
        let practice = if same_game && first == set.first {
            why_unranked(set, &sizes)
        } else {
            Some(Practice::ChangedRules)
        };
        Ok(Self { name: same_game.then_some(name), rules, sizes, first, practice })
    }

    /// These terms for another game, judged afresh against `set`, their rule set as it is now.
    pub fn again(&self, set: Option<&RuleSet>) -> Self {
        let (first, practice) = match (self.practice.filter(|why| !why.is_passing()), set) {
            (None, Some(set)) if set.rules == self.rules => {
                (set.first, why_unranked(set, &self.sizes))
            }
            (reason, _) => (self.first, reason.or(Some(Practice::UnrankedRules))),
        };
        // A saved set's name is its author's own text, and anyone may be playing again.
        Self { name: set.and(self.name.clone()), first, practice, ..self.clone() }
    }

    /// Practice from one known state.
    pub fn at(state: &State, first: First) -> Self {
        let (sizes, practice) = (state.position().into(), Some(Practice::SetPosition));
        Self { name: None, rules: Variant::of(state), sizes, first, practice }
    }

    /// Makes the game practice if it is not already.
    pub fn demote(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
    }

    pub fn deal(&self, rng: &mut impl Rng) -> Result<Deal, Unplayable> {
        let start = self.rules.start(self.sizes.deal(rng))?;
        let first = match self.first {
            First::Coin if rng.random() => Seat::Home,
            First::Me => Seat::Home,
            First::Coin | First::Opponent => Seat::Away,
        };
        Ok(Deal { start, first })
    }
}

/// All that is agreed before a game is dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub purpose: Purpose,
    pub setup: Setup,
    pub players: [Player; 2],
    /// Whether only its player sees its boards.
    pub is_private: bool,
    pub conditions: Conditions,
}

/// What a game takes from the place where it is dealt. A later setting changes none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conditions {
    /// Whether the bot may post there unasked. If not, each move of a duel calls the other player.
    pub can_post: bool,
    pub allows_hints: bool,
    /// Whether every board carries its picture.
    pub has_pictures: bool,
    /// A duel's time for each turn. `None` leaves it to the host's settings of the moment.
    pub turn: Option<Duration>,
}

/// What chance decides before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub start: State,
    pub first: Seat,
}

fn why_unranked(set: &RuleSet, sizes: &Sizes) -> Option<Practice> {
    match (set.sizes.ranges(), sizes.ranges()) {
        _ if !set.ranked => Some(Practice::UnrankedRules),
        ([own], [asked]) => (asked.start() < own.start()).then_some(Practice::SmallPiles),
        (own, asked) => (own != asked).then_some(Practice::ChangedRules),
    }
}
