//! Wythoff's game, explained by its golden pairs.

use crate::language::say;
use crate::nim::{Last, Wythoff};
use crate::picture::{FURTHEST_SQUARE, LostPairsLabels, LostPairsPicture, Picture};
use crate::view::style::Style;
use crate::view::variant::piles;

const MOST_LISTED: usize = 4;

pub(super) fn method(style: Style, game: &Wythoff) -> String {
    match game.last() {
        Last::Wins => say!(style, "secret-wythoff"),
        Last::Loses => say!(style, "secret-wythoff-loses"),
    }
}

/// The only three pairs that a move could reach.
pub(super) fn working(style: Style, game: &Wythoff) -> String {
    let [one, other] = game.piles();
    let difference = one.abs_diff(other);
    let by_difference =
        Wythoff::lost_pair(difference, game.last()).map(piles::pair).unwrap_or_default();
    if game.partner(one) == other {
        return say!(style, "wythoff-on-a-pair", difference, by_difference);
    }
    let by_first = piles::pair([one, game.partner(one)]);
    let by_second = piles::pair([game.partner(other), other]);
    say!(style, "wythoff-three-ways", one, by_first, other, by_second, difference, by_difference)
}

/// The pair that the best move has `left`, or else that this is one, and the pairs below it.
pub(super) fn reason(style: Style, game: &Wythoff, left: Option<[u64; 2]>) -> String {
    let piles @ [one, other] = left.unwrap_or(game.piles());
    let pair = piles::pair(piles);
    // If the last marble loses, the first two pairs are out of order.
    let differences = (0..=one.abs_diff(other) + 1).rev().take(MOST_LISTED + 3);
    let mut below: Vec<_> =
        differences.filter_map(|it| Wythoff::lost_pair(it, game.last())).collect();
    below.retain(|&[smaller, _]| smaller < one.min(other));
    below.sort_unstable_by(|a, b| b.cmp(a));
    let listed: Vec<String> = below.iter().copied().take(MOST_LISTED).map(piles::pair).collect();
    let mut pairs = listed.join(", ");
    if below.len() > MOST_LISTED {
        pairs = say!(style, "safe-sizes-and-more", listed = pairs);
    }
    match (left, below.is_empty()) {
        (Some(_), true) => say!(style, "safe-size-settles-it", size = pair),
        (Some(_), false) => say!(style, "wythoff-pair-reached", pair, pairs),
        (None, true) => say!(style, "safe-size-faced", size = pair),
        (None, false) => say!(style, "wythoff-pair-faced", pair, pairs),
    }
}

pub(super) fn picture(
    style: Style,
    game: &Wythoff,
    best: Option<[u64; 2]>,
    verdict: String,
) -> (Picture, String) {
    let alt = say!(style, "alt-lost-pairs", pair = piles::pair(game.piles()), verdict);
    let lost = (0..=FURTHEST_SQUARE).map(|size| [size, game.partner(size)]);
    let labels = LostPairsLabels {
        title: say!(style, "picture-golden-pairs"),
        axes: piles::axes(style),
        lost_square: say!(style, "picture-lost-square"),
        scale_note: say!(style, "picture-corner-only"),
        verdict,
    };
    let lost = lost.filter(|&[_, partner]| partner <= FURTHEST_SQUARE).collect();
    (Picture::LostPairs(LostPairsPicture { piles: game.piles(), best, lost, labels }), alt)
}
