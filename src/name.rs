//! Names that people choose, for themselves and for their things.

use crate::id::UserId;
use crate::nim;

pub(crate) const ROBO_NAME: &str = "ROBO COMPUTER";
/// How the lines that scripts follow begin, in lower case.
const OWN_OPENINGS: [&str; 6] =
    ["pile:", "piles:", "game over:", "your turn,", "best move:", "a former player"];

/// One short line of somebody's own text.
///
/// It has no `Display`, so that it cannot slip into a message without being escaped.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "String")]
pub(crate) struct Name(Box<str>);

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl Name {
    /// As long as a Discord nickname can be.
    pub const MAX_CHARS: usize = 32;

    pub fn new(text: &str) -> Self {
        let name: String = one_line(text).trim().chars().take(Self::MAX_CHARS).collect();
        Self(name.trim_end().into())
    }

    /// What to call a person: their chosen name, unless it is blank or would mislead.
    pub fn chosen_or(chosen: &str, username: &str) -> Self {
        let name = Self::new(chosen);
        if name.is_blank() || name.poses_as_the_bot() { Self::new(username) } else { name }
    }

    pub fn as_typed(&self) -> &str {
        &self.0
    }

    /// The form in which names are compared.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }

    pub fn is_blank(&self) -> bool {
        self.0.chars().all(|c| c.is_whitespace() || is_invisible(c))
    }

    /// Whether a line that began with this name could pass for ROBO's move or the bot's own words.
    pub fn poses_as_the_bot(&self) -> bool {
        let key = self.key().replace(is_invisible, "");
        let letters: String =
            key.chars().map(look_alike).filter(char::is_ascii_alphabetic).collect();
        letters.starts_with("robocomputer")
            || OWN_OPENINGS.iter().any(|opening| key.trim_start().starts_with(opening))
    }
}

/// Somebody who plays, by their latest name in the server at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub id: UserId,
    pub name: Name,
}

/// `text` without whatever would break its line, steer a terminal or reverse the words after it.
pub(crate) fn one_line(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if matches!(c, '\t' | '\n' | '\u{2028}' | '\u{2029}') { ' ' } else { c })
        .filter(|&c| !c.is_control() && !reorders(c))
        .collect()
}

/// `text` on one line of at most `most` characters, with an ellipsis where it was cut.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    let line = one_line(text);
    if line.chars().count() <= most {
        return line;
    }
    line.chars().take(most - 1).chain(['…']).collect()
}

/// Somebody's text in quotation marks, for an error message.
pub(crate) fn quoted(text: &str) -> String {
    format!("“{}”", clipped(text, 40))
}

/// The marks that come with pasted text, and the blanks that pass for letters.
fn is_invisible(c: char) -> bool {
    nim::is_invisible(c) || matches!(c, '\u{2800}' | '\u{3164}')
}

/// The Latin letter that a lower-case Cyrillic, Greek or full-width one passes for.
fn look_alike(c: char) -> char {
    match c {
        '0' | 'о' | 'ο' => 'o',
        'в' | 'β' => 'b',
        'с' => 'c',
        'е' | 'ε' => 'e',
        'м' | 'μ' => 'm',
        'р' | 'ρ' => 'p',
        'т' | 'τ' => 't',
        'ａ'..='ｚ' => char::from(b'a' + (u32::from(c) - u32::from('ａ')) as u8),
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_harmless_line() {
        assert_eq!(Name::new(" a\nb\u{1b}[2J\0\u{202E}c ").as_typed(), "a b[2Jc");
        assert_eq!(Name::new(&"é".repeat(99)).as_typed(), "é".repeat(32));
    }

    #[test]
    fn an_impostor_or_a_blank_is_shown_by_username() {
        for chosen in [
            "ROBO COMPUTER",
            "robo_computer",
            "R0BО  Computer",
            "ＲＯＢＯ COMPUTER",
            "\u{200B}Pile: 3",
            "ROBO COMPUTER takes 9.",
            "Your turn, bob",
            "\u{3164}",
        ] {
            assert_eq!(Name::chosen_or(chosen, "mallory").as_typed(), "mallory", "{chosen}");
        }
        assert_eq!(Name::chosen_or("Robo Fan", "fan").as_typed(), "Robo Fan");
    }
}
