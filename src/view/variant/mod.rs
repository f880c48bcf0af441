//! The words that depend on which variant is being played.
//!
//! Nothing here knows a `Game`, only rules, states, moves and advice.

pub(crate) mod controls;
pub(crate) mod explanation;
mod gaps;
pub(crate) mod illegal;
pub(crate) mod marbles;
pub(crate) mod moves;
pub(crate) mod piles;
pub(crate) mod rules;
pub(crate) mod size_table;
pub(crate) mod takes;
