//! What may be taken, as a phrase that can follow "take".

use crate::language::say;
use crate::nim::{Family, Position, Rules, Takes};
use crate::view::style::Style;

/// What the player to move may take: `1 to 15`, `any number from one pile`.
pub(crate) fn allowed(style: Style, rules: Rules, position: &Position) -> String {
    match position.piles() {
        &[size] => from_a_pile_of(style, rules.takes, size),
        several => in_any_move(style, rules.takes, several.len()),
    }
}

/// What autocompletion says of a value of the option `takes`.
pub(crate) fn suggestion(style: Style, takes: Takes) -> String {
    say!(style, "take-prompt", amount = in_any_move(style, takes, 1))
}

/// The rule itself: `1 to half of the pile`, `1, 3 or 4 from one pile`.
pub(super) fn in_any_move(style: Style, takes: Takes, piles: usize) -> String {
    match (takes.family(), piles) {
        (Family::Half, 1) => say!(style, "amount-half"),
        (Family::Half, _) => say!(style, "amount-half-of-one-pile"),
        (Family::Any, 1) => say!(style, "amount-any"),
        (Family::Any, _) => say!(style, "amount-any-from-one-pile"),
        (Family::Cap(_) | Family::Set, 1) => from_a_pile_of(style, takes, u64::MAX),
        (Family::Cap(_) | Family::Set, _) => {
            say!(style, "amount-from-one-pile", counts = from_a_pile_of(style, takes, u64::MAX))
        }
    }
}

/// The counts that a pile of this size allows: `1 to 15`, `1, 3 or 4`.
pub(super) fn from_a_pile_of(style: Style, takes: Takes, size: u64) -> String {
    match (takes.family(), takes.choices(size)) {
        (_, 0) => say!(style, "amount-nothing"),
        (Family::Set, _) => {
            let members: Vec<u64> = takes.members().filter(|&count| count <= size).collect();
            match members[..] {
                [least, _, _, .., most] if most - least + 1 == members.len() as u64 => {
                    say!(style, "range", least, most)
                }
                _ => style.language.or_list(members),
            }
        }
        (_, most @ 3..) => say!(style, "range", least = 1, most),
        (_, most) => style.language.or_list(1..=most),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn a_long_run_of_takes_is_not_spelt_out() {
        let style = Style::plain(Language::English);
        let said = |takes: &str, size| from_a_pile_of(style, takes.parse().unwrap(), size);
        assert_eq!([said("2-25", 99), said("2-25", 5)], ["2 to 25", "2 to 5"]);
        assert_eq!([said("2-25", 4), said("2,3,4,6", 9)], ["2, 3 or 4", "2, 3, 4 or 6"]);
    }
}
