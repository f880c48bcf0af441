//! Where the database is.

use std::fmt;
use std::path::PathBuf;

use sqlx::postgres::PgConnectOptions;

use super::error::OpenError;

/// A SQLite file or a PostgreSQL database.
#[derive(Clone)]
pub(crate) enum Location {
    Sqlite(PathBuf),
    /// With the most connections to open.
    Postgres(Box<PgConnectOptions>, u32),
}

impl Location {
    /// No error repeats the URL, which may hold a password.
    pub fn parse(url: &str, connections: u32) -> Result<Self, OpenError> {
        let invalid = |why: &str| OpenError::Unsuitable(format!("the database URL {why}"));
        match url.trim().split_once("://") {
            Some(("sqlite", "" | ":memory:")) => Err(invalid("must name a file: sqlite://PATH")),
            Some(("sqlite", path)) if path.contains('?') => {
                Err(invalid("takes no options after the path: sqlite://PATH"))
            }
            Some(("sqlite", path)) => Ok(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => match url.trim().parse() {
                Ok(options) => Ok(Self::Postgres(Box::new(options), connections)),
                Err(error) => Err(invalid(&format!("is not valid: {error}"))),
            },
            _ => Err(invalid("must begin with sqlite:// or postgres://")),
        }
    }
}

/// Leaves the password out.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "sqlite://{}", path.display()),
            Self::Postgres(options, _) => {
                let (user, host, port) =
                    (options.get_username(), options.get_host(), options.get_port());
                write!(
                    f,
                    "postgres://{user}@{host}:{port}/{}",
                    options.get_database().unwrap_or(user)
                )
            }
        }
    }
}
