//! Who is kept out of ranked play in each server.

use crate::id::{ServerId, UserId};
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::params;

pub(crate) fn exists(
    db: &Reader<'_>,
    server: ServerId,
    person: UserId,
) -> Result<bool, StoreError> {
    db.scalar(
        "SELECT COUNT(*) FROM bans WHERE server = $1 AND person = $2",
        &params![server, person],
    )
}

/// Says whether it is new.
pub(crate) fn add(db: &Writer<'_>, server: ServerId, person: UserId) -> Result<bool, StoreError> {
    let sql = "INSERT INTO bans (server, person) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    db.changes(sql, &params![server, person])
}

/// Says whether there was one.
pub(crate) fn lift(db: &Writer<'_>, server: ServerId, person: UserId) -> Result<bool, StoreError> {
    db.changes("DELETE FROM bans WHERE server = $1 AND person = $2", &params![server, person])
}
