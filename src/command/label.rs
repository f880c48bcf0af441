//! Autocompletion's labels, read as their values.
//!
//! Discord's client sends the label in place of the value after a paste or a change of channel.
//! A label is the value, a colon and some words about it, which may have been cut short.

use crate::name::{Name, one_line};

/// The value in any label but a rule set's. None of those holds a colon.
pub(crate) fn unlabelled(text: &str) -> &str {
    let label = text.split_once(": ").filter(|(_, about)| about.contains(char::is_alphabetic));
    label.map_or(text, |(value, _)| value)
}

/// The name in a rule set's label. A name may hold a colon, but is shorter than any label.
pub(super) fn unlabelled_name(text: &str) -> &str {
    let label = text.rsplit_once(": ").filter(|_| is_longer_than_a_name(text));
    label.map_or(text, |(name, _)| name)
}

pub(crate) fn is_longer_than_a_name(text: &str) -> bool {
    one_line(text).trim().chars().count() > Name::MAX_CHARS
}
