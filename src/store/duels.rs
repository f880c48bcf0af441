//! Challenges, and the duels that two people have had.

use super::columns::{
    clock_fields, place_fields, read_anyone, read_clock, read_person, read_place, read_setup,
    setup_fields,
};
use super::error::StoreError;
use super::games;
use super::transaction::{Reader, Writer};
use super::value::{Row, fields, params};
use crate::domain::{Challenge, Game, Purpose, Weight};
use crate::id::{ChallengeId, ServerId, UserId};
use crate::time::Time;

fn read(row: &Row) -> Result<Challenge, StoreError> {
    Ok(Challenge {
        id: row.get("id")?,
        challenger: read_person(row, ["challenger", "challenger_name", "challenger_username"])?,
        opponent: read_anyone(row, ["opponent", "opponent_name", "opponent_username"])?,
        state: row.get("state")?,
        purpose: row.get("purpose")?,
        place: read_place(row)?,
        clock: read_clock(row)?,
        setup: read_setup(row)?,
        language: row.get("language")?,
    })
}

pub(crate) fn insert_challenge(db: &Writer<'_>, challenge: &Challenge) -> Result<(), StoreError> {
    let Challenge { id, place, challenger, opponent, purpose, setup, clock, state, language } =
        challenge;
    let opponent = opponent.as_ref();
    let fields = fields![
        id: *id,
        challenger: challenger.id,
        challenger_name: challenger.name,
        challenger_username: challenger.username,
        opponent: opponent.map(|person| person.id),
        opponent_name: opponent.map(|person| person.name.clone()),
        opponent_username: opponent.and_then(|person| person.username.clone()),
        state: *state,
        purpose: *purpose,
        language: *language,
    ];
    let terms = place_fields(*place).chain(clock_fields(*clock)).chain(setup_fields(setup));
    db.insert("challenges", fields.chain(terms))
}

pub(crate) fn challenge(db: &Reader<'_>, id: ChallengeId) -> Result<Option<Challenge>, StoreError> {
    db.first("SELECT * FROM challenges WHERE id = $1", &params![id], read)
}

pub(crate) fn challenges_by(
    db: &Reader<'_>,
    challenger: UserId,
    server: ServerId,
) -> Result<Vec<Challenge>, StoreError> {
    let sql = "SELECT * FROM challenges WHERE challenger = $1 AND server = $2";
    db.all(sql, &params![challenger, server], read)
}

pub(crate) fn save_challenge_state(
    db: &Writer<'_>,
    challenge: &Challenge,
) -> Result<(), StoreError> {
    let sql = "UPDATE challenges SET state = $2 WHERE id = $1";
    db.execute(sql, &params![challenge.id, challenge.state])
}

pub(crate) fn delete_challenge(db: &Writer<'_>, id: ChallengeId) -> Result<(), StoreError> {
    db.execute("DELETE FROM challenges WHERE id = $1", &params![id])
}

/// The duel that these two finished last.
pub(crate) fn latest(
    db: &Reader<'_>,
    server: ServerId,
    [person, opponent]: [UserId; 2],
) -> Result<Option<Game>, StoreError> {
    let sql = "SELECT game FROM results JOIN games ON id = game \
        WHERE person = $1 AND results.server = $3 AND results.purpose = $4 \
        AND $2 IN (home_person, away_person) ORDER BY number DESC LIMIT 1";
    let id = db.first(sql, &params![person, opponent, server, Purpose::Duel], Row::only)?;
    id.map_or(Ok(None), |id| games::find(db, id))
}

/// What each of `person`'s duels and matches against `opponent` since a moment was worth.
///
/// Those against a former player are there too when `opponent` first played here after them, or a
/// friend could wipe the slate with `/nim forget`.
pub(crate) fn weights_since(
    db: &Reader<'_>,
    server: ServerId,
    [person, opponent]: [UserId; 2],
    since: Time,
) -> Result<Vec<Weight>, StoreError> {
    let sql = "SELECT weight FROM results JOIN games ON id = game \
        WHERE person = $1 AND results.server = $3 AND ended_at > $4 \
        AND results.purpose IN ('duel', 'match') \
        AND (home_person = $2 OR away_person = $2 \
            OR (home_person IS NULL OR away_person IS NULL) AND NOT EXISTS (SELECT 1 FROM members \
                WHERE members.person = $2 AND members.server = $3 AND since < played_at))";
    db.all(sql, &params![person, opponent, server, since], Row::only)
}
