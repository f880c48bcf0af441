//! The database's format, and the migrations that lead to it.

use std::fmt::Display;
use std::time::{Duration, Instant};

use super::drivers::Dialect;
use super::error::{OpenError, StoreError};
use super::transaction::{Reader, Writer};
use super::value::params;

/// The script that leads from one format to the next, in each dialect.
struct Migration {
    sqlite: &'static str,
    postgres: &'static str,
}

/// Format N is the first N of these. A released migration is never edited.
const MIGRATIONS: [Migration; 2] = [
    Migration { sqlite: include_str!("sqlite/1.sql"), postgres: include_str!("postgres/1.sql") },
    Migration { sqlite: include_str!("sqlite/2.sql"), postgres: include_str!("postgres/2.sql") },
];
/// The format that this release plays on.
pub(crate) const FORMAT: u64 = MIGRATIONS.len() as u64;
/// A migration's progress is logged after each step that ends this long after the last line.
const QUIET: Duration = Duration::from_secs(1);

/// 0 for a database that robonim has never used.
pub(super) fn format(db: &Reader<'_>) -> Result<u64, OpenError> {
    let has_format = match db.dialect() {
        Dialect::Sqlite => "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'robonim_format'",
        Dialect::Postgres => {
            "SELECT COUNT(*) FROM pg_tables \
             WHERE schemaname = current_schema() AND tablename = 'robonim_format'"
        }
    };
    if !db.scalar(has_format, &[])? {
        return Ok(0);
    }
    match db.scalar("SELECT version FROM robonim_format", &[])? {
        newer if newer > FORMAT => Err(OpenError::Newer(newer)),
        format => Ok(format),
    }
}

/// Brings the database up to `target`. Processes that start together take turns at this.
pub(super) fn migrate(db: &Writer<'_>, target: u64) -> Result<(), OpenError> {
    let found = format(db)?;
    if found == 0 {
        db.script(
            "CREATE TABLE robonim_format (version BIGINT NOT NULL); \
             INSERT INTO robonim_format VALUES (0)",
        )?;
    }
    for next in found + 1..=target {
        apply(db, next, found > 0)?;
    }
    Ok(try_writing(db)?)
}

/// Finds out whether [`migrate`] would be allowed, and keeps nothing.
pub(super) fn rehearse(db: &Writer<'_>) -> Result<(), OpenError> {
    let failed = |what: &str, why: &dyn Display| OpenError::Unsuitable(format!("{what}: {why}"));
    db.mark()?;
    match format(db)? {
        0 => migrate(db, FORMAT).map_err(|why| failed("its tables cannot be made", &why))?,
        FORMAT => try_writing(db).map_err(|why| failed("it cannot be written", &why))?,
        _ => try_upgrading(db).map_err(|why| failed("it cannot be upgraded", &why))?,
    }
    Ok(db.undo_to_mark()?)
}

/// A whole upgrade could take minutes, and would lock out a bot that is running.
fn try_upgrading(db: &Writer<'_>) -> Result<(), OpenError> {
    db.script("CREATE TABLE robonim_trial (version BIGINT)")?;
    let is_anothers = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() \
        AND tablename = 'games' AND NOT pg_has_role(tableowner, 'USAGE')";
    if db.dialect() == Dialect::Postgres && db.scalar(is_anothers, &[])? {
        return Err(OpenError::Unsuitable("this role must be the owner of its tables".into()));
    }
    Ok(try_writing(db)?)
}

fn apply(db: &Writer<'_>, format: u64, has_data: bool) -> Result<(), StoreError> {
    let migration = &MIGRATIONS[format as usize - 1];
    let script = match db.dialect() {
        Dialect::Sqlite => migration.sqlite,
        Dialect::Postgres => migration.postgres,
    };
    if has_data {
        tracing::info!("upgrading the database to format {format}");
        let steps: Vec<&str> = script.split_inclusive(";\n").collect();
        let mut logged_at = Instant::now();
        for (done, step) in (1..).zip(&steps) {
            tracing::debug!(step, "upgrading the database");
            db.script(step)?;
            if logged_at.elapsed() >= QUIET || done == steps.len() {
                tracing::info!("upgrading the database: {done} of {} steps done", steps.len());
                logged_at = Instant::now();
            }
        }
    } else {
        db.script(script)?;
    }
    db.execute("UPDATE robonim_format SET version = $1", &params![format])
}

/// Changes nothing, but finds a read-only database out.
pub(super) fn try_writing(db: &Writer<'_>) -> Result<(), StoreError> {
    db.execute("UPDATE robonim_format SET version = 0 WHERE version < 0", &[])
}
