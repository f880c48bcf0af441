//! A move as people type it.

use super::bad_input::BadInput;
use crate::domain::TypedMove;
use crate::nim::{MAX_PILES, parse_number};

const BEFORE_A_COUNT: &str = "take takes taking took remove pick grab";
const BEFORE_A_PILE: &str = "from pile heap row stack";
const FILLERS: &str = "i i'll i’ll will please the away up out off of in number marble marbles \
    stone stones match matches stick sticks counter counters coin coins token tokens";
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";
const ORDINALS: &str =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

/// Reads `5`, `2 from 3`, `take two marbles from the 3rd heap`, `row 3, remove 2` and the like.
pub(crate) fn read_move(text: &str) -> Result<TypedMove, BadInput> {
    let (count, pile) = count_and_pile(text.to_lowercase().trim_end().trim_end_matches('!'));
    match (parse_number(&count), pile) {
        (Ok(count), pile) => {
            Ok(TypedMove { count, pile: pile.as_deref().map(parse_number).transpose()? })
        }
        (Err(error), None) => Err(halves(&count).and_then(two_numbers).unwrap_or(error.into())),
        (Err(error), Some(pile)) if count.trim().is_empty() => {
            let swapped = halves(&pile).map(|(pile, count)| (count, pile));
            Err(swapped.and_then(two_numbers).unwrap_or(error.into()))
        }
        (Err(error), Some(_)) => Err(error.into()),
    }
}

/// Sorts the text into its two parts. What is no known word stays, for its part to be refused.
fn count_and_pile(text: &str) -> (String, Option<String>) {
    let (mut count, mut pile, mut is_of_pile) = (String::new(), None, false);
    let is_in_word = |c: &char| c.is_alphabetic() || "'’".contains(*c);
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| is_in_word(a) == is_in_word(b));
    let mut runs = runs.map(String::from_iter).peekable();
    while let Some(run) = runs.next() {
        let place_in = |words: &str| words.split(' ').position(|word| word == run);
        let is_in = |words: &str| place_in(words).is_some();
        let is_an_ending = |next: &String| ORDINAL_ENDINGS.contains(&next.as_str());
        let is_an_ordinal = runs.next_if(is_an_ending).is_some() || is_in(ORDINALS);
        is_of_pile = is_in(BEFORE_A_PILE) || is_an_ordinal || is_of_pile && !is_in(BEFORE_A_COUNT);
        let is_idle = [BEFORE_A_COUNT, BEFORE_A_PILE, FILLERS].into_iter().any(is_in);
        let part = if is_of_pile { pile.get_or_insert_default() } else { &mut count };
        let plain = match place_in(NUMBERS).or(place_in(ORDINALS)) {
            Some(place) => format!(" {} ", place + 1),
            None if is_idle => " ".into(),
            None if is_an_ordinal => run + " ",
            None => run,
        };
        part.push_str(&plain);
    }
    (count, pile.map(|pile: String| pile.replace(['#', ':'], " ")))
}

fn halves(text: &str) -> Option<(&str, &str)> {
    text.trim().split_once([' ', ',', ';'])
}

/// Other games put the pile first, so `2 3` is never guessed at.
fn two_numbers((count, pile): (&str, &str)) -> Option<BadInput> {
    // The second part of `1,005` is no pile.
    let pile = Some(pile).filter(|pile| !pile.starts_with('0'))?;
    let (count, pile) = (parse_number(count).ok()?, parse_number(pile).ok()?);
    let could_be_a_pile = (1..=MAX_PILES as u64).contains(&pile);
    could_be_a_pile.then_some(BadInput::TwoNumbers { count, pile })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_read_as_people_type_it() {
        for text in
            ["3", "take 3 marbles", "Remove three stones!", "I'll take 3, please", "3marbles"]
        {
            assert_eq!(read_move(text), Ok(TypedMove { count: 3, pile: None }), "{text}");
        }
        for text in [
            "3 from 2",
            "3from2",
            "3 pile 2",
            "3 from row 2",
            "3 from heap 2",
            "3 from pile #2",
            "take 3 marbles out of Pile 2.",
            "three from the second heap",
            "3 from the 2nd row",
            "row 2, take 3",
            "2nd pile take 3",
            "pile 2: take 3",
            "from pile two remove 3 matches",
        ] {
            assert_eq!(read_move(text), Ok(TypedMove { count: 3, pile: Some(2) }), "{text}");
        }
    }

    #[test]
    fn what_could_be_another_move_is_refused() {
        for text in [
            "3 marbles 4",
            "2 of 3",
            "twenty one",
            "one hundred",
            "take 2nd",
            "pile 2",
            "pile 2 3",
            "2nd pile 3",
            "3 from 1st2",
            "3 from",
            "3 from 2 from 1",
            "take 1 from 2 take 3",
            "3 from the last pile",
            "do not take 3",
            "-3 from 2",
            "1,000 marbles",
        ] {
            assert!(read_move(text).is_err(), "{text}");
        }
    }
}
