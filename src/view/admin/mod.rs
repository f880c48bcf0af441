//! What moderators do.

pub(crate) mod actions;
mod csv;
pub(crate) mod refusals;
mod settings;
