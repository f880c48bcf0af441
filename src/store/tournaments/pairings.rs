//! Each tournament's pairings.

use super::events;
use crate::domain::{Game, Pair, Pairing, PairingResult, Seat, Tournament};
use crate::id::{PairingId, TournamentId};
use crate::store::error::StoreError;
use crate::store::games;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, fields, params};

pub(super) fn all(db: &Reader<'_>, id: TournamentId) -> Result<Vec<Pairing>, StoreError> {
    db.all("SELECT * FROM pairings WHERE tournament = $1 ORDER BY id", &params![id], read)
}

pub(crate) fn find(db: &Reader<'_>, id: PairingId) -> Result<(Tournament, Pairing), StoreError> {
    with_its_tournament(db, "SELECT * FROM pairings WHERE id = $1", id.0)
}

/// For either game of a tournament's match.
pub(crate) fn of_game(db: &Reader<'_>, game: &Game) -> Result<(Tournament, Pairing), StoreError> {
    with_its_tournament(db, "SELECT * FROM pairings WHERE game = $1", game.first_of_the_match().0)
}

fn with_its_tournament(
    db: &Reader<'_>,
    sql: &str,
    key: u64,
) -> Result<(Tournament, Pairing), StoreError> {
    let found = db.first(sql, &params![key], |row| {
        Ok(events::find(db, row.get("tournament")?)?.zip(Some(read(row)?)))
    });
    found?.flatten().ok_or_else(|| StoreError::damaged("a pairing is missing"))
}

pub(crate) fn add(db: &Writer<'_>, id: TournamentId, pair: Pair) -> Result<Pairing, StoreError> {
    let pairing = Pairing::new(PairingId(games::next_id(db)?.0), pair);
    let [home, away] = pair.entrants;
    let fields = fields![id: pairing.id, tournament: id, home: home, away: away, node: pair.node];
    db.insert("pairings", fields).map(|()| pairing)
}

/// Saves all but its result. Only a writer that holds its channel changes any of that.
pub(crate) fn save(db: &Writer<'_>, pairing: &Pairing) -> Result<(), StoreError> {
    let Pairing { id, game, warned_at, message, edition, .. } = *pairing;
    let sql =
        "UPDATE pairings SET game = $2, warned_at = $3, message = $4, edition = $5 WHERE id = $1";
    db.execute(sql, &params![id, game, warned_at, message, edition])
}

pub(crate) fn decide(
    db: &Writer<'_>,
    id: PairingId,
    result: PairingResult,
) -> Result<(), StoreError> {
    let PairingResult { winner, is_forfeit, thinking } = result;
    let sql = "UPDATE pairings \
        SET winner = $2, is_forfeit = $3, home_thinking = $4, away_thinking = $5 WHERE id = $1";
    db.execute(sql, &params![id, winner, is_forfeit, thinking[Seat::Home], thinking[Seat::Away]])
}

fn read(row: &Row) -> Result<Pairing, StoreError> {
    let (winner, thinking) =
        (row.get("winner")?, [row.get("home_thinking")?, row.get("away_thinking")?]);
    let is_forfeit: Option<bool> = row.get("is_forfeit")?;
    Ok(Pairing {
        id: row.get("id")?,
        pair: Pair { entrants: [row.get("home")?, row.get("away")?], node: row.get("node")? },
        game: row.get("game")?,
        warned_at: row.get("warned_at")?,
        message: row.get("message")?,
        edition: row.get("edition")?,
        result: is_forfeit.map(|is_forfeit| PairingResult { winner, is_forfeit, thinking }),
    })
}
