//! The rules of take-away games, their notation, and an exact solver.
//!
//! Two players take turns to remove marbles from one of up to [`MAX_PILES`] piles. The [`Rules`]
//! say how many a move may take and how the game ends, a [`Position`] holds the piles, and a
//! [`Solver`] says who wins and how. Nothing here does I/O or reads a clock.
//!
//! # Playing a game
//!
//! ```
//! use robonim::nim::{Last, Move, Outcome, Position, Rules, Solver, Stuck, Takes};
//!
//! let rules = Rules::new(Takes::ANY, Last::Wins, Stuck::LastMove);
//! let start: Position = "3 4 5".parse()?;
//! let solver = Solver::new(rules, &start)?;
//! assert_eq!(solver.outcome(&start), Outcome::Win);
//!
//! let best = Move { pile: 0, count: 2 };
//! assert_eq!(solver.best_move(&start), Some(best));
//!
//! let next = rules.play(&start, best)?;
//! assert_eq!(next.piles(), [1, 4, 5]);
//! assert_eq!(solver.outcome(&next), Outcome::Loss);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Games with moves of their own
//!
//! In [`Fibonacci`] Nim a take is limited by the one before, in [`Wythoff`]'s game a move may take
//! from both piles, and in [`Kayles`] it may split a row. Each is a type that holds a whole game,
//! and has its own `play`, `outcome` and `best_moves`.
//!
//! # Notation
//!
//! [`Takes`], [`Sizes`], [`Position`], [`Last`] and [`Stuck`] are read as people type them, and
//! each prints in one form that reads back the same. Text with two meanings is refused.
//!
//! ```
//! use robonim::nim::{Sizes, Takes};
//!
//! assert_eq!("{4, 3 or 1}".parse::<Takes>()?.to_string(), "1,3,4");
//! assert_eq!("3; 5 to 9".parse::<Sizes>()?.to_string(), "3 5-9");
//! assert!("1,000".parse::<Sizes>().is_err());
//! # Ok::<(), robonim::nim::ParseError>(())
//! ```
//!
//! # Cost
//!
//! Solving takes no longer for piles of [`MAX_PILE`] than for piles of ten. There are two
//! exceptions. Some takes have no known pattern, so their piles stop at [`Takes::largest_pile`].
//! And a small family of rules with draws ([`Rules::needs_search`]) is searched, so its positions
//! must stay within [`SEARCH_LIMIT`].

mod balance;
mod cache;
mod draws;
mod endings;
mod fibonacci;
mod grundy;
mod grundy_table;
mod kayles;
mod kayles_exceptions;
mod lexer;
mod limits;
mod notation;
mod outcome;
mod parse_error;
mod period;
mod pile_facts;
mod position;
mod primes;
mod rules;
mod search;
mod sizes;
mod solver;
mod takes;
mod taking;
mod unplayable;
mod wythoff;

pub use balance::Balance;
pub use endings::{Last, Stuck};
pub use fibonacci::Fibonacci;
pub use kayles::{Kayles, KaylesMove};
pub(crate) use limits::{LARGEST_MEMBER, LARGEST_TABULATED_PILE};
pub use limits::{MAX_PILE, MAX_PILES, SEARCH_LIMIT};
pub(crate) use notation::parse_number;
pub use outcome::Outcome;
pub use parse_error::ParseError;
pub(crate) use period::Period;
pub use position::{Move, Position};
pub use rules::{IllegalMove, Rules};
pub use sizes::Sizes;
pub use solver::Solver;
pub use takes::{Family, Takes};
pub(crate) use taking::Taking;
pub use unplayable::Unplayable;
pub use wythoff::{Wythoff, WythoffMove};
