//! The moves of each game.

use crate::domain::{Game, Played};
use crate::id::GameId;
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::params;

/// A move and ROBO's answer go in one statement, which spares PostgreSQL a round trip.
pub(crate) fn append(db: &Writer<'_>, game: GameId, moves: &[Played]) -> Result<(), StoreError> {
    let (pairs, odd) = moves.as_chunks();
    for [one, next] in pairs {
        let sql = "INSERT INTO moves (game, number, take) VALUES ($1, $2, $3), ($1, $4, $5)";
        db.execute(sql, &params![game, one.number, one.take, next.number, next.take])?;
    }
    let sql = "INSERT INTO moves (game, number, take) VALUES ($1, $2, $3)";
    odd.iter().try_for_each(|played| db.execute(sql, &params![game, played.number, played.take]))
}

pub(crate) fn delete(db: &Writer<'_>, game: GameId, played: Played) -> Result<(), StoreError> {
    db.execute("DELETE FROM moves WHERE game = $1 AND number = $2", &params![game, played.number])
}

/// Oldest first.
pub(crate) fn all(db: &Reader<'_>, game: &Game) -> Result<Vec<Played>, StoreError> {
    latest(db, game, game.move_count())
}

/// The last `most` moves of a game, oldest first.
pub(crate) fn latest(db: &Reader<'_>, game: &Game, most: u64) -> Result<Vec<Played>, StoreError> {
    let sql = "SELECT number, take FROM moves WHERE game = $1 AND number > $2 ORDER BY number";
    db.all(sql, &params![game.id(), game.move_count().saturating_sub(most)], |row| {
        Ok(Played { number: row.get("number")?, take: row.get("take")? })
    })
}
