//! Moves in words. These are fixed, so that scripts can follow a game.

use crate::domain::variant::subtraction::NimSum;
use crate::language::say;
use crate::nim::{Move, Position};
use crate::picture::{NAME_SLOT, grouped};
use crate::view::style::Style;

/// `5` or `2 from pile 3`. `position` is any position of the move's game.
pub(crate) fn notation(style: Style, take: Move, position: &Position) -> String {
    match position.piles() {
        [_] => take.count.to_string(),
        _ => say!(style, "move-from-pile", count = take.count, pile = take.pile + 1),
    }
}

/// The command that makes a move.
pub(super) fn command(style: Style, Move { pile, count }: Move, position: &Position) -> String {
    style.nim(&match position.piles() {
        [_] => format!("take count:{count}"),
        _ => format!("take count:{count} pile:{}", pile + 1),
    })
}

/// `Best move: take 4` or `No winning move`.
pub(crate) fn verdict(style: Style, advice: &NimSum) -> String {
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
