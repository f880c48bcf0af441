//! A state's marbles, drawn in text or set out for a picture.

use crate::domain::{Move, Played, State};
use crate::language::say;
use crate::picture::Arrangement;
use crate::view::style::Style;
use crate::view::variant::{gaps, piles};

const GROUP: u64 = 5;
/// As many as fit across a phone.
const PER_LINE: u64 = 20;
const MOST_IN_ONE_PILE: u64 = 120;

/// With those that its `latest` moves took left hollow.
pub(crate) fn in_text(style: Style, state: &State, latest: &[Played]) -> String {
    match state {
        State::Kayles(rows) => gaps::board(style, rows, latest.len()),
        _ => heaps(style, &before(state, latest), state.position().piles()),
    }
}

pub(crate) fn arrangement(style: Style, state: &State) -> Arrangement {
    match state {
        State::Subtraction(_) | State::Fibonacci(_) => Arrangement::Heaps,
        State::Wythoff(_) => Arrangement::Queen { axes: piles::axes(style) },
        State::Kayles(rows) => Arrangement::Rows { lengths: rows.dealt().to_vec() },
    }
}

/// What there was before a state's `latest` moves, in the terms of its [`arrangement`].
pub(crate) fn before(state: &State, latest: &[Played]) -> Vec<u64> {
    if let State::Kayles(rows) = state {
        let number = |pile: Option<usize>| pile.map_or(0, |pile| pile as u64 + 1);
        return rows.places(latest.len()).into_iter().map(number).collect();
    }
    let taken_from = |pile: usize| -> u64 {
        let takes = latest.iter().map(|played| played.take);
        takes.filter(|take| take.pile().is_none_or(|it| it == pile)).map(Move::count).sum()
    };
    state
        .position()
        .piles()
        .iter()
        .enumerate()
        .map(|(pile, size)| size + taken_from(pile))
        .collect()
}

/// Marbles in fives. A pile too large trails off.
fn heaps(style: Style, before: &[u64], now: &[u64]) -> String {
    if let (&[before], &[left]) = (before, now) {
        let most = if left > MOST_IN_ONE_PILE { PER_LINE } else { MOST_IN_ONE_PILE };
        return style.marbles(&pile(style, before, left, most));
    }
    let width = now.len().to_string().len();
    let line = |(index, (&before, &left)): (usize, (&u64, &u64))| {
        let label = style.code(&format!("{:>width$})", index + 1));
        format!("{label} {}", style.marbles(&pile(style, before, left, PER_LINE)))
    };
    before.iter().zip(now).enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn pile(style: Style, before: u64, left: u64, most: u64) -> String {
    if before == 0 {
        return say!(style, "board-empty-pile");
    }
    let mut drawing = String::new();
    for index in 0..before.min(most) {
        if index > 0 && index % GROUP == 0 {
            drawing.push(if index % PER_LINE == 0 { '\n' } else { ' ' });
        }
        drawing.push(if index < left { '●' } else { '○' });
    }
    if left > most { drawing + " …" } else { drawing }
}
