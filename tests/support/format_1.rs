//! A database as the first release left it, in the middle of everything.

use super::database::Database;

const SQLITE: &[u8] = include_bytes!("../fixtures/format-1-in-play/robonim.db");
const POSTGRES: &str = include_str!("../fixtures/format-1-in-play/postgres.sql");

/// `database` must be empty.
pub fn fill(database: &Database) {
    match database.kind() {
        "SQLite" => std::fs::write(database.file(), SQLITE).expect("a writable folder"),
        _ => drop(database.sql(POSTGRES)),
    }
}
