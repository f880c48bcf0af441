//! One connection to SQLite.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::{Null, ValueRef};
use rusqlite::{CachedStatement, ErrorCode, OpenFlags};

use crate::store::db::{Dialect, Driver};
use crate::store::value::{Row, Value};
use crate::store::{PATIENCE, StoreError};

/// Room for every statement that the store has.
const STATEMENT_CACHE: usize = 96;

pub(super) struct Connection {
    inner: rusqlite::Connection,
    /// If the log is to be emptied, how long that may wait for readers.
    scrub_patience: Option<Duration>,
}

impl Connection {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let inner = rusqlite::Connection::open_with_flags(path, flags)?;
        inner.busy_timeout(PATIENCE)?;
        inner.set_prepared_statement_cache_capacity(STATEMENT_CACHE);
        // Otherwise a statement whose parameter could sway its plan is compiled again at each use.
        inner.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        inner.execute_batch(
            "PRAGMA synchronous = FULL;
             PRAGMA fullfsync = ON;
             PRAGMA secure_delete = ON;
             PRAGMA temp_store = MEMORY;
             PRAGMA wal_autocheckpoint = 4000;
             PRAGMA journal_size_limit = 33554432;",
        )?;
        Ok(Self { inner, scrub_patience: None })
    }

    /// A reader's cache is emptied by every write, so a small one does as well.
    pub fn open_reader(path: &Path) -> Result<Self, StoreError> {
        let mut connection = Self::open(path)?;
        connection.script("PRAGMA query_only = ON; PRAGMA cache_size = -512;")?;
        Ok(connection)
    }

    /// Begins a write, waiting this long at most for another process to finish its own.
    pub fn begin(&mut self, patience: Duration) -> Result<(), StoreError> {
        self.inner.busy_timeout(patience)?;
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    /// An I/O error may come after the commit reached the disk; any other comes before.
    pub fn commit(&mut self) -> Result<(), StoreError> {
        let committed =
            self.inner.prepare_cached("COMMIT").and_then(|mut commit| commit.execute([]));
        committed.map(drop).map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::SystemIoFailure) => StoreError::Unconfirmed(error.to_string()),
            _ => error.into(),
        })
    }

    /// Empties the write-ahead log, which still holds deleted rows, if a transaction asked.
    ///
    /// If a reader is in the way, each later call tries again, without waiting.
    pub fn scrub_if_asked(&mut self) -> Result<(), StoreError> {
        let Some(patience) = self.scrub_patience.take() else { return Ok(()) };
        self.inner.busy_timeout(patience)?;
        let is_blocked: bool =
            self.inner.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        self.scrub_patience = is_blocked.then_some(Duration::ZERO);
        Ok(())
    }

    fn bound(&self, sql: &str, params: &[Value]) -> Result<CachedStatement<'_>, StoreError> {
        // To SQLite `$2` is only a name, and `?2` is the second parameter.
        let mut statement = self.inner.prepare_cached(&sql.replace('$', "?"))?;
        for index in 1..=statement.parameter_count() {
            match params.get(index - 1) {
                Some(Value::Int(Some(number))) => statement.raw_bind_parameter(index, number)?,
                Some(Value::Real(Some(number))) => statement.raw_bind_parameter(index, number)?,
                Some(Value::Text(Some(text))) => statement.raw_bind_parameter(index, text)?,
                Some(_) => statement.raw_bind_parameter(index, Null)?,
                None => return Err(StoreError::Failed(format!("too few parameters for {sql}"))),
            }
        }
        Ok(statement)
    }
}

impl Driver for Connection {
    fn dialect(&self) -> Dialect {
        Dialect::Sqlite
    }

    fn execute(&mut self, sql: &str, params: &[Value]) -> Result<u64, StoreError> {
        Ok(self.bound(sql, params)?.raw_execute()? as u64)
    }

    fn query(&mut self, sql: &str, params: &[Value]) -> Result<Vec<Row>, StoreError> {
        let mut statement = self.bound(sql, params)?;
        let width = statement.column_count();
        let rows = statement.raw_query().mapped(|row| {
            (0..width)
                .map(|column| row.get_ref(column).map(owned))
                .collect::<Result<_, _>>()
                .map(Row::new)
        });
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn script(&mut self, sql: &str) -> Result<(), StoreError> {
        Ok(self.inner.execute_batch(sql)?)
    }

    fn scrub(&mut self) {
        // A long export would hold this up, and every move behind it.
        self.scrub_patience = Some(Duration::from_millis(100));
    }
}

fn owned(value: ValueRef<'_>) -> Value {
    match value {
        ValueRef::Null => Value::Int(None),
        ValueRef::Integer(number) => Value::Int(Some(number)),
        ValueRef::Real(number) => Value::Real(Some(number)),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
            Value::Text(Some(String::from_utf8_lossy(bytes).into_owned()))
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::CannotOpen) => {
                Self::Failed("this user cannot read and write the file and its folder".into())
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}
