//! Why a take cannot be played, and what could be.

use crate::language::say;
use crate::nim::{Move, Position, Rules};
use crate::view::style::Style;
use crate::view::variant::piles;
use crate::view::variant::subtraction::{moves, takes};

/// The rules do not allow `count` from `pile`, or from any pile if none was named.
pub(crate) fn not_allowed(
    style: Style,
    rules: Rules,
    position: &Position,
    count: u64,
    pile: Option<usize>,
) -> String {
    let sizes = position.piles();
    let amount = takes::allowed(style, rules, position);
    let why = match pile {
        _ if sizes.len() == 1 => say!(style, "illegal-count", count, amount),
        None => say!(style, "illegal-count-in-every-pile", count, amount),
        Some(pile) if rules.takes.choices(sizes[pile]) == 0 => {
            say!(style, "illegal-pile", pile = pile + 1)
        }
        Some(pile) => {
            let amount = takes::from_a_pile_of(style, rules.takes, sizes[pile]);
            say!(style, "illegal-count-in-pile", count, pile = pile + 1, amount)
        }
    };
    above_position(style, &why, position)
}

/// `pile` is the number that was typed.
pub(crate) fn no_such_pile(style: Style, position: &Position, pile: u64) -> String {
    match position.piles().len() {
        1 => say!(style, "illegal-only-one-pile", pile, option = style.code("pile")),
        last => above_position(style, &say!(style, "illegal-no-such-pile", pile, last), position),
    }
}

/// No pile was named, and each of `piles` allows `count`.
pub(crate) fn which_pile(style: Style, position: &Position, count: u64, piles: &[usize]) -> String {
    let example = moves::command(style, Move { pile: piles[0], count }, position);
    let piles = style.language.or_list(piles.iter().map(|pile| pile + 1));
    above_position(style, &say!(style, "illegal-which-pile", count, piles, example), position)
}

fn above_position(style: Style, why: &str, position: &Position) -> String {
    format!("{why}\n{}", piles::position(style, position))
}
