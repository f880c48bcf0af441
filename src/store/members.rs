//! People's names, in each server where they have played.

use super::columns::read_person;
use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::params;
use crate::id::{ServerId, UserId};
use crate::name::Person;
use crate::time::Time;

/// `None` for somebody who has never played in this server.
pub(crate) fn find(
    db: &Reader<'_>,
    person: UserId,
    server: ServerId,
) -> Result<Option<Person>, StoreError> {
    let sql = "SELECT person, name, username FROM members WHERE person = $1 AND server = $2";
    db.first(sql, &params![person, server], |row| read_person(row, ["person", "name", "username"]))
}

pub(crate) fn has_played(db: &Reader<'_>, person: UserId) -> Result<bool, StoreError> {
    db.scalar("SELECT COUNT(*) FROM members WHERE person = $1", &params![person])
}

/// Adds somebody who is about to play, or brings their names up to date.
pub(crate) fn enrol(
    db: &Writer<'_>,
    person: &Person,
    server: ServerId,
    now: Time,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO members (person, server, name, username, since) \
        VALUES ($1, $2, $3, $4, $5) \
        ON CONFLICT (person, server) DO UPDATE SET name = $3, username = $4 \
        WHERE members.name <> $3 OR members.username IS DISTINCT FROM $4";
    db.execute(sql, &params![person.id, server, person.name, person.username, now])
}
