//! What moderators have decided.

pub(crate) mod bans;
pub(crate) mod settings;
