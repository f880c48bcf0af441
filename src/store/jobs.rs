//! What is due, when, and for which server.

use super::columns::{place_fields, read_place};
use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::{Row, fields, params};
use crate::domain::{Job, Reminder};
use crate::id::{Place, ServerId, Shard};
use crate::time::Time;

fn key(job: Job) -> (String, u64) {
    match job {
        Job::TimeOut(game) => ("time-out".into(), game.0),
        Job::Remind(game, Reminder::First) => ("reminder".into(), game.0),
        Job::Remind(game, Reminder::Last) => ("last-reminder".into(), game.0),
        Job::DeleteChallenge(challenge) => ("delete-challenge".into(), challenge.0),
        Job::Daily(channel) => ("daily".into(), channel.0),
        Job::Tournament(channel) => ("tournament".into(), channel.0),
    }
}

fn read(row: &Row) -> Result<Job, StoreError> {
    match row.get::<String>("kind")?.as_str() {
        "time-out" => row.get("subject").map(Job::TimeOut),
        "reminder" => Ok(Job::Remind(row.get("subject")?, Reminder::First)),
        "last-reminder" => Ok(Job::Remind(row.get("subject")?, Reminder::Last)),
        "delete-challenge" => row.get("subject").map(Job::DeleteChallenge),
        "daily" => row.get("subject").map(Job::Daily),
        "tournament" => row.get("subject").map(Job::Tournament),
        unknown => Err(StoreError::damaged(format_args!("{unknown} is no kind of job"))),
    }
}

/// Adds a job, or moves it if it is there already.
pub(crate) fn schedule(
    db: &Writer<'_>,
    job: Job,
    place: Place,
    due_at: Time,
) -> Result<(), StoreError> {
    let (kind, subject) = key(job);
    let fields =
        fields![kind: kind, subject: subject, shard_key: place.server.shard_key(), due_at: due_at];
    db.upsert("jobs", 2, fields.chain(place_fields(place)))
}

pub(crate) fn cancel(db: &Writer<'_>, job: Job) -> Result<(), StoreError> {
    let (kind, subject) = key(job);
    db.execute("DELETE FROM jobs WHERE kind = $1 AND subject = $2", &params![kind, subject])
}

/// Removes a job so as to run it. Says whether it was still there, and still due.
pub(crate) fn take(db: &Writer<'_>, job: Job, now: Time) -> Result<bool, StoreError> {
    let (kind, subject) = key(job);
    let sql = "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND due_at <= $3";
    db.changes(sql, &params![kind, subject, now])
}

/// Longest overdue first, but for dailies, which fall due by the thousand and can wait.
pub(crate) fn due(
    db: &Reader<'_>,
    shard: Shard,
    now: Time,
    most: u64,
) -> Result<Vec<(Job, Place)>, StoreError> {
    let sql = "SELECT * FROM jobs WHERE due_at <= $1 AND shard_key % $2 = $3 \
        ORDER BY kind = 'daily', due_at LIMIT $4";
    let params = params![now, shard.count, shard.index, most];
    db.all(sql, &params, |row| Ok((read(row)?, read_place(row)?)))
}

/// Puts a job off, if it is still there.
pub(crate) fn postpone(db: &Writer<'_>, job: Job, until: Time) -> Result<(), StoreError> {
    let (kind, subject) = key(job);
    let sql = "UPDATE jobs SET due_at = $3 WHERE kind = $1 AND subject = $2 AND due_at < $3";
    db.execute(sql, &params![kind, subject, until])
}

/// Makes a job due, if it is there.
pub(crate) fn hasten(db: &Writer<'_>, job: Job, now: Time) -> Result<(), StoreError> {
    let (kind, subject) = key(job);
    let sql = "UPDATE jobs SET due_at = $3 WHERE kind = $1 AND subject = $2 AND due_at > $3";
    db.execute(sql, &params![kind, subject, now])
}

/// Puts off each of one server's jobs that would be due sooner.
pub(crate) fn postpone_all(
    db: &Writer<'_>,
    server: ServerId,
    until: Time,
) -> Result<(), StoreError> {
    let sql = "UPDATE jobs SET due_at = $2 WHERE due_at < $2 AND server = $1";
    db.execute(sql, &params![server, until])
}

/// Has each of a server's channels look again at when its daily is due.
pub(crate) fn hasten_dailies(
    db: &Writer<'_>,
    server: ServerId,
    now: Time,
) -> Result<(), StoreError> {
    let sql = "UPDATE jobs SET due_at = $2 WHERE kind = 'daily' AND server = $1";
    db.execute(sql, &params![server, now])
}
