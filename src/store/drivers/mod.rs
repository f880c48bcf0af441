//! The two databases, behind one small trait.

mod driver;
mod postgres;
mod sqlite;

pub(super) use self::driver::{Dialect, Driver, Work};
pub(super) use self::postgres::Postgres;
pub(super) use self::postgres::locks::taking_server;
pub(super) use self::sqlite::Sqlite;
