//! The two rules that say how a game ends.

use std::str::FromStr;

use super::lexer;
use super::outcome::Outcome;
use super::parse_error::{Fault, ParseError};

/// The fate of whoever takes the last marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Last {
    /// They lose: misère play.
    Loses,
    /// They win: normal play.
    Wins,
}

/// What happens if marbles remain and nobody can move. See
/// [`Takes::can_get_stuck`](super::Takes::can_get_stuck).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Stuck {
    /// The last move made counts as taking the last marble.
    LastMove,
    /// The game is drawn.
    Draw,
}

impl Last {
    /// The result for the opponent of whoever took the last marble.
    pub(super) fn for_next_player(self) -> Outcome {
        match self {
            Self::Loses => Outcome::Win,
            Self::Wins => Outcome::Loss,
        }
    }
}

impl FromStr for Last {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = lexer::keyword(text);
        match word.trim_start_matches("last").trim_start_matches("marble") {
            "loses" | "lose" | "loss" | "losing" | "misere" | "misère" => Ok(Self::Loses),
            "wins" | "win" | "winning" | "normal" => Ok(Self::Wins),
            _ => Err(ParseError::new(text, Fault::UnknownLast)),
        }
    }
}

impl FromStr for Stuck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match lexer::keyword(text).as_str() {
            "lastmove" | "last" => Ok(Self::LastMove),
            "draw" | "draws" | "drawn" | "tie" => Ok(Self::Draw),
            _ => Err(ParseError::new(text, Fault::UnknownStuck)),
        }
    }
}
