//! The tournaments themselves, and what has been posted about each.

use crate::domain::{Format, Tournament};
use crate::id::{ChannelId, MessageId, TournamentId};
use crate::store::columns::{place_fields, read_place, read_recipe, recipe_fields};
use crate::store::error::StoreError;
use crate::store::games;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, fields, params};
use crate::time::Time;

/// How far a tournament's own posts have got.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Posted {
    pub sign_up: Option<MessageId>,
    /// How many entrants have been reminded of the start.
    pub reminded: usize,
    /// When those who are slow to move were last named.
    pub nudged_at: Time,
}

pub(crate) fn next_id(db: &Writer<'_>) -> Result<TournamentId, StoreError> {
    games::next_id(db).map(|id| TournamentId(id.0))
}

pub(crate) fn insert(db: &Writer<'_>, tournament: &Tournament) -> Result<(), StoreError> {
    let arena_length = match tournament.format {
        Format::Knockout => None,
        Format::Arena(length) => Some(length),
    };
    let own = fields![
        id: tournament.id,
        name: tournament.name,
        arena_length: arena_length,
        turn: tournament.turn,
        has_pictures: tournament.has_pictures,
        organiser: tournament.organiser,
        starts_at: tournament.starts_at,
        phase: tournament.phase,
    ];
    let shared = place_fields(tournament.place).chain(recipe_fields(&tournament.recipe));
    db.insert("tournaments", own.chain(shared))
}

pub(crate) fn save_phase(db: &Writer<'_>, tournament: &Tournament) -> Result<(), StoreError> {
    let sql = "UPDATE tournaments SET phase = $2, starts_at = $3 WHERE id = $1";
    db.execute(sql, &params![tournament.id, tournament.phase, tournament.starts_at])
}

pub(crate) fn find(db: &Reader<'_>, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
    db.first("SELECT * FROM tournaments WHERE id = $1", &params![id], read)
}

/// Over or not.
pub(crate) fn latest(
    db: &Reader<'_>,
    channel: ChannelId,
) -> Result<Option<Tournament>, StoreError> {
    let sql = "SELECT * FROM tournaments WHERE channel = $1 ORDER BY id DESC LIMIT 1";
    db.first(sql, &params![channel], read)
}

/// The channel's one that is signing up or running.
pub(crate) fn open(db: &Reader<'_>, channel: ChannelId) -> Result<Option<Tournament>, StoreError> {
    Ok(latest(db, channel)?.filter(|it| !it.is_over()))
}

/// Whether one is running in this channel or any of its threads.
pub(crate) fn is_any_running(db: &Reader<'_>, parent: ChannelId) -> Result<bool, StoreError> {
    let sql = "SELECT COUNT(*) FROM tournaments WHERE parent = $1 AND phase = 'running'";
    db.scalar(sql, &params![parent])
}

pub(crate) fn posted(db: &Reader<'_>, id: TournamentId) -> Result<Posted, StoreError> {
    let found = db.first("SELECT * FROM tournaments WHERE id = $1", &params![id], |row| {
        let (reminded, nudged_at) = (row.get("reminded")?, row.get("nudged_at")?);
        Ok(Posted { sign_up: row.get("sign_up")?, reminded, nudged_at })
    });
    found?.ok_or_else(|| StoreError::damaged("a post's tournament is missing"))
}

pub(crate) fn update_posted(
    db: &Writer<'_>,
    id: TournamentId,
    change: impl FnOnce(&mut Posted),
) -> Result<(), StoreError> {
    let mut posted = posted(db, id)?;
    change(&mut posted);
    let sql = "UPDATE tournaments SET sign_up = $2, reminded = $3, nudged_at = $4 WHERE id = $1";
    db.execute(sql, &params![id, posted.sign_up, posted.reminded, posted.nudged_at])
}

pub(super) fn read(row: &Row) -> Result<Tournament, StoreError> {
    Ok(Tournament {
        id: row.get("id")?,
        place: read_place(row)?,
        name: row.get("name")?,
        format: row.get::<Option<_>>("arena_length")?.map_or(Format::Knockout, Format::Arena),
        recipe: read_recipe(row)?,
        turn: row.get("turn")?,
        has_pictures: row.get("has_pictures")?,
        organiser: row.get("organiser")?,
        starts_at: row.get("starts_at")?,
        phase: row.get("phase")?,
    })
}
