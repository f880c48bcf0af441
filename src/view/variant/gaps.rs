//! The rows of Kayles drawn in text, with their gaps.

use std::ops::Range;

use crate::domain::variant::Rows;
use crate::nim::KaylesMove;
use crate::view::style::Style;

/// A line for each dealt row, with each pile's number before it. The latest moves' gaps are hollow.
pub(super) fn board(style: Style, rows: &Rows, latest_moves: usize) -> String {
    let (before, now) = (rows.places(latest_moves), rows.places(0));
    let line = |row: Range<usize>| {
        let places: Vec<usize> = row.collect();
        let stretches = places.chunk_by(|&a, &b| now[a] == now[b]).map(|stretch| {
            let glyphs: String =
                stretch.iter().map(|&at| glyph(before[at], now[at], '○')).collect();
            match now[stretch[0]] {
                Some(pile) => {
                    format!("{} {}", style.code(&format!("{})", pile + 1)), style.marbles(&glyphs))
                }
                None => style.marbles(&glyphs),
            }
        });
        stretches.collect::<Vec<_>>().join(" ")
    };
    dealt_rows(rows).map(line).collect::<Vec<_>>().join("\n")
}

/// Each way to take `count`, from left to right, with its dealt row and a cross on what it takes.
pub(super) fn choices(rows: &Rows, count: u64) -> Vec<(KaylesMove, String)> {
    let now = rows.places(0);
    let choice = |row: &Range<usize>, first: usize| {
        let (pile, taken) = (now[first]?, first..first + count as usize);
        let at = now[..first].iter().filter(|&&place| place == Some(pile)).count() as u64;
        let after = |place: usize| now[place].filter(|_| !taken.contains(&place));
        let drawing = row.clone().map(|place| glyph(now[place], after(place), '✕')).collect();
        let take = KaylesMove { pile, count, at };
        rows.game().play(take).is_ok().then_some((take, drawing))
    };
    dealt_rows(rows)
        .flat_map(|row| row.clone().filter_map(move |first| choice(&row, first)))
        .collect()
}

/// The places of each row that was dealt any marbles.
fn dealt_rows(rows: &Rows) -> impl Iterator<Item = Range<usize>> {
    let all = rows.dealt().iter().scan(0, |end, &length| {
        *end += length as usize;
        Some(*end - length as usize..*end)
    });
    all.filter(|row| !row.is_empty())
}

fn glyph(before: Option<usize>, after: Option<usize>, taken: char) -> char {
    match (before, after) {
        (_, Some(_)) => '●',
        (Some(_), None) => taken,
        (None, None) => '·',
    }
}
