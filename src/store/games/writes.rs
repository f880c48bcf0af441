//! Storing games, and keeping their seats in step.

use super::row;
use crate::domain::{Game, Movers};
use crate::id::GameId;
use crate::store::drivers::Dialect;
use crate::store::error::StoreError;
use crate::store::transaction::{Writer, placeholders};
use crate::store::value::{Field, Value, fields, params};

pub(crate) fn next_id(db: &Writer<'_>) -> Result<GameId, StoreError> {
    let sql = match db.dialect() {
        Dialect::Sqlite => "UPDATE game_ids SET last_value = last_value + 1 RETURNING last_value",
        Dialect::Postgres => "SELECT nextval('game_ids')",
    };
    db.scalar(sql, &[])
}

pub(crate) fn insert(db: &Writer<'_>, game: &Game) -> Result<(), StoreError> {
    db.insert("games", row::deal(game).chain(row::status(game)).chain(row::progress(game)))?;
    take_seats(db, game)
}

/// Saves what a move changes. Fails with `Conflict`, having written nothing, if `game` is stale.
pub(crate) fn save_progress(db: &Writer<'_>, game: &mut Game) -> Result<(), StoreError> {
    let replaced = game.next_revision();
    update(db, game.id(), replaced, row::progress(game))
}

/// As [`save_progress`], for a game that has been paused, resumed or ended.
pub(crate) fn save_status(db: &Writer<'_>, game: &mut Game) -> Result<(), StoreError> {
    let replaced = game.next_revision();
    update(db, game.id(), replaced, row::progress(game).chain(row::status(game)))?;
    let leave = match game.policy().movers {
        Movers::Anyone => "DELETE FROM crowd_seats WHERE game = $1",
        Movers::Owner | Movers::EachInTurn => "DELETE FROM seats WHERE game = $1",
    };
    db.execute(leave, &params![game.id()])?;
    take_seats(db, game)
}

/// Deletes a game, with all that refers to it. Fails with `Conflict` if `game` is stale.
pub(crate) fn delete(db: &Writer<'_>, game: &Game) -> Result<(), StoreError> {
    let sql = "DELETE FROM games WHERE id = $1 AND revision = $2";
    unless_stale(db.changes(sql, &params![game.id(), game.data().revision])?)
}

fn update(
    db: &Writer<'_>,
    id: GameId,
    revision: u64,
    fields: impl Iterator<Item = Field>,
) -> Result<(), StoreError> {
    let (names, values): (Vec<&str>, Vec<Value>) = fields.unzip();
    let (names, places) = (names.join(", "), placeholders(3, values.len()));
    let sql = format!("UPDATE games SET ({names}) = ({places}) WHERE id = $1 AND revision = $2");
    let params: Vec<Value> = params![id, revision].into_iter().chain(values).collect();
    unless_stale(db.changes(&sql, &params)?)
}

fn unless_stale(was_found: bool) -> Result<(), StoreError> {
    if was_found { Ok(()) } else { Err(StoreError::Conflict) }
}

fn take_seats(db: &Writer<'_>, game: &Game) -> Result<(), StoreError> {
    let (id, channel) = (game.id(), game.place().channel);
    match game.policy().movers {
        _ if !game.is_live() => Ok(()),
        Movers::Anyone => db.insert("crowd_seats", fields![channel: channel, game: id]),
        Movers::Owner | Movers::EachInTurn => game.people().try_for_each(|(_, person)| {
            db.insert("seats", fields![person: person.id, channel: channel, game: id])
        }),
    }
}
