//! Erasing a person.

use super::error::StoreError;
use super::records::standings;
use super::transaction::ExclusiveWriter;
use super::value::params;
use crate::id::UserId;

/// Erases somebody who has no unfinished game. A duel stays for as long as its other player does.
pub(crate) fn erase(db: &ExclusiveWriter<'_>, person: UserId) -> Result<(), StoreError> {
    standings::delete_all(db, person)?;
    for sql in [
        // Its moves and results go with a game.
        "DELETE FROM games WHERE id IN (SELECT game FROM results WHERE person = $1) \
         AND COALESCE(home_person, $1) = $1 AND COALESCE(away_person, $1) = $1",
        // A saved rule set's name is its author's own text, and only practice can have one.
        "UPDATE games SET home_person = NULLIF(home_person, $1), \
         away_person = NULLIF(away_person, $1), \
         rules_name = CASE WHEN practice IS NULL THEN rules_name END \
         WHERE id IN (SELECT game FROM results WHERE person = $1)",
        "DELETE FROM results WHERE person = $1",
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
