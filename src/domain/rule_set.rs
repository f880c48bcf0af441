//! A named way to play, built in or saved by a person.

use super::recipe::Recipe;

/// The name of the rule set that is played when none is named.
pub(crate) const HOUSE_RULES: &str = "marbles";

/// The built-in names that always mean the built-in sets, which a host can only adjust.
const RESERVED_RULES: [&str; 5] = [HOUSE_RULES, "twenty-one", "classic", "marienbad", "chips"];

/// The built-in names that give way to a host's or a person's own set, since those may be older.
pub(crate) const YIELDING_RULES: [&str; 7] =
    ["powers", "squares", "primes", "fibonacci", "wythoff", "kayles", "shuffle"];

/// Where a rule set comes among those that a winner is offered. A host's own come last.
pub(crate) fn place_to_beat(name: &str) -> usize {
    RESERVED_RULES.iter().chain(&YIELDING_RULES).take_while(|&&built_in| built_in != name).count()
}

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
    pub recipe: Recipe,
    pub first: First,
    pub ranked: bool,
}
