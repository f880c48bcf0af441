//! What the integration tests and the benchmarks share: a stand-in for Discord, the bot as a
//! process, and throwaway databases.

// Each binary that includes this module uses its own part of it.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

pub mod authority;
pub mod bot;
pub mod crash;
pub mod database;
pub mod distance;
pub mod format_1;
pub mod installed;
pub mod pgbouncer;
pub mod postgres;
pub mod standin;
pub mod wait;
pub mod wording;
