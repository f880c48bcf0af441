//! All the words that are particular to one kind of game: taking marbles from one pile at a time.
//!
//! Nothing here knows a `Game`, only rules, positions, moves and advice.

pub(crate) mod controls;
pub(crate) mod explanation;
pub(crate) mod illegal;
pub(crate) mod moves;
pub(crate) mod nim_sum;
pub(crate) mod rules;
pub(crate) mod takes;
