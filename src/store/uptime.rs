//! The spans of time in which each shard has been served.

use std::ops::Range;

use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::params;
use crate::id::Shard;
use crate::time::Time;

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
