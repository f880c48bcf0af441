//! The store's suite, on both databases, and the means for other tests to look inside one.

mod constraints;
#[allow(dead_code)]
#[path = "../../../tests/support/database.rs"]
mod database;
#[allow(dead_code)]
#[path = "../../../tests/support/installed.rs"]
mod installed;
#[allow(dead_code)]
#[path = "../../../tests/support/postgres.rs"]
mod postgres;
mod round_trips;
mod transactions;
mod words;

use std::collections::BTreeMap;

use tokio::time::Instant;

pub(crate) use self::database::{Database, on_both_databases};
use super::drivers::Dialect;
use super::value::{Row, Value};
use super::{Location, Lock, PATIENCE, Reader, Store, StoreError, Writer, migrations};

pub(crate) fn location(database: &Database) -> Location {
    Location::parse(database.url(), 8).unwrap()
}

pub(crate) async fn open(database: &Database) -> Store {
    Store::open(&location(database)).await.unwrap()
}

/// A new database, taken no further than this format.
pub(super) async fn in_format(database: &Database, format: u64) -> Store {
    let (store, _) = Store::connect(&location(database), true).await.unwrap();
    store.maintain(move |db| migrations::migrate(db, format)).await.unwrap();
    store
}

pub(crate) async fn read<T: Send + 'static>(
    store: &Store,
    work: impl FnOnce(&Reader<'_>) -> Result<T, StoreError> + Send + 'static,
) -> T {
    store.read(work).await.unwrap()
}

pub(crate) async fn write<T: Send + 'static>(
    store: &Store,
    work: impl FnOnce(&Writer<'_>) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    store.write(Lock::Everything, Instant::now() + PATIENCE, work).await
}

/// The rows of a query whose columns are all whole numbers.
pub(crate) async fn numbers(store: &Store, sql: &'static str) -> Vec<Vec<u64>> {
    let number = |value| match value {
        Value::Int(Some(number)) => number as u64,
        other => panic!("{other:?} is not a whole number"),
    };
    let row = move |row: &Row| Ok(row.values.iter().cloned().map(number).collect());
    read(store, move |db| db.all(sql, &[], row)).await
}

/// Every row of every table as text, whatever tables there are.
pub(crate) async fn contents(store: &Store) -> BTreeMap<String, Vec<String>> {
    read(store, |db| {
        let list = match db.dialect() {
            Dialect::Sqlite => "SELECT name FROM sqlite_schema WHERE type = 'table'",
            Dialect::Postgres => {
                "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()"
            }
        };
        let mut tables = BTreeMap::new();
        for table in db.all(list, &[], Row::only::<String>)? {
            let as_text = |row: &Row| Ok(format!("{:?}", row.values));
            let mut rows = db.all(&format!("SELECT * FROM {table}"), &[], as_text)?;
            rows.sort();
            tables.insert(table, rows);
        }
        Ok(tables)
    })
    .await
}
