//! Reads a list of whole numbers and ranges: the grammar that every notation shares.

use std::ops::RangeInclusive;

use super::lexer::{self, Token, TokenKind};
use super::limits::{LONGEST_TEXT, MAX_PILES};
use super::parse_error::{Fault, Flaw, Notation, ParseError, excerpt};

/// A number or a range, with the text that it was read from.
pub(super) struct Item<'a> {
    pub range: RangeInclusive<u64>,
    /// Whether it was typed as one number, which `3-3` was not.
    pub is_number: bool,
    pub text: &'a str,
}

/// Reads one whole number as people type it.
pub(crate) fn parse_number(text: &str) -> Result<u64, ParseError> {
    let mut reader = Reader::new(text, Notation::Number)?;
    reader.skip_any(&["+"]);
    match reader.items()?.as_slice() {
        [item] if item.is_number => Ok(*item.range.start()),
        _ => Err(Notation::Number.refuse(text, Flaw::SeveralNumbers)),
    }
}

/// Reads one item for each pile.
pub(super) fn parse_piles(text: &str) -> Result<Vec<Item<'_>>, ParseError> {
    let mut reader = Reader::new(text, Notation::Sizes)?;
    reader.skip_any(&["from"]);
    let items = reader.items()?;
    if items.len() > MAX_PILES {
        return Err(Notation::Sizes.refuse(text, Flaw::TooManyPiles(items.len())));
    }
    Ok(items)
}

/// A text on its way to becoming [`Item`]s.
pub(super) struct Reader<'a> {
    text: &'a str,
    notation: Notation,
    tokens: Vec<Token>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, notation: Notation) -> Result<Self, ParseError> {
        if text.len() > LONGEST_TEXT {
            return Err(notation.refuse(text, Flaw::TooLong));
        }
        let mut tokens = lexer::tokens(text);
        // At the ends, a full stop or an apostrophe is punctuation. Inside, it is part of a number.
        tokens.pop_if(|token| token.plain == ".");
        tokens.pop_if(|token| token.plain == "'");
        if notation == Notation::Takes {
            // “3 or 5” lists two takes, but as sizes it would not mean two piles.
            let alternatives = tokens.iter_mut().filter(|token| token.plain == "or");
            alternatives.for_each(|token| token.kind = TokenKind::Separator);
        }
        let mut reader = Self { text, notation, tokens };
        reader.skip_any(&["'"]);
        Ok(reader)
    }

    /// Drops the first of `phrases` that the text begins with, and says whether there was one.
    pub fn skip_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            let length = phrase.split(' ').count();
            let opening = self.tokens.iter().take(length).map(|token| token.plain.as_str());
            let found = opening.eq(phrase.split(' '));
            if found {
                self.tokens.drain(..length);
            }
            found
        })
    }

    /// Reads the rest of the text, which must hold at least one item.
    pub fn items(&self) -> Result<Vec<Item<'a>>, ParseError> {
        self.refuse_grouped_digits()?;
        self.refuse_strays()?;
        let items = self
            .tokens
            .split(|token| token.kind == TokenKind::Separator)
            .flat_map(|tokens| tokens.chunk_by(|a, b| marks_range(a) || marks_range(b)))
            .map(|tokens| self.item(tokens))
            .collect::<Result<Vec<_>, _>>()?;
        if !items.is_empty() {
            Ok(items)
        } else if self.text.trim().is_empty() {
            Err(self.notation.refuse(self.text, Flaw::Empty))
        } else {
            Err(self.notation.refuse(self.text, Flaw::NoNumber))
        }
    }

    fn item(&self, tokens: &[Token]) -> Result<Item<'a>, ParseError> {
        use TokenKind::{Dash, Number, To};

        let text = self.typed(tokens);
        let refuse = |flaw| Err(self.notation.refuse(text, flaw));
        let kinds: Vec<TokenKind> = tokens.iter().map(|token| token.kind).collect();
        let (low, high) = match kinds.as_slice() {
            [Number] => (&tokens[0], &tokens[0]),
            [Number, Dash, Number] if !tokens[1].attached && tokens[2].attached => {
                return Err(range_or_negative(text, &tokens[0].plain, &tokens[2].plain));
            }
            [Number, Dash | To, Number] => (&tokens[0], &tokens[2]),
            [Dash, Number, ..] | [Number, Dash | To, Dash, Number] => {
                return refuse(Flaw::Negative);
            }
            [Number, _, Number, _, Number, ..] => return refuse(Flaw::TooManyEnds),
            _ => return refuse(Flaw::IncompleteRange),
        };
        let (low, high) = (self.number(low)?, self.number(high)?);
        if low > high && self.notation != Notation::Number {
            return Err(ParseError::new(text, Fault::Backwards { low: high, high: low }));
        }
        Ok(Item { range: low..=high, is_number: tokens.len() == 1, text })
    }

    fn number(&self, token: &Token) -> Result<u64, ParseError> {
        let number = token.plain.parse().ok().filter(|&n| n <= self.notation.largest());
        number.ok_or_else(|| self.notation.refuse(&self.text[token.span.clone()], Flaw::TooLarge))
    }

    /// Refuses words and signs that have no place in a list, quoting all that touches them.
    fn refuse_strays(&self) -> Result<(), ParseError> {
        let touch = |a: &Token, b: &Token| {
            b.attached && a.kind != TokenKind::Separator && b.kind != TokenKind::Separator
        };
        let mut words = self.tokens.chunk_by(touch);
        let Some(word) = words.find(|word| word.iter().any(|token| token.kind == TokenKind::Other))
        else {
            return Ok(());
        };
        let is_fraction = word
            .windows(2)
            .any(|pair| matches!(&*pair[0].plain, "." | "/") && pair[1].kind == TokenKind::Number);
        let flaw = if is_fraction { Flaw::Fraction } else { Flaw::NotUnderstood };
        Err(self.notation.refuse(self.typed(word), flaw))
    }

    /// Refuses what may be one number with its thousands marked, such as `1,000` or `1 000`.
    fn refuse_grouped_digits(&self) -> Result<(), ParseError> {
        let numbers: Vec<&Token> =
            self.tokens.iter().filter(|token| token.kind == TokenKind::Number).collect();
        for mark in [',', '.', ' '] {
            for list in numbers.chunk_by(|a, b| self.mark_between(a, b) == Some(mark)) {
                for groups in list.chunk_by(|_, next| next.plain.len() == 3) {
                    let [head, tail @ ..] = groups else { continue };
                    if tail.is_empty() || head.plain.starts_with('0') {
                        continue;
                    }
                    // Nobody pads an item of a list with zeros. Without those, “100 200”,
                    // “5,10,100” and “1-100,100-200” are all plainly lists.
                    let is_padded = tail.iter().any(|group| group.plain.starts_with('0'));
                    let stands_alone = mark != ' '
                        && head.plain.len() <= 3
                        && groups.len() == list.len()
                        && !self.joins_two_ranges(groups)
                        && !self.is_a_set_of_two();
                    if is_padded || stands_alone {
                        return Err(self.grouped_digits(groups, mark));
                    }
                }
            }
        }
        Ok(())
    }

    /// The character between two tokens, if there is just one.
    fn mark_between(&self, before: &Token, after: &Token) -> Option<char> {
        let mut between = self.text[before.span.end..after.span.start].chars();
        match (between.next()?, between.next()) {
            // Typesetters use these no-break and thin spaces where others use a comma.
            ('\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{200a}' | '\u{202f}', None) => Some(','),
            (mark, None) => Some(lexer::plain(mark)),
            _ => None,
        }
    }

    /// Such as `2,100`, which as one number would be no takes at all, unless it follows “up to”.
    fn is_a_set_of_two(&self) -> bool {
        let follows_a_word =
            |token: &Token| self.text[..token.span.start].contains(char::is_alphabetic);
        self.notation == Notation::Takes
            && matches!(&self.tokens[..], [first, _, _] if !follows_a_word(first))
    }

    fn joins_two_ranges(&self, numbers: &[&Token]) -> bool {
        let [first, last] = numbers else { return false };
        let before = self.tokens.iter().rfind(|token| token.span.end <= first.span.start);
        let after = self.tokens.iter().find(|token| token.span.start >= last.span.end);
        before.is_some_and(marks_range) && after.is_some_and(marks_range)
    }

    fn grouped_digits(&self, groups: &[&Token], mark: char) -> ParseError {
        let text = &self.text[groups[0].span.start..groups[groups.len() - 1].span.end];
        let digits = || groups.iter().map(|group| group.plain.as_str());
        let number = excerpt(&digits().collect::<String>());
        let list = excerpt(&digits().map(unpadded).collect::<Vec<_>>().join(", "));
        let fault = if mark == '.' {
            Fault::FractionOrNumber { number }
        } else if self.notation == Notation::Sizes {
            Fault::OnePileOrSeveral { number, list, piles: groups.len() }
        } else if self.notation == Notation::Takes && digits().skip(1).eq(["100"]) {
            Fault::OneTakeOrTwo { number, list }
        } else {
            Fault::OneNumberOrSeveral { number }
        };
        ParseError::new(text, fault)
    }

    /// The text that some neighbouring tokens were read from.
    fn typed(&self, tokens: &[Token]) -> &'a str {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.span.start..last.span.end])
    }
}

fn marks_range(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Dash | TokenKind::To)
}

fn unpadded(digits: &str) -> &str {
    match digits.trim_start_matches('0') {
        "" => "0",
        rest => rest,
    }
}

fn range_or_negative(text: &str, low: &str, high: &str) -> ParseError {
    let (range, list) = (excerpt(&format!("{low}-{high}")), excerpt(&format!("{low}, {high}")));
    ParseError::new(text, Fault::RangeOrNegative { range, list })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_people_type_it() {
        for text in ["12", " 12\t", "１２", "+12", "012", "(12)", "12.", "\u{feff}1\u{200b}2"] {
            assert_eq!(parse_number(text), Ok(12), "{text:?}");
        }
        assert_eq!(parse_number("0"), Ok(0));
        assert_eq!(parse_number("18446744073709551615"), Ok(u64::MAX));
    }

    #[test]
    fn each_kind_of_bad_number_has_its_own_message() {
        for (text, opening) in [
            ("", "Nothing was given."),
            ("-3", "“-3” is negative."),
            ("2.5", "“2.5” is not a whole number."),
            ("1/2", "“1/2” is not a whole number."),
            ("five", "“five” is not understood."),
            ("1,000", "“1,000” could be one number or several."),
            ("3 4", "“3 4” is more than one number."),
            ("4-3", "“4-3” is more than one number."),
            ("18446744073709551616", "“18446744073709551616” is too large"),
        ] {
            let message = parse_number(text).unwrap_err().to_string();
            assert!(message.starts_with(opening), "{text:?} gave {message}");
        }
    }
}
