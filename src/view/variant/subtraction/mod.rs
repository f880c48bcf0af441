//! The words of the variant in which a move takes some marbles from one pile.

pub(super) mod controls;
pub(super) mod explanation;
pub(super) mod illegal;
pub(super) mod moves;
pub(super) mod nim_sum;
pub(super) mod rules;
pub(super) mod safe_sizes;
pub(super) mod takes;
