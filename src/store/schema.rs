//! The database's format, and the migrations that lead to it.

use super::db::Dialect;
use super::value::params;
use super::{Db, StoreError};

/// Format N is the first N of these. A released migration is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];
pub(super) const FORMAT: u64 = MIGRATIONS.len() as u64;

/// 0 for a database that robonim has never used.
pub(super) fn version(db: &mut Db<'_>) -> Result<u64, StoreError> {
    let has_version = match db.driver.dialect() {
        Dialect::Sqlite => "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'robonim_format'",
        Dialect::Postgres => {
            "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND \
             tablename = 'robonim_format'"
        }
    };
    if !db.scalar(has_version, &[])? {
        return Ok(0);
    }
    match db.scalar("SELECT version FROM robonim_format", &[])? {
        newer if newer > FORMAT => Err(StoreError::Newer(newer)),
        version => Ok(version),
    }
}

pub(super) fn require_current(db: &mut Db<'_>) -> Result<(), StoreError> {
    match version(db)? {
        0 => Err(StoreError::Unused),
        FORMAT => Ok(()),
        older => Err(StoreError::Failed(format!(
            "it is in format {older}; run `robonim serve` once to bring it up to date"
        ))),
    }
}

/// Runs under the lock on everything, so that processes may start at the same moment.
pub(super) fn migrate(db: &mut Db<'_>) -> Result<(), StoreError> {
    let found = version(db)?;
    if found == 0 {
        db.driver.script(
            "CREATE TABLE robonim_format (version BIGINT NOT NULL); INSERT INTO \
             robonim_format VALUES (0);",
        )?;
    }
    for migration in &MIGRATIONS[found as usize..] {
        db.driver.script(&in_dialect(migration, db.driver.dialect()))?;
    }
    stamp(db)
}

/// Records the current format. Even when that changes nothing, it finds a read-only database out.
pub(super) fn stamp(db: &mut Db<'_>) -> Result<(), StoreError> {
    db.execute("UPDATE robonim_format SET version = $1 WHERE version <> $1", &params![FORMAT])
        .map(drop)
}

/// Turns each `/*dialect … */` comment for this dialect into SQL.
fn in_dialect(sql: &str, dialect: Dialect) -> String {
    let opening = format!("/*{dialect} ");
    let mut parts = sql.split(&opening);
    let head = parts.next().unwrap_or_default().to_owned();
    parts.fold(head, |sql, part| sql + &part.replacen("*/", "", 1))
}
