//! Moves: as a person types them, as a game knows them, and why one is refused.

use std::fmt;

use crate::nim::{self, MAX_PILES};

/// A move in any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    FromPile(nim::Move),
}

impl Move {
    /// The form that button ids and the database hold, so a released one never changes.
    pub fn notation(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::FromPile(nim::Move { pile, count }) => write!(f, "{pile}:{count}"),
        })
    }

    pub fn from_notation(text: &str) -> Option<Self> {
        let (pile, count) = text.split_once(':')?;
        let pile = pile.parse().ok().filter(|&pile| pile < MAX_PILES)?;
        Some(Self::FromPile(nim::Move { pile, count: count.parse().ok()? }))
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// From 1.
    pub number: u64,
    pub take: Move,
}

/// A move as a person types it, before it meets a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypedMove {
    pub count: u64,
    /// From 1.
    pub pile: Option<u64>,
}

/// Why a move cannot be made. Each variant's name is a label in the metrics.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Misplay {
    /// That pile, counted from 0, does not allow the count. With `None`, no pile does.
    IllegalTake { count: u64, pile: Option<usize> },
    /// The pile as it was typed, counted from 1.
    NoSuchPile { pile: u64 },
    /// No pile was named, and each of these, counted from 0, allows the count.
    WhichPile { count: u64, piles: Vec<usize> },
}
