//! Rules and sizes that make no game together.

use std::fmt;

use super::limits::SEARCH_LIMIT;
use crate::language::{Language, say};

/// Why some rules cannot be played on some sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// The smallest deal has no legal move.
    NoMove,
    /// The rules need a search, and the piles are past [`SEARCH_LIMIT`].
    TooLarge,
}

impl Unplayable {
    /// What is wrong and what to do, in plain text.
    pub(crate) fn in_words(self, language: Language) -> String {
        match self {
            Self::NoMove => say!(language, "unplayable-no-move"),
            Self::TooLarge => say!(language, "unplayable-too-large", most = SEARCH_LIMIT),
        }
    }
}

impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Language::English))
    }
}
