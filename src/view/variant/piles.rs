//! The sizes of the piles, which every variant writes alike so that scripts can follow a game.

use crate::language::say;
use crate::nim::Position;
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
