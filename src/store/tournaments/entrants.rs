//! Who has joined each tournament, and who won it.

use super::events;
use crate::domain::{Entrant, Presence, Tournament};
use crate::id::{ServerId, TournamentId, UserId};
use crate::name::Title;
use crate::store::columns::read_anyone;
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, params};

pub(super) fn all(db: &Reader<'_>, tournament: &Tournament) -> Result<Vec<Entrant>, StoreError> {
    let sql = "SELECT entrants.*, name, username FROM entrants \
        LEFT JOIN members ON members.person = entrants.person AND server = $2 \
        WHERE tournament = $1 ORDER BY number";
    db.all(sql, &params![tournament.id, tournament.place.server], |row| {
        let person = read_anyone(row, ["person", "name", "username"])?;
        Ok(Entrant { person, presence: row.get("presence")? })
    })
}

/// Adds somebody to the end of the list, or brings them back to their place in it.
pub(crate) fn add(db: &Writer<'_>, id: TournamentId, person: UserId) -> Result<(), StoreError> {
    let sql = "INSERT INTO entrants (tournament, number, person, presence, is_champion) \
        VALUES ($1, (SELECT COALESCE(MAX(number) + 1, 0) FROM entrants WHERE tournament = $1), \
        $2, $3, 0) ON CONFLICT (person, tournament) DO UPDATE SET presence = $3";
    db.execute(sql, &params![id, person, Presence::In])
}

/// Only before the start, since pairings name entrants by their places in the list.
pub(crate) fn delete(db: &Writer<'_>, id: TournamentId, person: UserId) -> Result<(), StoreError> {
    db.execute("DELETE FROM entrants WHERE tournament = $1 AND person = $2", &params![id, person])
}

/// Numbers them from 0 in this order, so that each one's number is their place in the list.
pub(crate) fn seed(
    db: &Writer<'_>,
    id: TournamentId,
    mut order: impl Iterator<Item = UserId>,
) -> Result<(), StoreError> {
    db.execute("DELETE FROM entrants WHERE tournament = $1", &params![id])?;
    order.try_for_each(|person| add(db, id, person))
}

/// It never puts somebody who has been removed back in the standings.
pub(crate) fn withdraw(
    db: &Writer<'_>,
    id: TournamentId,
    person: UserId,
    presence: Presence,
) -> Result<(), StoreError> {
    let sql = "UPDATE entrants SET presence = $3 \
        WHERE tournament = $1 AND person = $2 AND presence <> 'removed'";
    db.execute(sql, &params![id, person, presence])
}

pub(crate) fn crown(db: &Writer<'_>, id: TournamentId, entrant: usize) -> Result<(), StoreError> {
    let sql = "UPDATE entrants SET is_champion = 1 WHERE tournament = $1 AND number = $2";
    db.execute(sql, &params![id, entrant])
}

/// The tournaments that somebody has joined and that are not over, in every server.
pub(crate) fn joined_by(db: &Reader<'_>, person: UserId) -> Result<Vec<Tournament>, StoreError> {
    let sql = "SELECT tournaments.* FROM entrants JOIN tournaments ON id = tournament \
        WHERE person = $1 AND phase IN ('sign-up', 'running') ORDER BY id";
    db.all(sql, &params![person], events::read)
}

/// The names of those that somebody has won in this server, newest first.
pub(crate) fn titles(
    db: &Reader<'_>,
    person: UserId,
    server: ServerId,
) -> Result<Vec<Title>, StoreError> {
    let sql = "SELECT name FROM entrants JOIN tournaments ON id = tournament \
        WHERE person = $1 AND is_champion = 1 AND server = $2 ORDER BY id DESC";
    db.all(sql, &params![person, server], Row::only)
}
