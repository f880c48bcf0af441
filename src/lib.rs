//! A Discord bot and terminal game that hosts every Nim, solved exactly.
//!
//! The library offers two things: [`nim`], the rules and their solver, and [`run`], the whole
//! `robonim` program.

// These panic if the stream is full or closed.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr, clippy::dbg_macro))]

// Lets unit tests include the integration tests' helpers, which know the crate by its name.
#[cfg(test)]
extern crate self as robonim;

pub mod nim;

mod calendar;
mod cli;
mod command;
mod config;
mod discord;
mod domain;
mod glyphs;
mod host;
mod id;
mod judge;
mod language;
mod metrics;
mod name;
mod picture;
mod store;
mod terminal;
mod text_file;
mod time;
mod turns;
mod view;
mod when;

pub use cli::run;
