//! The best move and why, in the terms of any variant.

use crate::domain::{Advice, State};
use crate::picture::Picture;
use crate::view::style::Style;
use crate::view::variant::piles;
use crate::view::variant::subtraction::{explanation, moves, nim_sum, rules};

/// The position in bold, and then its rules.
pub(crate) fn problem(style: Style, advice: &Advice) -> Vec<String> {
    match advice {
        Advice::NimSum(working) => vec![
            style.bold(&piles::position(style, &working.position)),
            rules::in_words(style, working.rules, working.position.piles().len()),
        ],
    }
}

/// `Best move: take 4` or `No winning move`.
pub(crate) fn verdict(style: Style, advice: &Advice) -> String {
    match advice {
        Advice::NimSum(working) => moves::verdict(style, working),
    }
}

/// The lines of the simplest method that works.
pub(crate) fn for_a_hint(style: Style, advice: &Advice) -> Vec<String> {
    match advice {
        Advice::NimSum(working) => explanation::for_a_hint(style, working),
    }
}

/// The lines of every method that works.
pub(crate) fn in_full(style: Style, advice: &Advice) -> Vec<String> {
    match advice {
        Advice::NimSum(working) => explanation::in_full(style, working),
    }
}

/// The reason in one line.
pub(crate) fn in_brief(style: Style, advice: &Advice) -> String {
    match advice {
        Advice::NimSum(working) => explanation::in_brief(style, working),
    }
}

/// The working as a picture, with its alt text.
pub(crate) fn picture(style: Style, advice: &Advice) -> (Picture, String) {
    match advice {
        Advice::NimSum(working) => nim_sum::picture(style, working),
    }
}

/// Whether the game is lost, but there is a choice of move and so some hope of a slip.
pub(crate) fn is_worth_stalling(advice: &Advice) -> bool {
    match advice {
        Advice::NimSum(working) => explanation::is_worth_stalling(working),
    }
}

/// The sizes that it is safe to leave in a game from `start`, if its rules have such a list.
pub(crate) fn safe_sizes(start: &State) -> Vec<u64> {
    match start {
        State::Subtraction(piles) => explanation::safe_sizes(piles.rules(), piles.position()),
    }
}
