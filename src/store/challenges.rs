//! Challenges, kept for a while after they close so that a late click learns why.

use super::terms::{SETUP, clock_values, place_values, setup_values};
use super::value::{Row, params};
use super::{Db, StoreError};
use crate::game::Challenge;
use crate::id::{ChallengeId, ServerId, UserId};
use crate::name::Person;

const COLUMNS: &str = "id, challenger, challenger_name, opponent, opponent_name, state, server, \
     channel, parent, deadline, allowance";

fn read(row: &mut Row) -> Result<Challenge, StoreError> {
    Ok(Challenge {
        id: row.take()?,
        challenger: Person { id: row.take()?, name: row.take()? },
        opponent: row.person()?,
        state: row.take()?,
        place: row.place()?,
        clock: row.clock()?,
        setup: row.setup()?,
    })
}

impl Db<'_> {
    pub fn insert_challenge(&mut self, challenge: &Challenge) -> Result<(), StoreError> {
        let Challenge { id, challenger, opponent, state, .. } = challenge;
        let (opponent, opponent_name) =
            opponent.clone().map(|person| (person.id, person.name)).unzip();
        let mut values = Vec::from(params![
            *id,
            challenger.id,
            challenger.name,
            opponent,
            opponent_name,
            *state
        ]);
        values.extend(place_values(challenge.place));
        values.extend(clock_values(challenge.clock));
        values.extend(setup_values(&challenge.setup));
        self.insert("challenges", &format!("{COLUMNS}, {SETUP}"), &values)
    }

    pub fn challenge(&mut self, id: ChallengeId) -> Result<Option<Challenge>, StoreError> {
        self.first(
            &format!("SELECT {COLUMNS}, {SETUP} FROM challenges WHERE id = $1"),
            &params![id],
            read,
        )
    }

    pub fn challenges_by(
        &mut self,
        challenger: UserId,
        server: ServerId,
    ) -> Result<Vec<Challenge>, StoreError> {
        let sql = format!(
            "SELECT {COLUMNS}, {SETUP} FROM challenges WHERE challenger = $1 AND server = $2"
        );
        self.all(&sql, &params![challenger, server], read)
    }

    pub fn save_challenge_state(&mut self, challenge: &Challenge) -> Result<(), StoreError> {
        let sql = "UPDATE challenges SET state = $2 WHERE id = $1";
        self.execute(sql, &params![challenge.id, challenge.state]).map(drop)
    }
}
