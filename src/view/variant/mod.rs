//! The words that depend on which variant is being played.
//!
//! The files here choose by the variant, and each variant's folder has its words. Nothing here
//! knows a `Game`, only rules, states, moves and advice.

pub(crate) mod explanation;
pub(crate) mod moves;
pub(crate) mod piles;
pub(crate) mod rules;
mod subtraction;
