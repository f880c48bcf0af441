//! All that the option `takes` can say: some counts, or the name of a game with moves of its own.

use std::fmt;
use std::str::FromStr;

use super::lexer;
use super::notation::Reader;
use super::parse_error::{Flaw, Notation, ParseError};
use super::takes::Takes;

/// How the names that take no number begin.
const NAMES: [&str; 5] = ["square", "prime", "power", "wythoff", "kayles"];

/// How marbles are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taking {
    Subtraction(Takes),
    /// With the most that the next move may take, in a game under way.
    Fibonacci(Option<u64>),
    Wythoff,
    Kayles,
}

impl FromStr for Taking {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = lexer::keyword(text);
        match word.trim_end_matches("nim").trim_end_matches("game") {
            "fibonacci" => Ok(Self::Fibonacci(None)),
            "wythoff" | "wythoffs" => Ok(Self::Wythoff),
            "kayles" => Ok(Self::Kayles),
            _ if word.starts_with("fibonacci") => {
                fibonacci_limit(text).map(Some).map(Self::Fibonacci)
            }
            // Quoting only the name would call a right form wrong.
            _ if NAMES.iter().any(|name| word.starts_with(name)) => text
                .parse()
                .map(Self::Subtraction)
                .map_err(|_| Notation::Takes.refuse(text.trim(), Flaw::NotUnderstood)),
            _ => text.parse().map(Self::Subtraction),
        }
    }
}

fn fibonacci_limit(text: &str) -> Result<u64, ParseError> {
    let mut reader = Reader::new(text, Notation::Fibonacci)?;
    reader.skip_any(&["fibonacci nim", "fibonacci :", "fibonacci"]);
    match reader.items()?.as_slice() {
        [only] if only.is_number => Some(*only.range.end())
            .filter(|&limit| limit > 0)
            .ok_or_else(|| Notation::Fibonacci.refuse(only.text, Flaw::TakesNothing)),
        _ => Err(Notation::Fibonacci.refuse(text, Flaw::SeveralNumbers)),
    }
}

impl fmt::Display for Taking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Subtraction(takes) => takes.fmt(f),
            Self::Fibonacci(None) => f.write_str("fibonacci"),
            Self::Fibonacci(Some(limit)) => write!(f, "fibonacci {limit}"),
            Self::Wythoff => f.write_str("wythoff"),
            Self::Kayles => f.write_str("kayles"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_named_as_people_type_it() {
        for (canonical, spellings) in [
            ("fibonacci", ["Fibonacci Nim", " FIBONACCI ", "ｆｉｂｏｎａｃｃｉ"]),
            ("fibonacci 8", ["Fibonacci (8)", "fibonacci8", "fibonacci: 8"]),
            ("wythoff", ["Wythoff’s game", "Wythoff's", "wythoff nim"]),
            ("kayles", ["Kayles", "“kayles”", "kayles."]),
            ("squares", ["Subtract-a-square", "square", "Square numbers"]),
        ] {
            for text in spellings.into_iter().chain([canonical]) {
                assert_eq!(text.parse::<Taking>().unwrap().to_string(), canonical, "{text}");
            }
        }
    }

    #[test]
    fn a_name_with_more_after_it_is_quoted_whole() {
        for text in ["powers of 3", "squares 8", "kayles 5"] {
            let error = text.parse::<Taking>().unwrap_err().to_string();
            assert!(error.starts_with(&format!("“{text}” is not understood")), "{error}");
        }
    }

    #[test]
    fn a_bad_limit_is_refused_with_the_right_form() {
        for limit in ["0", "1-8", "3 5", "-8", "eight", "2.5", "1000000000000001"] {
            let error = format!("fibonacci {limit}").parse::<Taking>().unwrap_err().to_string();
            assert!(error.contains(limit) && error.contains("“fibonacci 8”"), "{error}");
        }
    }
}
