//! How each channel's daily post has gone.
//!
//! A player in a thread does not hold its channel's lock, so each write sets only its own columns.

use crate::calendar::Day;
use crate::domain::DailyChannel;
use crate::id::ChannelId;
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::params;

pub(crate) fn find(
    db: &Reader<'_>,
    channel: ChannelId,
) -> Result<Option<DailyChannel>, StoreError> {
    db.first("SELECT * FROM daily_posts WHERE channel = $1", &params![channel], |row| {
        Ok(DailyChannel {
            posted: row.get("posted")?,
            played: row.get("played")?,
            is_closed: row.get("closed")?,
        })
    })
}

/// Adds a channel, unless it has had daily posts before.
pub(crate) fn add(db: &Writer<'_>, channel: ChannelId, today: Day) -> Result<(), StoreError> {
    let sql = "INSERT INTO daily_posts (channel, posted, played, closed) VALUES ($1, $2, $2, 0) \
        ON CONFLICT DO NOTHING";
    // A change of zone can turn the date back by two days.
    db.execute(sql, &params![channel, today - 3])
}

pub(crate) fn note_interest(
    db: &Writer<'_>,
    channel: ChannelId,
    played: Day,
    is_closed: bool,
) -> Result<(), StoreError> {
    let sql = "UPDATE daily_posts SET played = $2, closed = $3 WHERE channel = $1";
    db.execute(sql, &params![channel, played, is_closed])
}

pub(crate) fn note_queued(db: &Writer<'_>, channel: ChannelId, day: Day) -> Result<(), StoreError> {
    db.execute("UPDATE daily_posts SET posted = $2 WHERE channel = $1", &params![channel, day])
}

/// That day has not had its post after all.
pub(crate) fn note_refused(db: &Writer<'_>, channel: ChannelId) -> Result<(), StoreError> {
    let sql = "UPDATE daily_posts SET closed = 1, posted = posted - 1 WHERE channel = $1";
    db.execute(sql, &params![channel])
}
