//! Kayles, explained by the Grundy values of its rows and of the parts that they split into.

use crate::domain::Move;
use crate::language::say;
use crate::nim::{Kayles, KaylesMove, Last, Outcome};
use crate::picture::{Change, Picture};
use crate::view::style::Style;
use crate::view::variant::explanation::nim_sum::Columns;
use crate::view::variant::piles;

const VALUES_LISTED: u64 = 12;

pub(super) fn method(style: Style, game: &Kayles) -> String {
    let values: Vec<String> =
        (1..=VALUES_LISTED).map(|row| Kayles::value(row).to_string()).collect();
    let (most, values) = (VALUES_LISTED, values.join(" "));
    match game.last() {
        Last::Wins => say!(style, "secret-kayles", most, values),
        Last::Loses => say!(style, "secret-kayles-loses", most, values),
    }
}

/// From the rows' values to their nim-sum, and what that means.
pub(super) fn working(style: Style, game: &Kayles) -> String {
    let table = style.columns(&columns(game).table(style));
    format!("{}\n{table}\n{}", say!(style, "working-how-to-sum"), judgement(style, game))
}

/// Why the position that the best move leaves is lost, or else why this one is.
pub(super) fn reason(style: Style, game: &Kayles, best: Option<Move>) -> String {
    let next = in_a_row(best).and_then(|best| game.play(best).ok());
    let lost = next.as_ref().unwrap_or(game);
    let rows: Vec<u64> = lost.rows().iter().copied().filter(|&row| row > 0).collect();
    let values: Vec<u64> = rows.iter().copied().map(Kayles::value).collect();
    let (sizes, values) = (piles::briefly(&rows), piles::briefly(&values));
    let rows = match next {
        Some(_) if rows.is_empty() => return say!(style, "reason-takes-the-last"),
        Some(_) => say!(style, "kayles-leaves", sizes, values),
        None => say!(style, "kayles-faces", values),
    };
    format!("{rows} {}", judgement(style, lost))
}

pub(super) fn picture(
    style: Style,
    game: &Kayles,
    best: Option<Move>,
    verdict: String,
) -> (Picture, String) {
    let parts = in_a_row(best).into_iter().flat_map(|KaylesMove { pile, count, at }| {
        let mut sizes = vec![at, game.rows()[pile] - count - at];
        sizes.retain(|&size| size > 0);
        sizes.resize(sizes.len().max(1), 0);
        sizes.into_iter().map(move |size| Change { pile, size, value: Kayles::value(size) })
    });
    columns(game).picture(style, parts.collect(), verdict)
}

fn in_a_row(best: Option<Move>) -> Option<KaylesMove> {
    if let Move::Row(take) = best? { Some(take) } else { None }
}

fn judgement(style: Style, game: &Kayles) -> String {
    match (game.nim_sum(), game.outcome()) {
        (0, Outcome::Loss) => say!(style, "kayles-lost"),
        (0, _) => say!(style, "kayles-won-by-exception"),
        (sum, Outcome::Loss) => say!(style, "kayles-lost-by-exception", sum),
        (sum, _) => say!(style, "kayles-won", sum),
    }
}

fn columns(game: &Kayles) -> Columns {
    let sizes = game.rows().to_vec();
    Columns { values: sizes.iter().copied().map(Kayles::value).collect(), sizes }
}
