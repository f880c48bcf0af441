//! A move as a person gives it, before it meets a position.

use super::bad_input::BadInput;
use super::button::Stamp;
use crate::nim::{Move, parse_number};

/// How many marbles a person asks to take, and from which pile if they say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub count: u64,
    /// From 1.
    pub pile: Option<u64>,
    /// The board that it was made on, unless it was typed as a command.
    pub stamp: Option<Stamp>,
}

impl Take {
    pub fn pressed(stamp: Stamp, take: Move) -> Self {
        Self { count: take.count, pile: Some(take.pile as u64 + 1), stamp: Some(stamp) }
    }

    /// Reads `5`, `2 from 3`, `2 from pile 3` or `2 pile 3`.
    pub fn parse(text: &str, stamp: Option<Stamp>) -> Result<Self, BadInput> {
        let text = text.to_lowercase();
        let (count, pile) = match text.split_once("from").or_else(|| text.split_once("pile")) {
            Some((count, pile)) => (count, Some(pile.trim().trim_start_matches("pile"))),
            None => (text.as_str(), None),
        };
        Ok(Self { count: parse_number(count)?, pile: pile.map(parse_number).transpose()?, stamp })
    }
}
