//! Piles drawn in text.

use super::Style;
use crate::game::Played;
use crate::nim::Position;

const GROUP: u64 = 5;
/// As many as fit across a phone.
const PER_LINE: u64 = 20;
const MOST_IN_ONE_PILE: u64 = 120;

/// Marbles in fives, with those just taken left hollow. A pile too large to draw trails off.
pub(crate) fn draw(style: Style, position: &Position, just_played: &[Played]) -> String {
    let taken = |pile: usize| -> u64 {
        just_played
            .iter()
            .filter(|played| played.take.pile == pile)
            .map(|played| played.take.count)
            .sum()
    };
    if let &[left] = position.piles() {
        let most = if left > MOST_IN_ONE_PILE { PER_LINE } else { MOST_IN_ONE_PILE };
        return style.marbles(&pile(left, taken(0), most));
    }
    let width = position.piles().len().to_string().len();
    let line = |(index, &left): (usize, &u64)| {
        let label = style.code(&format!("{:>width$})", index + 1));
        format!("{label} {}", style.marbles(&pile(left, taken(index), PER_LINE)))
    };
    position.piles().iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn pile(left: u64, taken: u64, most: u64) -> String {
    let mut drawing = String::new();
    for index in 0..(left + taken).min(most) {
        if index > 0 && index % GROUP == 0 {
            drawing.push(if index % PER_LINE == 0 { '\n' } else { ' ' });
        }
        drawing.push(if index < left { '●' } else { '○' });
    }
    match left + taken {
        0 => "empty".into(),
        _ if left > most => drawing + " …",
        _ => drawing,
    }
}
