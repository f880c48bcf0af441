//! What a person is told when their text cannot be read.

use std::fmt::Display;

use super::lexer::is_invisible;

/// The most characters of someone's text that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// Text or numbers that do not describe what was asked for.
///
/// It displays as a plain sentence or two, fit to show to whoever typed the text: the part at
/// fault, what is wrong with it, and a right form. The quoted part is theirs, so escape the
/// message wherever markup has meaning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    message: String,
}

impl ParseError {
    /// An error whose first sentence has the quoted `part` as its subject.
    pub(super) fn about(part: &str, complaint: impl Display) -> Self {
        Self { message: format!("{} {complaint}", quote(part)) }
    }

    /// An error with no part to quote.
    pub(super) fn saying(message: impl Display) -> Self {
        Self { message: message.to_string() }
    }
}

/// Puts text in quotation marks, as one short line with nothing hidden in it.
pub(super) fn quote(text: &str) -> String {
    let mut shown = text.trim().chars().filter_map(|c| match c {
        '`' => Some('\''),
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() || is_invisible(c) => None,
        _ => Some(c),
    });
    let start: String = shown.by_ref().take(LONGEST_QUOTE).collect();
    let ellipsis = if shown.next().is_some() { "…" } else { "" };
    format!("“{start}{ellipsis}”")
}
