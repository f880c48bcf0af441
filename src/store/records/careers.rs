//! What each person's results add up to.
//!
//! Somebody who has played a lot has a subtotal of their older results, so that only the latest
//! are read. It is only a short cut: a change to one of those discards it, and it is made again.

use super::results::{LISTED, Listing};
use crate::domain::{Career, CareerGame};
use crate::id::{ChannelId, GameId, Place, ServerId, UserId};
use crate::store::columns::WHOLE_SERVER;
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{fields, params};

const RESULTS_PER_SUBTOTAL: u64 = 50;

/// In a place's server or, outside a server, in that one channel.
pub(crate) fn find(db: &Reader<'_>, person: UserId, place: Place) -> Result<Career, StoreError> {
    sum(db, person, place, i64::MAX.unsigned_abs())
}

/// Hears of a person's latest result. That one is left out, since it is the likeliest to be undone.
pub(super) fn keep_up(
    db: &Writer<'_>,
    person: UserId,
    place: Place,
    number: u64,
) -> Result<(), StoreError> {
    if !number.is_multiple_of(RESULTS_PER_SUBTOTAL) {
        return Ok(());
    }
    let fields = fields![
        person: person,
        server: place.server,
        channel: channel_of(place),
        up_to: number - 1,
        subtotal: sum(db, person, place, number - 1)?,
    ];
    db.upsert("careers", 3, fields)
}

pub(super) fn discard(db: &Writer<'_>, person: UserId, server: ServerId) -> Result<(), StoreError> {
    db.execute("DELETE FROM careers WHERE person = $1 AND server = $2", &params![person, server])
}

/// Discards the subtotals that this game is part of.
pub(super) fn discard_with(db: &Writer<'_>, game: GameId) -> Result<(), StoreError> {
    let sql = "DELETE FROM careers WHERE (person, server, channel) IN ( \
        SELECT person, server, careers.channel FROM results JOIN careers USING (person, server) \
        WHERE game = $1 AND number <= up_to)";
    db.execute(sql, &params![game])
}

fn channel_of(place: Place) -> ChannelId {
    if place.is_direct() { place.channel } else { WHOLE_SERVER }
}

fn sum(db: &Reader<'_>, person: UserId, place: Place, up_to: u64) -> Result<Career, StoreError> {
    let sql = "SELECT * FROM careers WHERE person = $1 AND server = $2 AND channel = $3";
    let found = db.first(sql, &params![person, place.server, channel_of(place)], |row| {
        Ok((row.get("subtotal")?, row.get("up_to")?))
    });
    let (mut career, summed): (Career, u64) = found?.unwrap_or_default();
    let sql = format!(
        "SELECT purpose, robo_mode, score, weight, chances, best_moves, server_season, \
         server_points FROM results \
         WHERE {LISTED} AND number > $5 AND number <= $6 AND score IS NOT NULL ORDER BY number"
    );
    let listing = Listing { person, place, with_personal: false };
    db.all(&sql, &listing.params(params![summed, up_to]), |row| {
        career.add(CareerGame {
            purpose: row.get("purpose")?,
            robo: row.get("robo_mode")?,
            score: row.get("score")?,
            weight: row.get("weight")?,
            chances: row.get("chances")?,
            best_moves: row.get("best_moves")?,
            rating: Option::zip(row.get("server_season")?, row.get("server_points")?),
        });
        Ok(())
    })?;
    Ok(career)
}
