//! The players and numbers that specimens share.

use crate::picture::{DrawnName, Headline, NAME_SLOT};

pub(super) const VAST: u64 = 1_000_000_000_000_000;
/// The pile through a house game in which each player throws the win away once.
pub(super) const HOUSE_GAME: [u64; 15] = [87, 63, 50, 40, 35, 31, 20, 15, 9, 7, 4, 3, 2, 1, 0];

pub(in crate::picture) fn named(names: [&str; 2]) -> [DrawnName; 2] {
    [0, 1].map(|seat| DrawnName {
        name: names[seat].into(),
        fallback: format!("Player {}", seat + 1),
    })
}

pub(super) fn names() -> [DrawnName; 2] {
    named(["alice", "ROBO COMPUTER"])
}

pub(super) fn awkward_names() -> [DrawnName; 2] {
    named([&"W".repeat(40), "田中 🎲"])
}

pub(in crate::picture) fn to_move(seat: usize) -> Headline {
    Headline::ToMove(seat, format!("{NAME_SLOT} to move"))
}

pub(super) fn winner(seat: usize) -> Headline {
    Headline::Winner(seat, format!("{NAME_SLOT} wins"))
}

pub(super) fn axes() -> [String; 2] {
    ["pile 1".into(), "pile 2".into()]
}

/// Numbers with no pattern to the eye, the same on every run.
pub(super) fn noise() -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(7), next).skip(1).map(|state| state >> 12)
}

pub(super) fn vast_piles() -> Vec<u64> {
    [VAST].into_iter().chain(noise().map(|number| number % VAST)).take(12).collect()
}
