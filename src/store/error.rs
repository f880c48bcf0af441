//! What can go wrong with the database.

use super::access::Reach;
use crate::domain::InvalidGame;

/// Why a transaction failed. Unless it is `Unconfirmed`, nothing was changed.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// The database is down, locked or full, for everyone.
    #[error("{0}")]
    Outage(String),
    /// An outage during the commit, which may or may not have happened.
    #[error("the commit was not confirmed: {0}")]
    Unconfirmed(String),
    /// The database works, but this waited too long behind other work.
    #[error("the database is too busy")]
    Overload,
    /// Somebody else wrote first. Reading again and deciding again will do.
    #[error("another write came first")]
    Conflict,
    /// The work must start over with this reach.
    #[error("a wider lock is needed")]
    NeedsReach(Reach),
    /// A fault in this program or in what it stored. Trying again will not help.
    #[error("{0}")]
    Bug(String),
}

impl StoreError {
    pub fn damaged(what: impl std::fmt::Display) -> Self {
        Self::Bug(format!("stored data is damaged: {what}"))
    }

    pub(super) fn panicked() -> Self {
        Self::Bug("the work panicked".into())
    }

    /// Whether nobody at all can move, so that clocks must stop.
    pub fn is_an_outage(&self) -> bool {
        matches!(self, Self::Outage(_) | Self::Unconfirmed(_))
    }
}

impl From<InvalidGame> for StoreError {
    fn from(error: InvalidGame) -> Self {
        Self::Bug(error.to_string())
    }
}

/// Why a database cannot be opened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("it does not exist yet")]
    Missing,
    #[error("it has none of robonim's tables yet")]
    Unused,
    #[error("it is in format {0}, from a newer release of robonim; upgrade robonim to open it")]
    Newer(u64),
    /// Its URL, its file or its encoding will not do.
    #[error("{0}")]
    Unsuitable(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}
