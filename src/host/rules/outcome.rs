//! What comes of the commands on rule sets.

use crate::domain::RuleSet;
use crate::name::Name;

/// What has been done with a rule set, or is to be shown of some.
#[derive(Debug)]
pub(crate) enum RulesOutcome {
    Saved(NamedRules),
    Shown(NamedRules),
    /// With the page that was asked for. How many sets fit on one depends on their words.
    Listed {
        sets: Vec<NamedRules>,
        page: u64,
    },
    Deleted(Name),
}

/// A rule set that somebody can play, under its name.
#[derive(Clone, Debug)]
pub(crate) struct NamedRules {
    pub name: Name,
    pub set: RuleSet,
    pub built_in: bool,
}

/// Why a rule set was not found, saved or deleted.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RulesRefusal {
    NoSuchRules(Name),
    RulesNameTaken { name: Name, built_in: bool },
    BuiltInRules(Name),
    TooManyRuleSets(u64),
}
