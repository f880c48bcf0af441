//! The spans of time in which each shard has been served.

use std::ops::Range;
use std::time::Duration;

use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::params;
use crate::id::Shard;
use crate::time::Time;

/// Two processes on one shard do not agree exactly.
const CLOCKS_MAY_DIFFER: Duration = Duration::from_secs(2);

/// Adds a span, or lengthens the one that began at the same moment.
pub(crate) fn record(db: &Writer<'_>, shard: Shard, span: Range<Time>) -> Result<(), StoreError> {
    let sql = "INSERT INTO uptime (shard_count, shard, began_at, seen_at) VALUES ($1, $2, $3, $4) \
        ON CONFLICT (shard_count, shard, began_at) DO UPDATE SET seen_at = $4 \
        WHERE uptime.seen_at < $4";
    db.execute(sql, &params![shard.count, shard.index, span.start, span.end])
}

/// Every shard's spans that ended after `time`.
pub(crate) fn since(db: &Reader<'_>, time: Time) -> Result<Vec<(Shard, Range<Time>)>, StoreError> {
    db.all("SELECT * FROM uptime WHERE seen_at > $1", &params![time], |row| {
        let shard = Shard { index: row.get("shard")?, count: row.get("shard_count")? };
        Ok((shard, row.get("began_at")?..row.get("seen_at")?))
    })
}

pub(crate) fn prune(db: &Writer<'_>, before: Time) -> Result<(), StoreError> {
    db.execute("DELETE FROM uptime WHERE seen_at < $1", &params![before])
}

/// If the machine's clock has been set back, brings what this shard began after `now` back to it.
///
/// Left there, its clocks would stand still, and its old spans would cover downtime yet to come.
/// Says whether it had been set back.
pub(crate) fn bring_back_from_the_future(
    db: &Writer<'_>,
    shard: Shard,
    now: Time,
) -> Result<bool, StoreError> {
    let params = params![now, shard.count, shard.index];
    let run = |sql: &str| db.execute(sql, &params);
    // Under another count, any shard may have had some of this one's servers.
    let spans = "seen_at > $1 AND (shard_count <> $2 OR shard = $3)";
    let was_set_back = db.scalar(
        &format!("SELECT COUNT(*) FROM uptime WHERE {spans}"),
        &params![now + CLOCKS_MAY_DIFFER, shard.count, shard.index],
    )?;
    if was_set_back {
        run(&format!("DELETE FROM uptime WHERE {spans} AND began_at > $1"))?;
        run(&format!("UPDATE uptime SET seen_at = $1 WHERE {spans}"))?;
        let timed = "SELECT subject FROM jobs WHERE shard_key % $2 = $3";
        let early = format!("clock_started_at > $1 AND id IN ({timed})");
        run(&format!("UPDATE challenges SET clock_started_at = $1 WHERE {early}"))?;
        run(&format!(
            "UPDATE games SET clock_started_at = $1, revision = revision + 1 WHERE {early}"
        ))?;
        // Whatever is not due after all puts itself off.
        for table in ["jobs", "outbox"] {
            run(&format!(
                "UPDATE {table} SET due_at = $1 WHERE due_at > $1 AND shard_key % $2 = $3"
            ))?;
        }
    }
    Ok(was_set_back)
}
