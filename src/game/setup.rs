//! From what a person asked for to the terms of a game, and whether those are ranked.

use strum::{Display, EnumString};

use crate::name::Name;
use crate::nim::{Last, ParseError, Position, Rules, Sizes, Stuck, Takes};
use crate::settings::{First, RuleSet};

/// The rule options of a command. Each overrides the rule set.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleOptions {
    pub rule_set: Option<Name>,
    pub min: Option<u64>,
    pub max: Option<u64>,
    pub sizes: Option<Sizes>,
    pub takes: Option<Takes>,
    pub last: Option<Last>,
    pub stuck: Option<Stuck>,
    pub first: Option<First>,
}

/// Why a game is practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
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
}

/// The terms of a game. It holds the rules themselves, so it outlives any change to their set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The rule set's name, unless options made it a different game.
    pub name: Option<Name>,
    pub rules: Rules,
    pub sizes: Sizes,
    pub first: First,
    /// `None` for a ranked game.
    pub practice: Option<Practice>,
}

impl Setup {
    pub fn new(name: Name, set: &RuleSet, options: &RuleOptions) -> Result<Self, ParseError> {
        let rules = Rules {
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
        let (first, practice) = match (self.practice, set) {
            (None | Some(Practice::DirectMessage | Practice::PairCap), Some(set))
                if set.rules == self.rules =>
            {
                (set.first, why_unranked(set, &self.sizes))
            }
            (None | Some(Practice::DirectMessage | Practice::PairCap), _) => {
                (self.first, Some(Practice::UnrankedRules))
            }
            (reason, _) => (self.first, reason),
        };
        // A saved set's name is its author's own text, and anyone may be playing again.
        Self { name: set.and(self.name.clone()), first, practice, ..self.clone() }
    }

    /// Practice under these rules from one known position.
    pub fn at(&self, position: &Position, first: First) -> Self {
        let practice = Some(Practice::SetPosition);
        Self { name: None, rules: self.rules, sizes: position.into(), first, practice }
    }

    /// Makes the game practice if it is not already.
    pub fn demote(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
    }
}

fn why_unranked(set: &RuleSet, sizes: &Sizes) -> Option<Practice> {
    match (set.sizes.ranges(), sizes.ranges()) {
        _ if !set.ranked => Some(Practice::UnrankedRules),
        ([own], [asked]) => (asked.start() < own.start()).then_some(Practice::SmallPiles),
        (own, asked) => (own != asked).then_some(Practice::ChangedRules),
    }
}
