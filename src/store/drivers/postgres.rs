//! PostgreSQL: a pool, and advisory locks that keep several processes out of each other's way.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgPool, PgPoolOptions, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Column as _, ConnectOptions, Connection as _, Row as _, TypeInfo as _};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};

use super::driver::{Dialect, Driver, Work};
use crate::id::ServerId;
use crate::store::access::{Access, Lock, PATIENCE};
use crate::store::error::{OpenError, StoreError};
use crate::store::value::{Row, Value};

const CONNECTIONS: u32 = 10;
/// One to write, and one that waits for its lock. Any more would only be kept from other servers.
const CONNECTIONS_PER_SERVER: usize = 2;
const TIME_TO_CONNECT: Duration = Duration::from_secs(5);
/// Even work that has queued until its deadline gives a free connection this long to prove sound.
const LEAST_TIME_TO_CONNECT: Duration = Duration::from_millis(500);
/// The advisory lock that every write shares, and that [`Lock::Everything`] takes for itself.
const EVERYTHING: i64 = -0x0072_6F62_6F6E_696D;
const UPKEEP: i64 = EVERYTHING - 1;
const DEADLOCK: &str = "40P01";
const LOCK_TIMEOUT: &str = "55P03";
const STATEMENT_TIMEOUT: &str = "57014";
const NOT_PERMITTED: &str = "42501";
/// The classes of error for bad data, a broken constraint and bad SQL.
const OUR_FAULTS: [&str; 3] = ["22", "23", "42"];

/// A pool of connections to one database.
pub(crate) struct Postgres {
    pool: PgPool,
    /// Work queues here and not in the pool, which would not tell a long queue from a dead server.
    free: Semaphore,
    /// The servers that are writing now, each with its share of the pool.
    shares: DashMap<ServerId, Arc<Semaphore>>,
}

impl Postgres {
    pub async fn connect(options: &PgConnectOptions) -> Result<Self, OpenError> {
        let options = options.clone().application_name("robonim").disable_statement_logging();
        // The pool would keep trying, and then report a time-out in place of the cause.
        timeout(TIME_TO_CONNECT, try_out(&options)).await.map_err(|_| silent())??;
        let pool = PgPoolOptions::new().max_connections(CONNECTIONS).connect_lazy_with(options);
        Ok(Self { pool, free: Semaphore::new(CONNECTIONS as usize), shares: DashMap::new() })
    }

    pub(in crate::store) async fn run(
        &self,
        access: Access,
        deadline: Instant,
        work: Work,
    ) -> Result<(), StoreError> {
        let server = match access {
            Access::Write(Lock::Server(server, _)) if server != ServerId::DIRECT => server,
            _ => return self.run_in_pool(access, deadline, work).await,
        };
        let new_share = || Arc::new(Semaphore::new(CONNECTIONS_PER_SERVER));
        let share = Arc::clone(&self.shares.entry(server).or_insert_with(new_share));
        let result = match timeout_at(deadline, share.acquire_owned()).await {
            Ok(_permit) => self.run_in_pool(access, deadline, work).await,
            Err(_) => Err(StoreError::Overload),
        };
        self.shares.remove_if(&server, |_, share| Arc::strong_count(share) == 1);
        result
    }

    async fn run_in_pool(
        &self,
        access: Access,
        deadline: Instant,
        work: Work,
    ) -> Result<(), StoreError> {
        let _permit =
            timeout_at(deadline, self.free.acquire()).await.map_err(|_| StoreError::Overload)?;
        let patience = deadline.max(Instant::now() + LEAST_TIME_TO_CONNECT);
        let connection =
            timeout_at(patience, self.pool.acquire()).await.map_err(|_| silent())??;
        let mut session = Session {
            connection: RefCell::new(connection),
            runtime: Handle::current(),
            longest_silence: access.longest_silence(),
        };
        let transaction = tokio::task::spawn_blocking(move || {
            let result = session.transact(access, deadline, work);
            if result.is_err() {
                session.connection.get_mut().close_on_drop();
            }
            result
        });
        transaction.await.unwrap_or_else(|_| Err(StoreError::panicked()))
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Refuses an encoding that would lock out whoever has the wrong letter in their name.
async fn try_out(options: &PgConnectOptions) -> Result<(), OpenError> {
    let encoding = encoding(options).await?;
    match encoding.as_str() {
        // The second keeps whatever bytes it is given.
        "UTF8" | "SQL_ASCII" => Ok(()),
        _ => Err(OpenError::Unsuitable(format!(
            "its encoding is {encoding}, which cannot hold every name; create it with ENCODING 'UTF8'"
        ))),
    }
}

async fn encoding(options: &PgConnectOptions) -> Result<String, StoreError> {
    let mut connection = options.connect().await?;
    let encoding = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(encoding)
}

/// A pooled connection, driven from a blocking thread.
struct Session {
    connection: RefCell<PoolConnection<sqlx::Postgres>>,
    runtime: Handle,
    longest_silence: Duration,
}

impl Session {
    fn transact(&self, access: Access, deadline: Instant, work: Work) -> Result<(), StoreError> {
        self.script(&begin(access, deadline))?;
        if !work(self) {
            return self.script("ROLLBACK");
        }
        // A bare COMMIT after a failed statement would report success and keep nothing.
        self.script("SELECT 1; COMMIT").map_err(|error| match access {
            Access::Write(_) | Access::Maintenance => StoreError::Unconfirmed(error.to_string()),
            Access::Read | Access::LongRead => error,
        })
    }
}

/// Locks are always taken in one order, so writes cannot deadlock on them.
fn begin(access: Access, deadline: Instant) -> String {
    let locks = match access {
        Access::Read | Access::LongRead => {
            return "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY".into();
        }
        Access::Maintenance => {
            return format!(
                "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock({EVERYTHING})"
            );
        }
        Access::Write(Lock::Everything) => format!("pg_advisory_xact_lock({EVERYTHING})"),
        Access::Write(Lock::Upkeep) => beside_others([UPKEEP]),
        Access::Write(Lock::Rows) => beside_others([]),
        Access::Write(Lock::Server(server, person)) => {
            // Direct messages have no boards in common, so they need not wait for one another.
            let server = Some(server).filter(|&server| server != ServerId::DIRECT);
            let keys = [server.map(|id| id.0), person.map(|id| id.0)];
            beside_others(keys.into_iter().flatten().map(u64::cast_signed))
        }
    };
    let wait = deadline.saturating_duration_since(Instant::now()).min(PATIENCE).as_millis().max(1);
    // The second time-out frees the locks of a process that has frozen.
    format!(
        "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {wait}; \
         SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT {locks}"
    )
}

/// Takes these locks, and a share of the lock on everything.
fn beside_others(keys: impl IntoIterator<Item = i64>) -> String {
    let own = keys.into_iter().map(|key| format!(", pg_advisory_xact_lock({key})"));
    own.fold(format!("pg_advisory_xact_lock_shared({EVERYTHING})"), |calls, call| calls + &call)
}

fn wait<T>(
    runtime: &Handle,
    limit: Duration,
    call: impl Future<Output = Result<T, sqlx::Error>>,
) -> Result<T, StoreError> {
    Ok(runtime.block_on(async { timeout(limit, call).await }).map_err(|_| silent())??)
}

fn silent() -> StoreError {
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
        Ok(wait(&self.runtime, self.longest_silence, call)?.rows_affected())
    }

    fn query(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>, StoreError> {
        let mut connection = self.connection.borrow_mut();
        let call = bound(sql, params).fetch_all(&mut **connection);
        let rows = wait(&self.runtime, self.longest_silence, call)?;
        let columns = rows.first().map(PgRow::columns).unwrap_or_default();
        let names: Rc<[String]> = columns.iter().map(|column| column.name().to_owned()).collect();
        rows.iter().map(|row| Ok(Row { names: Rc::clone(&names), values: decoded(row)? })).collect()
    }

    fn script(&self, sql: &str) -> Result<(), StoreError> {
        let mut connection = self.connection.borrow_mut();
        let call = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut **connection);
        wait(&self.runtime, self.longest_silence, call).map(drop)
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
            _ if OUR_FAULTS.iter().any(|class| code.starts_with(class)) => Self::Bug(message),
            _ => Self::Outage(message),
        }
    }
}
