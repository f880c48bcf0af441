//! What the store needs of a database.

use crate::store::error::StoreError;
use crate::store::value::{Row, Value};

/// Which database it is, for the few statements that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Sqlite,
    Postgres,
}

/// A connection with a transaction open. Calls block, and parameters are `$1`, `$2` and so on.
pub(crate) trait Driver {
    fn dialect(&self) -> Dialect;
    /// Runs one statement, and returns how many rows it changed.
    fn execute(&self, sql: &str, params: &[Value]) -> Result<u64, StoreError>;
    fn query(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>, StoreError>;
    /// Runs several statements that have no parameters.
    fn script(&self, sql: &str) -> Result<(), StoreError>;
    /// Once this transaction commits, wipes what it deleted from the disk, where that is possible.
    fn scrub(&self) {}
}

/// The inside of one transaction. It says whether to commit.
pub(crate) type Work = Box<dyn FnOnce(&dyn Driver) -> bool + Send>;
