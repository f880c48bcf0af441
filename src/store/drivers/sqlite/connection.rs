//! One connection to SQLite.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use backon::{BlockingRetryable, ConstantBuilder};
use rusqlite::config::DbConfig;
use rusqlite::types::{Null, ValueRef};
use rusqlite::{CachedStatement, ErrorCode, OpenFlags};

use crate::store::access::PATIENCE;
use crate::store::drivers::driver::{Dialect, Driver};
use crate::store::error::StoreError;
use crate::store::value::{Row, Value};

/// Room for every statement that the store has.
const STATEMENT_CACHE: usize = 128;

/// A connection, with the settings that make each commit durable.
pub(super) struct Connection {
    inner: rusqlite::Connection,
    /// If the log is to be emptied, how long that may wait for readers.
    scrub_patience: Cell<Option<Duration>>,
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
             PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON;
             PRAGMA temp_store = MEMORY;
             PRAGMA wal_autocheckpoint = 4000;
             PRAGMA journal_size_limit = 33554432;",
        )?;
        Ok(Self { inner, scrub_patience: Cell::new(None) })
    }

    /// A reader's cache is emptied by every write, so a small one does as well.
    pub fn open_reader(path: &Path) -> Result<Self, StoreError> {
        let connection = Self::open(path)?;
        connection.script("PRAGMA query_only = ON; PRAGMA cache_size = -512;")?;
        Ok(connection)
    }

    /// For work on whole tables, whose temporary data would not fit in memory.
    pub fn open_for_maintenance(path: &Path) -> Result<Self, StoreError> {
        let connection = Self::open(path)?;
        // Switching to WAL does not wait for a process that is doing the same.
        let soon = ConstantBuilder::new().with_delay(Duration::from_millis(25)).with_max_times(100);
        (|| connection.inner.execute_batch("PRAGMA journal_mode = WAL; PRAGMA temp_store = FILE;"))
            .retry(soon)
            .sleep(thread::sleep)
            .when(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
            .call()?;
        Ok(connection)
    }

    /// Begins a write, waiting this long at most for another process to finish its own.
    pub fn begin(&self, patience: Duration) -> Result<(), StoreError> {
        self.inner.busy_timeout(patience)?;
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    /// An I/O error may come after the commit reached the disk; any other comes before.
    pub fn commit(&self) -> Result<(), StoreError> {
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
    pub fn scrub_if_asked(&self) -> Result<(), StoreError> {
        let Some(patience) = self.scrub_patience.take() else { return Ok(()) };
        self.inner.busy_timeout(patience)?;
        let is_blocked: bool =
            self.inner.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        self.scrub_patience.set(is_blocked.then_some(Duration::ZERO));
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
                None => return Err(StoreError::Bug(format!("too few parameters for {sql}"))),
            }
        }
        Ok(statement)
    }
}

impl Driver for Connection {
    fn dialect(&self) -> Dialect {
        Dialect::Sqlite
    }

    fn execute(&self, sql: &str, params: &[Value]) -> Result<u64, StoreError> {
        Ok(self.bound(sql, params)?.raw_execute()? as u64)
    }

    fn query(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>, StoreError> {
        let mut statement = self.bound(sql, params)?;
        let mut names: Option<Rc<[String]>> = None;
        let rows = statement.raw_query().mapped(|row| {
            let read_names = || row.as_ref().column_names().map(Into::into).collect();
            let names = Rc::clone(names.get_or_insert_with(read_names));
            let values = (0..names.len()).map(|column| row.get_ref(column).map(owned));
            values.collect::<Result<_, _>>().map(|values| Row { names, values })
        });
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn script(&self, sql: &str) -> Result<(), StoreError> {
        Ok(self.inner.execute_batch(sql)?)
    }

    fn scrub(&self) {
        // A long export would hold this up, and every move behind it.
        self.scrub_patience.set(Some(Duration::from_millis(100)));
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
            // There is one lock, so whichever other process holds it shuts everyone out.
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                Self::Outage("the database is locked by another process".into())
            }
            Some(ErrorCode::CannotOpen) => {
                Self::Outage("this user cannot read and write the file and its folder".into())
            }
            // An unknown error is how SQLite reports bad SQL.
            Some(ErrorCode::ConstraintViolation | ErrorCode::Unknown) | None => {
                Self::Bug(error.to_string())
            }
            Some(_) => Self::Outage(error.to_string()),
        }
    }
}
