//! The assignments themselves.

use crate::domain::{Assignment, TaskSet};
use crate::id::{AssignmentId, ServerId};
use crate::store::access::Reach;
use crate::store::columns::{place_fields, read_place, read_recipe, read_rules, recipe_fields};
use crate::store::error::StoreError;
use crate::store::games;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Field, Row, fields, params};
use crate::time::Time;

pub(crate) fn next_id(db: &Writer<'_>) -> Result<AssignmentId, StoreError> {
    games::next_id(db).map(|id| AssignmentId(id.0))
}

pub(crate) fn insert(db: &Writer<'_>, assignment: &Assignment) -> Result<(), StoreError> {
    let Assignment { id, key, place, title, tasks, tries, due, is_closed } = assignment;
    let tasks: Vec<Field> = match tasks {
        TaskSet::Given(it, positions) => {
            fields![takes: it.takes, last_marble: it.last, stuck: it.stuck, positions: *positions]
                .collect()
        }
        TaskSet::Dealt(recipe, count) => {
            recipe_fields(recipe).chain(fields![count: *count]).collect()
        }
    };
    let own = fields![
        id: *id,
        results_key: *key,
        lookup: title.key(),
        title: *title,
        tries: *tries,
        due_at: *due,
        closed: *is_closed,
    ];
    db.insert("assignments", own.chain(place_fields(*place)).chain(tasks))
}

pub(crate) fn find(
    db: &Reader<'_>,
    id: AssignmentId,
    now: Time,
) -> Result<Option<Assignment>, StoreError> {
    db.first("SELECT * FROM assignments WHERE id = $1", &params![id], |row| read(row, now))
}

/// Newest first. A server has few enough to read them all.
pub(crate) fn in_server(
    db: &Reader<'_>,
    server: ServerId,
    now: Time,
) -> Result<Vec<Assignment>, StoreError> {
    let sql = "SELECT * FROM assignments WHERE server = $1 ORDER BY id DESC";
    db.all(sql, &params![server], |row| read(row, now))
}

/// Its open tries lapse at once. Their revisions rise, so a move that is under way starts over.
pub(crate) fn close(db: &Writer<'_>, id: AssignmentId) -> Result<(), StoreError> {
    db.execute("UPDATE assignments SET closed = 1 WHERE id = $1", &params![id])?;
    let sql = "UPDATE games SET lapses_at = 0, revision = revision + 1 \
        WHERE assignment = $1 AND ending IS NULL";
    db.execute(sql, &params![id])
}

/// Every try at it goes too.
pub(crate) fn delete(db: &Writer<'_>, id: AssignmentId) -> Result<(), StoreError> {
    // For the time that a large class's tries may take.
    db.require(Reach::Everywhere)?;
    db.require(Reach::Server)?;
    db.execute("DELETE FROM assignments WHERE id = $1", &params![id])?;
    db.scrub();
    Ok(())
}

fn read(row: &Row, now: Time) -> Result<Assignment, StoreError> {
    let tasks = match row.get("positions")? {
        Some(positions) => TaskSet::Given(read_rules(row)?, positions),
        None => TaskSet::Dealt(read_recipe(row)?, row.get("count")?),
    };
    let due: Option<Time> = row.get("due_at")?;
    Ok(Assignment {
        id: row.get("id")?,
        key: row.get("results_key")?,
        place: read_place(row)?,
        title: row.get("title")?,
        tasks,
        tries: row.get("tries")?,
        due,
        is_closed: row.get("closed")? || due.is_some_and(|due| due <= now),
    })
}
