//! The closed set of games that can be played.
//!
//! Each variant has its rules, state, moves, notation and kind of explanation. Code outside this
//! folder and `view::variant` handles those without knowing which variant it has.

mod advice;
mod kayles;
mod moves;
mod rules;
mod size_table;
mod state;
pub(crate) mod subtraction;
mod typed_move;

pub(crate) use self::advice::{Advice, Working};
pub(crate) use self::kayles::Rows;
pub(crate) use self::moves::{Misplay, Move, Played};
pub(crate) use self::rules::Variant;
pub(crate) use self::size_table::{Entries, SizeRow, SizeTable};
pub(crate) use self::state::State;
pub(crate) use self::typed_move::TypedMove;
