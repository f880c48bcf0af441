//! One transaction on one connection.

use std::cell::RefCell;
use std::rc::Rc;

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column as _, Row as _, TypeInfo as _};
use tokio::runtime::Handle;
use tokio::time::{Instant, timeout};

use super::locks;
use crate::store::access::{Access, Lock, PATIENCE};
use crate::store::drivers::driver::{Dialect, Driver, Work};
use crate::store::error::StoreError;
use crate::store::value::{Row, Value};

const DEADLOCK: &str = "40P01";
const LOCK_TIMEOUT: &str = "55P03";
const STATEMENT_TIMEOUT: &str = "57014";
const NOT_PERMITTED: &str = "42501";
/// A prepared statement is there already, or is missing.
const SESSION_IS_SHARED: [&str; 2] = ["42P05", "26000"];
/// The classes of error for bad data, a broken constraint and bad SQL.
const OUR_FAULTS: [&str; 3] = ["22", "23", "42"];

/// A pooled connection, driven from a blocking thread.
pub(super) struct Session {
    connection: RefCell<PoolConnection<sqlx::Postgres>>,
    runtime: Handle,
    access: Access,
}

pub(super) struct Failure {
    pub error: StoreError,
    /// The work, if the connection turned out to be broken before any of it was done.
    pub not_begun: Option<Work>,
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self { error, not_begun: None }
    }
}

impl Session {
    pub fn new(connection: PoolConnection<sqlx::Postgres>, access: Access) -> Self {
        Self { connection: RefCell::new(connection), runtime: Handle::current(), access }
    }

    pub fn transact(mut self, deadline: Instant, work: Work) -> Result<(), Failure> {
        let result = match self.script(&begin(self.access, deadline)) {
            Ok(()) => {
                let ended = if work(&self) { self.commit() } else { self.script("ROLLBACK") };
                ended.map_err(Failure::from)
            }
            // The connection is sound, and making another would add to the load.
            Err(error) if !error.is_an_outage() && self.script("ROLLBACK").is_ok() => {
                return Err(error.into());
            }
            Err(error) => Err(Failure { error, not_begun: Some(work) }),
        };
        result.inspect_err(|_| self.connection.get_mut().close_on_drop())
    }

    fn commit(&self) -> Result<(), StoreError> {
        // A bare COMMIT after a failed statement would report success and keep nothing.
        self.script("SELECT 1; COMMIT").map_err(|error| match self.access {
            Access::Write(_) | Access::Maintenance => StoreError::Unconfirmed(error.to_string()),
            Access::Read | Access::LongRead => error,
        })
    }

    fn wait<T>(&self, call: impl Future<Output = Result<T, sqlx::Error>>) -> Result<T, StoreError> {
        let limited = async { timeout(self.access.longest_silence(), call).await };
        Ok(self.runtime.block_on(limited).map_err(|_| silent())??)
    }
}

/// Every setting is local to the transaction, since a pooler may pass the session on.
fn begin(access: Access, deadline: Instant) -> String {
    let limit = access.time_limit().unwrap_or_default().as_millis();
    let limit = format!("SET LOCAL statement_timeout = {limit}");
    let (waits, lock) = match access {
        Access::Read | Access::LongRead => {
            return format!("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {limit}");
        }
        Access::Maintenance => (String::new(), Lock::Everything),
        Access::Write(lock) => {
            let wait = deadline.saturating_duration_since(Instant::now()).min(PATIENCE);
            // The second frees the locks of a process that has frozen.
            let waits = format!(
                "SET LOCAL lock_timeout = {}; SET LOCAL idle_in_transaction_session_timeout = '10s';",
                wait.as_millis().max(1)
            );
            (waits, lock)
        }
    };
    format!("BEGIN ISOLATION LEVEL READ COMMITTED; {limit}; {waits} {}", locks::taking(lock))
}

pub(super) fn silent() -> StoreError {
    StoreError::Outage("PostgreSQL did not answer".into())
}

/// The store's SQL is its own text. Whatever people typed travels in `params`.
fn bound<'a>(sql: &str, params: &'a [Value]) -> Query<'a, sqlx::Postgres, PgArguments> {
    params.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, param| match param {
        Value::Int(number) => query.bind(number),
        Value::Real(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
    })
}

fn decoded(row: &PgRow) -> Result<Vec<Value>, sqlx::Error> {
    let values = row.columns().iter().map(|column| match column.type_info().name() {
        "INT8" => row.try_get(column.ordinal()).map(Value::Int),
        "FLOAT8" => row.try_get(column.ordinal()).map(Value::Real),
        _ => row.try_get(column.ordinal()).map(Value::Text),
    });
    values.collect()
}

impl Driver for Session {
    fn dialect(&self) -> Dialect {
        Dialect::Postgres
    }

    fn execute(&self, sql: &str, params: &[Value]) -> Result<u64, StoreError> {
        let mut connection = self.connection.borrow_mut();
        let call = bound(sql, params).execute(&mut **connection);
        Ok(self.wait(call)?.rows_affected())
    }

    fn query(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>, StoreError> {
        let mut connection = self.connection.borrow_mut();
        let call = bound(sql, params).fetch_all(&mut **connection);
        let rows = self.wait(call)?;
        let columns = rows.first().map(PgRow::columns).unwrap_or_default();
        let names: Rc<[String]> = columns.iter().map(|column| column.name().to_owned()).collect();
        rows.iter().map(|row| Ok(Row { names: Rc::clone(&names), values: decoded(row)? })).collect()
    }

    fn script(&self, sql: &str) -> Result<(), StoreError> {
        let mut connection = self.connection.borrow_mut();
        let call = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut **connection);
        self.wait(call).map(drop)
    }
}

/// Goes by the SQLSTATE, whose first two characters are its class.
impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let Some(refusal) = error.as_database_error() else {
            return match error {
                sqlx::Error::ColumnDecode { .. } => Self::Bug(error.to_string()),
                _ => Self::Outage(error.to_string()),
            };
        };
        let (code, message) = (refusal.code().unwrap_or_default(), refusal.message().to_owned());
        match &*code {
            DEADLOCK => Self::Conflict,
            LOCK_TIMEOUT | STATEMENT_TIMEOUT => Self::Overload,
            NOT_PERMITTED => Self::Outage(message),
            _ if SESSION_IS_SHARED.contains(&&*code) => Self::Outage(format!(
                "{message}; behind a pooler, add ?statement-cache-capacity=0 to the database's URL"
            )),
            _ if OUR_FAULTS.iter().any(|class| code.starts_with(class)) => Self::Bug(message),
            _ => Self::Outage(message),
        }
    }
}
