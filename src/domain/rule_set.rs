//! A named way to play, built in or saved by a person.

use super::variant::Variant;
use crate::nim::Sizes;

/// The name of the rule set that is played when none is named.
pub(crate) const HOUSE_RULES: &str = "marbles";

/// The order in which a winner is offered the rule sets. A host's own come after these.
pub(crate) const RULES_TO_BEAT: [&str; 5] =
    [HOUSE_RULES, "twenty-one", "classic", "marienbad", "chips"];

/// Who starts, as seen by whoever sets the game up. It is read from the `first` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum First {
    #[default]
    Coin,
    Me,
    Opponent,
}

/// Rules, with the piles that are dealt for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleSet {
    pub rules: Variant,
    pub sizes: Sizes,
    pub first: First,
    pub ranked: bool,
}
