//! Positions and moves in words. Several of these are fixed, so that scripts can follow a game.

use crate::game::Advice;
use crate::language::say;
use crate::nim::{Move, Position};
use crate::picture::{NAME_SLOT, grouped};
use crate::view::style::Style;

/// `Pile: 31` or `Piles: 3 · 0 · 7`.
pub(crate) fn position(style: Style, position: &Position) -> String {
    match position.piles() {
        [size] => say!(style, "position-one-pile", size),
        _ => say!(style, "position-several-piles", sizes = sizes(position)),
    }
}

/// `3 · 0 · 7`
pub(crate) fn sizes(position: &Position) -> String {
    position.piles().iter().map(u64::to_string).collect::<Vec<_>>().join(" · ")
}

/// `5` or `2 from pile 3`. `position` is any position of the move's game.
pub(crate) fn notation(style: Style, take: Move, position: &Position) -> String {
    match position.piles() {
        [_] => take.count.to_string(),
        _ => say!(style, "move-from-pile", count = take.count, pile = take.pile + 1),
    }
}

/// `Best move: take 4` or `No winning move`.
pub(crate) fn verdict(style: Style, advice: &Advice) -> String {
    match advice.best {
        Some(best) => {
            say!(style, "verdict-best-move", take = notation(style, best.take, &advice.position))
        }
        None => say!(style, "verdict-no-winning-move"),
    }
}

/// A move's label in a picture, with a slot for the name of whoever made it.
pub(crate) fn picture_label(style: Style, take: Move, position: &Position) -> String {
    let (name, count) = (NAME_SLOT, grouped(take.count));
    match position.piles() {
        [_] => say!(style, "picture-took", name, count),
        _ => say!(style, "picture-took-from-pile", name, count, pile = take.pile + 1),
    }
}

/// How many marbles a move takes in all.
pub(crate) fn marbles_taken(take: Move) -> u64 {
    take.count
}

/// The sizes of the piles before the move that left them at `after`.
pub(crate) fn sizes_before(take: Move, after: &[u64]) -> Vec<u64> {
    let mut sizes = after.to_vec();
    sizes[take.pile] += take.count;
    sizes
}
