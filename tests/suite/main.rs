//! The integration tests. They share one binary, so that linking stays quick.
//!
//! Those that run the program need Unix: its signals and terminals, and a `HOME` that keeps them
//! away from the developer's own games.

#[cfg(unix)]
#[path = "../support/mod.rs"]
mod support;

mod brute_force;
#[cfg(unix)]
mod cli;
mod exhaustive;
mod games;
#[cfg(unix)]
mod gateway;
mod solver;
#[cfg(unix)]
mod terminal;
