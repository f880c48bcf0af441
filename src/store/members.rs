//! People's names, and the endings that they have yet to be shown.

use super::value::{Row, params};
use super::{Db, StoreError};
use crate::game::Game;
use crate::id::{ChannelId, GameId, ServerId, UserId};
use crate::name::{Name, Person};
use crate::time::Time;

impl Db<'_> {
    /// `None` for somebody who has never played in this server.
    pub fn name_of(
        &mut self,
        person: UserId,
        server: ServerId,
    ) -> Result<Option<Name>, StoreError> {
        let sql = "SELECT name FROM members WHERE person = $1 AND server = $2";
        self.first(sql, &params![person, server], Row::take)
    }

    pub fn has_played(&mut self, person: UserId) -> Result<bool, StoreError> {
        self.scalar("SELECT COUNT(*) FROM members WHERE person = $1", &params![person])
    }

    /// Adds somebody who is about to play, or brings their name up to date.
    pub fn enrol(
        &mut self,
        person: &Person,
        server: ServerId,
        now: Time,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO members (person, server, name, since) VALUES ($1, $2, $3, $4) \
            ON CONFLICT (person, server) DO UPDATE SET name = $3 WHERE members.name <> $3";
        self.execute(sql, &params![person.id, server, person.name, now]).map(drop)
    }

    pub fn add_notices(&mut self, game: &Game) -> Result<(), StoreError> {
        let sql = "INSERT INTO notices (person, channel, game) VALUES ($1, $2, $3) ON \
             CONFLICT DO NOTHING";
        self.for_each_person(sql, game)
    }

    pub fn clear_notices(&mut self, game: &Game) -> Result<(), StoreError> {
        self.for_each_person(
            "DELETE FROM notices WHERE person = $1 AND channel = $2 AND game = $3",
            game,
        )
    }

    fn for_each_person(&mut self, sql: &str, game: &Game) -> Result<(), StoreError> {
        for (_, person) in game.people() {
            self.execute(sql, &params![person.id, game.place.channel, game.id])?;
        }
        Ok(())
    }

    pub fn notices(
        &mut self,
        person: UserId,
        channel: ChannelId,
    ) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT game FROM notices WHERE person = $1 AND channel = $2 ORDER BY game";
        self.all(sql, &params![person, channel], Row::take)
    }
}
