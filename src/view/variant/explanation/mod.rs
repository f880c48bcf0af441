//! The best move and why, in the terms of any variant.

mod fibonacci;
mod kayles;
mod nim_sum;
pub(crate) mod safe_sizes;
mod subtraction;
mod wythoff;

use crate::domain::{Advice, State, Variant, Working};
use crate::language::say;
use crate::picture::Picture;
use crate::view::style::Style;
use crate::view::variant::{moves, piles, rules};

/// The position in bold, and then its rules.
pub(crate) fn problem(style: Style, Advice { state, .. }: &Advice) -> Vec<String> {
    vec![
        style.bold(&piles::position(style, state.position())),
        rules::in_words(style, Variant::of(state), state.position().piles().len()),
    ]
}

/// `Best move: take 4` or `No winning move`.
pub(crate) fn verdict(style: Style, advice: &Advice) -> String {
    match advice.best.map(|best| moves::notation(style, best, advice.state.position())) {
        Some(take) => say!(style, "verdict-best-move", take),
        None => say!(style, "verdict-no-winning-move"),
    }
}

/// What the best move achieves, or why there is none, at the level of this game.
pub(crate) fn reason(style: Style, advice: &Advice) -> Option<String> {
    match &advice.working {
        Working::NimSum(working) => subtraction::reason(style, working),
        Working::Zeckendorf(game) => Some(fibonacci::reason(style, game, advice.best)),
        Working::GoldenPairs(game) => Some(wythoff::reason(style, game, left(advice))),
        Working::SplitRows(game) => Some(kayles::reason(style, game, advice.best)),
    }
}

/// The general method at work on this position, behind a spoiler.
pub(crate) fn secret_of_a_hint(style: Style, advice: &Advice) -> String {
    hidden(
        style,
        &match &advice.working {
            Working::NimSum(working) => subtraction::secret_of_a_hint(style, working),
            _ => method_and_working(style, advice).join("\n"),
        },
    )
}

/// The general method for a game from `start`, behind a spoiler.
pub(crate) fn secret_of_a_game(style: Style, start: &State) -> String {
    hidden(style, &method(style, start))
}

/// The lines of every method that works.
pub(crate) fn in_full(style: Style, advice: &Advice) -> Vec<String> {
    let mut lines = method_and_working(style, advice);
    if !matches!(advice.working, Working::NimSum(_)) && advice.best.is_some() {
        lines.extend(reason(style, advice));
    }
    lines
}

/// The working as a picture, with its alt text.
pub(crate) fn picture(style: Style, advice: &Advice) -> (Picture, String) {
    let verdict = verdict(style, advice);
    match &advice.working {
        Working::NimSum(working) => subtraction::picture(style, working, verdict),
        Working::Zeckendorf(game) => fibonacci::picture(style, game, advice.best, verdict),
        Working::GoldenPairs(game) => wythoff::picture(style, game, left(advice), verdict),
        Working::SplitRows(game) => kayles::picture(style, game, advice.best, verdict),
    }
}

fn method(style: Style, state: &State) -> String {
    match state {
        State::Subtraction(piles) => subtraction::secret_of_a_game(style, piles),
        State::Fibonacci(game) => fibonacci::method(style, game),
        State::Wythoff(game) => wythoff::method(style, game),
        State::Kayles(rows) => kayles::method(style, rows.game()),
    }
}

fn method_and_working(style: Style, advice: &Advice) -> Vec<String> {
    let working = match &advice.working {
        Working::NimSum(working) => return subtraction::in_full(style, working),
        Working::Zeckendorf(game) => fibonacci::working(style, game),
        Working::GoldenPairs(game) => wythoff::working(style, game),
        Working::SplitRows(game) => kayles::working(style, game),
    };
    vec![method(style, &advice.state), working]
}

/// The two piles that the best move leaves.
fn left(advice: &Advice) -> Option<[u64; 2]> {
    advice.state.after(advice.best?).ok()?.position().piles().try_into().ok()
}

fn hidden(style: Style, secret: &str) -> String {
    say!(style, "secret", secret = style.spoiler(secret))
}
