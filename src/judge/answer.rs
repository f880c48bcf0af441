//! Finds the move at the end of a line that a program printed.

use crate::nim::Move;

/// A move, legal or not.
#[derive(Debug)]
pub(crate) struct Answer {
    pub printed: String,
    /// The whole line, if there is more to it. A prompt can be mistaken for the answer.
    pub line: Option<String>,
    /// From 0. `None` for one that no game has, such as pile 0.
    pub pile: Option<usize>,
    /// `None` for such as `-1` or `2.5`.
    count: Option<u64>,
}

impl Answer {
    /// With several `piles` a bare number is no move, so a program may print the position first.
    pub(super) fn ending(line: &str, piles: usize) -> Option<Self> {
        let text = line.trim().to_lowercase();
        let (before, last) = split_off_number(&text)?;
        let before_pile = before.trim_end().trim_end_matches("pile").trim_end();
        let counted =
            before_pile.strip_suffix("from").and_then(|it| split_off_number(it.trim_end()));
        let (prompt, count, pile) = match counted {
            Some((prompt, count)) => (prompt, count, last),
            None if piles == 1 => (before, last, "1"),
            None => return None,
        };
        Some(Self {
            printed: text[prompt.len()..].to_owned(),
            line: (!prompt.is_empty()).then(|| line.trim().to_owned()),
            pile: whole(pile).and_then(|pile| usize::try_from(pile.checked_sub(1)?).ok()),
            count: whole(count),
        })
    }

    pub(super) fn as_a_move(&self) -> Option<Move> {
        Some(Move { pile: self.pile?, count: self.count? })
    }
}

/// A prompt that ends no line may run straight into the number.
fn split_off_number(text: &str) -> Option<(&str, &str)> {
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = text[before.len()..].trim_start_matches('.');
    let before = text.strip_suffix(number).filter(|_| number.ends_with(|c| c != '.'))?;
    Some(text.split_at(before.strip_suffix('-').unwrap_or(before).len()))
}

/// Python's `/` and Java's `Math.pow` print a whole number as `3.0`.
fn whole(number: &str) -> Option<u64> {
    number.strip_suffix(".0").unwrap_or(number).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_read_from_the_end_of_a_line() {
        for (line, piles, pile, count) in [
            ("5\r\n", 1, 0, 5),
            ("Pile (10-99)? I take 5 ", 1, 0, 5),
            ("Size:5", 1, 0, 5),
            ("Thinking...5", 1, 0, 5),
            ("3.0", 1, 0, 3),
            ("2 from 1", 1, 0, 2),
            ("2 from 3", 3, 2, 2),
            ("Piles 3 5 7: take 12  FROM Pile 3", 3, 2, 12),
        ] {
            let take = Answer::ending(line, piles).and_then(|it| it.as_a_move());
            assert_eq!(take, Some(Move { pile, count }), "{line}");
        }
    }

    #[test]
    fn a_move_that_no_game_has_is_still_the_answer() {
        for printed in ["-1", "2.5", "1 from 0", "99999999999999999999"] {
            let answer = Answer::ending(&format!("İ take {printed}"), 1).unwrap();
            assert_eq!((&*answer.printed, answer.as_a_move()), (printed, None));
        }
    }

    #[test]
    fn other_lines_are_passed_over() {
        for (line, piles) in [
            ("", 1),
            ("There are 10.", 1),
            ("5 marbles", 1),
            ("...", 1),
            ("3 5 7", 3),
            ("from 3", 3),
        ] {
            assert!(Answer::ending(line, piles).is_none(), "{line}");
        }
    }
}
