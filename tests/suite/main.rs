//! The integration tests. They share one binary, so that linking stays quick.

#[path = "../support/mod.rs"]
mod support;

mod brute_force;
mod cli;
mod exhaustive;
mod games;
mod gateway;
mod solver;
mod terminal;
