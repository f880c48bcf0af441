//! One transaction, on either database.

use std::fmt::Write;

use super::StoreError;
use super::value::{Column, Row, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Dialect {
    Sqlite,
    Postgres,
}

/// What each database's driver provides. Calls block.
pub(crate) trait Driver {
    fn dialect(&self) -> Dialect;
    /// Runs one statement, and returns how many rows it changed.
    fn execute(&mut self, sql: &str, params: &[Value]) -> Result<u64, StoreError>;
    fn query(&mut self, sql: &str, params: &[Value]) -> Result<Vec<Row>, StoreError>;
    /// Runs several statements that have no parameters.
    fn script(&mut self, sql: &str) -> Result<(), StoreError>;
    /// Once this transaction commits, wipes what it deleted from the disk, where that is possible.
    fn scrub(&mut self) {}
}

/// A transaction. The store's other files give it a method for each thing that is stored.
pub(crate) struct Db<'a> {
    pub(super) driver: &'a mut dyn Driver,
}

impl Db<'_> {
    /// Marks a point to which [`Self::undo_to_mark`] can return.
    pub fn mark(&mut self) -> Result<(), StoreError> {
        self.execute("SAVEPOINT mark", &[]).map(drop)
    }

    pub fn undo_to_mark(&mut self) -> Result<(), StoreError> {
        self.execute("ROLLBACK TO mark", &[]).map(drop)
    }

    pub(super) fn execute(&mut self, sql: &str, params: &[Value]) -> Result<u64, StoreError> {
        self.driver.execute(sql, params)
    }

    pub(super) fn insert(
        &mut self,
        table: &str,
        columns: &str,
        values: &[Value],
    ) -> Result<(), StoreError> {
        let sql =
            format!("INSERT INTO {table} ({columns}) VALUES ({})", placeholders(1, values.len()));
        self.execute(&sql, values).map(drop)
    }

    pub(super) fn all<T>(
        &mut self,
        sql: &str,
        params: &[Value],
        mut read: impl FnMut(&mut Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.driver.query(sql, params)?.iter_mut().map(&mut read).collect()
    }

    pub(super) fn first<T>(
        &mut self,
        sql: &str,
        params: &[Value],
        read: impl FnOnce(&mut Row) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        self.driver.query(sql, params)?.first_mut().map(read).transpose()
    }

    /// The one value of a query that always has a row.
    pub(super) fn scalar<T: Column>(
        &mut self,
        sql: &str,
        params: &[Value],
    ) -> Result<T, StoreError> {
        let value = self.first(sql, params, Row::take)?;
        value.ok_or_else(|| StoreError::Damaged(format!("no row for {sql}")))
    }
}

/// `$first, …`, `count` in all.
pub(super) fn placeholders(first: usize, count: usize) -> String {
    let mut list = String::new();
    for number in first..first + count {
        let _ = write!(list, "{}${number}", if number == first { "" } else { ", " });
    }
    list
}
