//! The sizes of the piles, which every variant writes alike so that scripts can follow a game.

use crate::language::say;
use crate::name::clipped;
use crate::nim::Position;
use crate::view::style::Style;

const LONGEST_BRIEF_LIST: usize = 80;

/// `Pile: 31` or `Piles: 3 · 0 · 7`.
pub(crate) fn position(style: Style, position: &Position) -> String {
    match position.piles() {
        [size] => say!(style, "position-one-pile", size),
        _ => say!(style, "position-several-piles", sizes = sizes(position)),
    }
}

/// `3 · 0 · 7`
pub(crate) fn sizes(position: &Position) -> String {
    dotted(position.piles())
}

/// As [`sizes`], but cut short, since twelve vast piles in full would leave a review no room.
pub(crate) fn briefly(sizes: &[u64]) -> String {
    clipped(&dotted(sizes), LONGEST_BRIEF_LIST)
}

/// `(3, 5)`
pub(super) fn pair([one, other]: [u64; 2]) -> String {
    format!("({one}, {other})")
}

/// For a picture in which two piles are a queen's column and row.
pub(super) fn axes(style: Style) -> [String; 2] {
    [1, 2].map(|pile| say!(style, "picture-pile", pile))
}

fn dotted(sizes: &[u64]) -> String {
    sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(" · ")
}
