//! Moves, and why one is refused.

use std::fmt;

use crate::nim::{self, KaylesMove, MAX_PILES, WythoffMove};

/// A move in any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub(crate) enum Move {
    #[from]
    Pile(nim::Move),
    /// This many from each of two piles.
    Both(u64),
    #[from]
    Row(KaylesMove),
}

impl From<WythoffMove> for Move {
    fn from(take: WythoffMove) -> Self {
        match take {
            WythoffMove::One(take) => Self::Pile(take),
            WythoffMove::Both(count) => Self::Both(count),
        }
    }
}

impl Move {
    /// From 0. `None` for both.
    pub fn pile(self) -> Option<usize> {
        match self {
            Self::Pile(nim::Move { pile, .. }) | Self::Row(KaylesMove { pile, .. }) => Some(pile),
            Self::Both(_) => None,
        }
    }

    /// How many it takes from each pile that it takes from.
    pub fn count(self) -> u64 {
        match self {
            Self::Pile(nim::Move { count, .. })
            | Self::Row(KaylesMove { count, .. })
            | Self::Both(count) => count,
        }
    }

    /// How many it takes in all.
    pub fn marbles(self) -> u64 {
        if self.pile().is_some() { self.count() } else { 2 * self.count() }
    }

    /// The form that button ids and the database hold, so a released one never changes.
    pub fn notation(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Pile(nim::Move { pile, count }) => write!(f, "{pile}:{count}"),
            Self::Both(count) => write!(f, "both:{count}"),
            Self::Row(KaylesMove { pile, count, at }) => write!(f, "{pile}:{count}:{at}"),
        })
    }

    pub fn from_notation(text: &str) -> Option<Self> {
        let index = |pile: &str| pile.parse().ok().filter(|&pile| pile < MAX_PILES);
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["both", count] => Self::Both(count.parse().ok()?),
            [pile, count] => nim::Move { pile: index(pile)?, count: count.parse().ok()? }.into(),
            [pile, count, at] => {
                KaylesMove { pile: index(pile)?, count: count.parse().ok()?, at: at.parse().ok()? }
                    .into()
            }
            _ => return None,
        })
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// From 1.
    pub number: u64,
    pub take: Move,
}

/// Why a move cannot be made. Each variant's name is a label in the metrics.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Misplay {
    /// That pile, counted from 0, does not allow the count. With `None`, no pile does.
    IllegalTake {
        count: u64,
        pile: Option<usize>,
    },
    IllegalFromBoth {
        count: u64,
    },
    /// That row, counted from 0, allows the count, but not at the place that was given.
    OffTheRow {
        count: u64,
        pile: usize,
    },
    /// The pile as it was typed, counted from 1.
    NoSuchPile {
        pile: u64,
    },
    /// No pile was named, and each of these, counted from 0, allows the take.
    WhichPile {
        example: Move,
        piles: Vec<usize>,
    },
    BothAndPile {
        count: u64,
    },
    /// This game has no take from both piles. It holds what is left of the move, if that is legal.
    NoBoth(Option<Move>),
    /// This game has no places to take at. It holds the same.
    NoAt(Option<Move>),
}
