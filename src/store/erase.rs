//! Erasing a person.

use super::value::params;
use super::{Db, StoreError};
use crate::id::UserId;

const THEIR_GAMES: &str = "id IN (SELECT game FROM results WHERE person = $1)";
const NOBODYS: &str = "person_0 IS NULL AND person_1 IS NULL";

impl Db<'_> {
    /// Erases somebody who has no unfinished game. A duel stays for as long as its other player does.
    pub fn erase_person(&mut self, person: UserId) -> Result<(), StoreError> {
        self.delete_standings(person)?;
        for sql in [
            &format!(
                "UPDATE games SET person_0 = NULLIF(person_0, $1), person_1 = \
                 NULLIF(person_1, $1) WHERE {THEIR_GAMES}"
            ),
            &format!(
                "DELETE FROM moves WHERE game IN (SELECT id FROM games WHERE {THEIR_GAMES} \
                 AND {NOBODYS})"
            ),
            &format!("DELETE FROM games WHERE {THEIR_GAMES} AND {NOBODYS}"),
            // A saved rule set's name is its author's own text.
            &format!(
                "UPDATE games SET rules_name = NULL WHERE {THEIR_GAMES} AND practice IS NOT NULL"
            ),
            "DELETE FROM results WHERE person = $1",
            "DELETE FROM notices WHERE person = $1",
            "DELETE FROM rule_sets WHERE person = $1",
            "DELETE FROM challenges WHERE challenger = $1 OR opponent = $1",
            "DELETE FROM confirmations WHERE person = $1",
            "DELETE FROM members WHERE person = $1",
        ] {
            self.execute(sql, &params![person])?;
        }
        let about_them = format!("remove % {person}");
        self.execute("DELETE FROM confirmations WHERE deed LIKE $1", &params![about_them])?;
        self.driver.scrub();
        Ok(())
    }
}
