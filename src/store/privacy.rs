//! Erasing a person.

use super::access::Reach;
use super::error::StoreError;
use super::records::standings;
use super::transaction::Writer;
use super::value::{Row, params};
use crate::id::UserId;

/// The finished games in which nobody else is left. Their moves and results go with them.
const DELETE_OWN_GAMES: &str = "DELETE FROM games \
    WHERE id IN (SELECT game FROM results WHERE person = $1) \
    AND COALESCE(home_person, $1) = $1 AND COALESCE(away_person, $1) = $1";

const DELETE_FINISHED_TRIES: &str =
    "DELETE FROM games WHERE home_person = $1 AND task IS NOT NULL AND status = 'over'";

/// Erases what is theirs alone, which is nearly all and holds nobody up. Then locks their servers.
pub(crate) fn begin_erasing(db: &Writer<'_>, person: UserId) -> Result<(), StoreError> {
    db.require(Reach::Everywhere)?;
    db.execute(DELETE_OWN_GAMES, &params![person])?;
    db.execute(DELETE_FINISHED_TRIES, &params![person])?;
    let sql = "SELECT server FROM members WHERE person = $1 \
        UNION SELECT server FROM challenges WHERE challenger = $1 OR opponent = $1 ORDER BY server";
    db.all(sql, &params![person], Row::only)?.into_iter().try_for_each(|it| db.lock_server(it))
}

/// Erases somebody who has no unfinished game. A duel stays for as long as its other player does,
/// and a ban until it is lifted.
pub(crate) fn finish_erasing(db: &Writer<'_>, person: UserId) -> Result<(), StoreError> {
    for (season, held) in standings::held_by(db, person)? {
        standings::replace(db, season, person, Some(held), None)?;
    }
    for sql in [
        DELETE_OWN_GAMES,
        DELETE_FINISHED_TRIES,
        // A saved rule set's name is its author's own text, and only practice can have one.
        "UPDATE games SET home_person = NULLIF(home_person, $1), \
         away_person = NULLIF(away_person, $1), \
         rules_name = CASE WHEN practice IS NULL THEN rules_name END \
         WHERE id IN (SELECT game FROM results WHERE person = $1)",
        "DELETE FROM results WHERE person = $1",
        "DELETE FROM careers WHERE person = $1",
        "UPDATE entrants SET person = NULL WHERE person = $1",
        "UPDATE tournaments SET organiser = NULL WHERE organiser = $1",
        "DELETE FROM solutions_seen WHERE person = $1",
        "DELETE FROM picked_languages WHERE person = $1",
        "DELETE FROM former_seats WHERE person = $1",
        "DELETE FROM notices WHERE person = $1",
        "DELETE FROM rule_sets WHERE person = $1",
        "DELETE FROM challenges WHERE challenger = $1 OR opponent = $1",
        "DELETE FROM questions WHERE person = $1 OR concerns = $1",
        "DELETE FROM members WHERE person = $1",
    ] {
        db.execute(sql, &params![person])?;
    }
    db.scrub();
    Ok(())
}
