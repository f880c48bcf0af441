//! What can go wrong with a backup.

use crate::store::error::{OpenError, StoreError};

/// Why an export or an import failed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("line {line}: {problem}")]
    Line { line: u64, problem: String },
    #[error("the database is not empty; import into a new one")]
    NotEmpty,
}
