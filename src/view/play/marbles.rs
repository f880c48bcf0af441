//! Piles drawn in text.

use crate::language::say;
use crate::view::style::Style;

const GROUP: u64 = 5;
/// As many as fit across a phone.
const PER_LINE: u64 = 20;
const MOST_IN_ONE_PILE: u64 = 120;

/// Marbles in fives, with those taken since `before` left hollow. A pile too large trails off.
pub(super) fn draw(style: Style, before: &[u64], now: &[u64]) -> String {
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
