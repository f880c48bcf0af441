//! A throwaway database of either kind. Needs only `postgres` as a sibling module.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rusqlite::types::Value;
use tempfile::TempDir;

use super::postgres::{self, Cluster, Setup};

/// An empty database, for one test.
pub struct Database {
    url: String,
    home: Home,
}

enum Home {
    Sqlite { file: PathBuf, _folder: TempDir },
    Postgres(Arc<Cluster>),
}

impl Database {
    /// A SQLite database whose file does not exist yet.
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let file = folder.path().join("robonim.db");
        let url = format!("sqlite://{}", file.display());
        Self { url, home: Home::Sqlite { file, _folder: folder } }
    }

    /// A SQLite database whose file is a copy of these bytes.
    pub fn sqlite_holding(bytes: &[u8]) -> Self {
        let database = Self::sqlite();
        std::fs::write(database.file(), bytes).expect("a writable folder");
        database
    }

    /// A database in the cluster that all tests share. `None` means that the test is skipped.
    pub fn postgres() -> Option<Self> {
        static SHARED: OnceLock<Option<Arc<Cluster>>> = OnceLock::new();
        let start = || Cluster::new(Setup::default()).map(Arc::new);
        postgres::installed().then(|| SHARED.get_or_init(start).clone())?.map(Self::inside)
    }

    /// A database in a cluster of its own, which the test is free to stop.
    pub fn own_postgres(setup: Setup) -> Option<Self> {
        Cluster::new(setup).map(Arc::new).map(Self::inside)
    }

    fn inside(cluster: Arc<Cluster>) -> Self {
        Self { url: cluster.create_database(), home: Home::Postgres(cluster) }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The URL by way of a proxy on this port.
    pub fn url_through(&self, port: u16) -> String {
        self.url.replace(&format!(":{}/", self.cluster().port()), &format!(":{port}/"))
    }

    /// Makes a role that has the database's name, may create nothing in it, and owns nothing.
    pub fn url_as_new_role(&self, password: &str) -> String {
        let role = self.sql("SELECT current_database()");
        self.sql(&format!(
            "CREATE ROLE {role} LOGIN PASSWORD '{password}'; \
             REVOKE CREATE ON SCHEMA public FROM PUBLIC"
        ));
        let (_, place) = self.url.split_once('@').expect("a URL with a user");
        format!("postgres://{role}:{password}@{place}")
    }

    pub fn kind(&self) -> &'static str {
        match self.home {
            Home::Sqlite { .. } => "SQLite",
            Home::Postgres(_) => "PostgreSQL",
        }
    }

    /// The file of a SQLite database.
    pub fn file(&self) -> &Path {
        let Home::Sqlite { file, .. } = &self.home else { panic!("only SQLite has a file") };
        file
    }

    /// The cluster of a database from [`Self::own_postgres`].
    pub fn cluster(&self) -> &Cluster {
        let Home::Postgres(cluster) = &self.home else { panic!("only PostgreSQL has a cluster") };
        cluster
    }

    /// Runs one statement behind the bot's back: a line for each row, `|` between columns.
    pub fn sql(&self, statement: &str) -> String {
        match &self.home {
            Home::Postgres(cluster) => cluster.sql(&self.url, statement),
            Home::Sqlite { file, .. } => {
                sqlite_rows(file, statement).unwrap_or_else(|error| panic!("{statement}: {error}"))
            }
        }
    }

    /// Keeps everyone else from writing to a SQLite database, until the connection is dropped.
    pub fn lock(&self) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.file()).expect("the database exists");
        connection.execute_batch("BEGIN IMMEDIATE").expect("the bot lets go of its lock");
        connection
    }

    /// How many rows a table has.
    pub fn count(&self, table: &str) -> u64 {
        self.sql(&format!("SELECT COUNT(*) FROM {table}")).parse().expect("a count")
    }
}

fn sqlite_rows(file: &Path, statement: &str) -> rusqlite::Result<String> {
    let cell = |value| match value {
        Value::Null => String::new(),
        Value::Integer(number) => number.to_string(),
        Value::Real(number) => number.to_string(),
        Value::Text(text) => text,
        Value::Blob(bytes) => format!("{bytes:?}"),
    };
    let connection = rusqlite::Connection::open(file)?;
    let mut statement = connection.prepare(statement)?;
    let columns = 0..statement.column_count();
    let rows = statement.query_map([], |row| {
        let cells = columns.clone().map(|column| row.get(column).map(cell));
        Ok(cells.collect::<Result<Vec<_>, _>>()?.join("|"))
    })?;
    Ok(rows.collect::<Result<Vec<_>, _>>()?.join("\n"))
}

/// Makes the tests `NAME::sqlite` and `NAME::postgres` of each `async fn NAME(database: Database)`.
#[allow(unused_macros)]
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                super::$test(super::Database::sqlite()).await;
            }

            #[tokio::test]
            async fn postgres() {
                if let Some(database) = super::Database::postgres() {
                    super::$test(database).await;
                }
            }
        }
    )+};
}
pub(crate) use on_both_databases;
