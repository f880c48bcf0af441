//! Any variant's rules in words.

use crate::domain::Variant;
use crate::nim::{Sizes, Takes};
use crate::view::style::Style;
use crate::view::variant::subtraction;

/// The rules in a sentence or two.
pub(crate) fn in_words(style: Style, variant: Variant, piles: usize) -> String {
    match variant {
        Variant::Subtraction(rules) => subtraction::rules::in_words(style, rules, piles),
    }
}

/// The rules for `/nim help`.
pub(crate) fn for_a_newcomer(style: Style, variant: Variant, piles: usize) -> String {
    match variant {
        Variant::Subtraction(rules) => subtraction::rules::for_a_newcomer(style, rules, piles),
    }
}

/// The piles that are dealt, then the rules.
pub(crate) fn with_sizes(style: Style, variant: Variant, sizes: &Sizes) -> String {
    match variant {
        Variant::Subtraction(rules) => subtraction::rules::with_sizes(style, rules, sizes),
    }
}

/// The rules in a few words, for a list.
pub(crate) fn in_brief(style: Style, variant: Variant, sizes: &Sizes) -> String {
    match variant {
        Variant::Subtraction(rules) => subtraction::rules::in_brief(style, rules, sizes),
    }
}

/// What autocompletion says of a value of the option `takes`.
pub(crate) fn suggestion(style: Style, takes: Takes) -> String {
    subtraction::takes::suggestion(style, takes)
}
