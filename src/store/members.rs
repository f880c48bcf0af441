//! People's names, in each server where they have played.

use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::{Row, params};
use crate::id::{ServerId, UserId};
use crate::name::{Name, Person};
use crate::time::Time;

/// `None` for somebody who has never played in this server.
pub(crate) fn name(
    db: &Reader<'_>,
    person: UserId,
    server: ServerId,
) -> Result<Option<Name>, StoreError> {
    let sql = "SELECT name FROM members WHERE person = $1 AND server = $2";
    db.first(sql, &params![person, server], Row::only)
}

pub(crate) fn has_played(db: &Reader<'_>, person: UserId) -> Result<bool, StoreError> {
    db.scalar("SELECT COUNT(*) FROM members WHERE person = $1", &params![person])
}

/// Adds somebody who is about to play, or brings their name up to date.
pub(crate) fn enrol(
    db: &Writer<'_>,
    person: &Person,
    server: ServerId,
    now: Time,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO members (person, server, name, since) VALUES ($1, $2, $3, $4) \
        ON CONFLICT (person, server) DO UPDATE SET name = $3 WHERE members.name <> $3";
    db.execute(sql, &params![person.id, server, person.name, now])
}
