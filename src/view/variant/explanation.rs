//! The best move and why, in the terms of any variant.

use crate::domain::{Advice, State};
use crate::language::say;
use crate::picture::Picture;
use crate::view::style::Style;
use crate::view::variant::piles;
use crate::view::variant::subtraction::{explanation, moves, nim_sum, rules, safe_sizes};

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

/// What the best move achieves, at the level of this game.
pub(crate) fn reason(style: Style, advice: &Advice) -> Option<String> {
    match advice {
        Advice::NimSum(working) => explanation::reason(style, working),
    }
}

/// The general method at work on this position, behind a spoiler.
pub(crate) fn secret_of_a_hint(style: Style, advice: &Advice) -> String {
    hidden(
        style,
        &match advice {
            Advice::NimSum(working) => explanation::secret_of_a_hint(style, working),
        },
    )
}

/// The general method for a game from `start`, behind a spoiler.
pub(crate) fn secret_of_a_game(style: Style, start: &State) -> String {
    hidden(
        style,
        &match start {
            State::Subtraction(piles) => explanation::secret_of_a_game(style, piles),
        },
    )
}

fn hidden(style: Style, secret: &str) -> String {
    say!(style, "secret", secret = style.spoiler(secret))
}

/// The lines of every method that works.
pub(crate) fn in_full(style: Style, advice: &Advice) -> Vec<String> {
    match advice {
        Advice::NimSum(working) => explanation::in_full(style, working),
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

/// The sizes that it is safe to leave in a game from `start`, if a chart can show them.
pub(crate) fn safe_sizes(start: &State) -> Vec<u64> {
    match start {
        State::Subtraction(piles) => safe_sizes::for_a_chart(piles),
    }
}

/// `None` where the game is not explained by one.
pub(crate) fn nim_sum(state: &State) -> Option<u64> {
    match state {
        State::Subtraction(piles) => (piles.position().piles().len() > 1).then(|| piles.nim_sum()),
    }
}
