//! Games, their moves, and who is seated at them.

mod row;

use std::sync::LazyLock;

use self::row::{DEAL, PROGRESS, STATUS};
use super::db::{Dialect, placeholders};
use super::value::{Row, Value, params};
use super::{Db, StoreError};
use crate::game::{Game, Kind, Played, Seat, Status};
use crate::id::{ChannelId, GameId, ServerId, UserId};
use crate::nim::Move;

static SELECT: LazyLock<String> = LazyLock::new(|| {
    let person = |column: &str| {
        format!(
            "{column}, (SELECT name FROM members WHERE person = {column} AND \
             members.server = games.server)"
        )
    };
    format!(
        "SELECT {}, {}, {DEAL}, {STATUS}, {PROGRESS} FROM games",
        person("person_0"),
        person("person_1")
    )
});
static UPDATE_PROGRESS: LazyLock<String> = LazyLock::new(|| update(PROGRESS));
static UPDATE_STATUS: LazyLock<String> = LazyLock::new(|| update(&format!("{PROGRESS}, {STATUS}")));

/// A person's games that can be put aside, as `Game::can_pause` has it.
const SAVED: &str =
    "person_0 = $1 AND ending IS NULL AND practice IS NOT NULL AND kind IN ('solo', 'coached')";

fn update(columns: &str) -> String {
    let values = placeholders(3, columns.split(',').count());
    format!("UPDATE games SET ({columns}) = ({values}) WHERE id = $1 AND revision = $2")
}

impl Db<'_> {
    pub fn next_game_id(&mut self) -> Result<GameId, StoreError> {
        let sql = match self.driver.dialect() {
            Dialect::Sqlite => {
                "UPDATE game_ids SET last_value = last_value + 1 RETURNING last_value"
            }
            Dialect::Postgres => "SELECT nextval('game_ids')",
        };
        self.scalar(sql, &[])
    }

    pub fn game(&mut self, id: GameId) -> Result<Option<Game>, StoreError> {
        self.first(&format!("{} WHERE id = $1", *SELECT), &params![id], row::read)
    }

    /// The live game in which this person has a seat of their own in this channel.
    pub fn seated_game(
        &mut self,
        person: UserId,
        channel: ChannelId,
    ) -> Result<Option<Game>, StoreError> {
        self.held_game(person.0, channel)
    }

    pub fn crowd_game(&mut self, channel: ChannelId) -> Result<Option<Game>, StoreError> {
        self.held_game(channel.0, channel)
    }

    fn held_game(&mut self, holder: u64, channel: ChannelId) -> Result<Option<Game>, StoreError> {
        let seat = "SELECT game FROM seats WHERE holder = $1 AND seats.channel = $2";
        self.first(
            &format!("{} WHERE id = ({seat})", *SELECT),
            &params![holder, channel],
            row::read,
        )
    }

    /// This person's live games and paused ones, everywhere.
    pub fn unfinished_games(&mut self, person: UserId) -> Result<Vec<Game>, StoreError> {
        let ids = "SELECT game FROM seats WHERE holder = $1 \
            UNION SELECT id FROM games WHERE person_0 = $1 AND ending IS NULL";
        self.all(
            &format!("{} WHERE id IN ({ids}) ORDER BY id", *SELECT),
            &params![person],
            row::read,
        )
    }

    /// Last played first.
    pub fn saved_games(
        &mut self,
        person: UserId,
        skip: u64,
        most: u64,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = format!(
            "{} WHERE {SAVED} ORDER BY played_at DESC, id DESC LIMIT $2 OFFSET $3",
            *SELECT
        );
        self.all(&sql, &params![person, most, skip], row::read)
    }

    pub fn count_saved_games(&mut self, person: UserId) -> Result<u64, StoreError> {
        self.scalar(&format!("SELECT COUNT(*) FROM games WHERE {SAVED}"), &params![person])
    }

    pub fn count_paused_games(&mut self, person: UserId) -> Result<u64, StoreError> {
        let sql = format!("SELECT COUNT(*) FROM games WHERE {SAVED} AND status = 'paused'");
        self.scalar(&sql, &params![person])
    }

    pub fn count_live_ranked_duels(
        &mut self,
        server: ServerId,
        pair: [UserId; 2],
    ) -> Result<u64, StoreError> {
        let sql = "SELECT COUNT(*) FROM games WHERE person_0 IN ($1, $2) AND ending IS NULL \
            AND person_1 IN ($1, $2) AND server = $3 AND practice IS NULL";
        self.scalar(sql, &params![pair[0], pair[1], server])
    }

    pub fn insert_game(&mut self, game: &Game) -> Result<(), StoreError> {
        let mut values =
            Vec::from(params![game.players[Seat::Home].id(), game.players[Seat::Away].id()]);
        values.extend(row::deal_values(game));
        values.extend(row::status_values(game));
        values.extend(row::progress_values(game));
        self.insert(
            "games",
            &format!("person_0, person_1, {DEAL}, {STATUS}, {PROGRESS}"),
            &values,
        )?;
        self.take_seats(game)
    }

    /// Saves what a move changes. Fails with `Conflict`, having written nothing, if `game` is stale.
    pub fn save_progress(&mut self, game: &mut Game) -> Result<(), StoreError> {
        self.update_game(&UPDATE_PROGRESS, game, Vec::new())
    }

    /// As [`Self::save_progress`], for a game that has been paused, resumed or ended.
    pub fn save_status(&mut self, game: &mut Game) -> Result<(), StoreError> {
        self.update_game(&UPDATE_STATUS, game, row::status_values(game))?;
        self.leave_seats(game)?;
        self.take_seats(game)
    }

    fn update_game(
        &mut self,
        sql: &str,
        game: &mut Game,
        more: Vec<Value>,
    ) -> Result<(), StoreError> {
        let mut values = Vec::from(params![game.id, game.revision]);
        game.revision += 1;
        values.extend(row::progress_values(game));
        values.extend(more);
        match self.execute(sql, &values)? {
            0 => Err(StoreError::Conflict),
            _ => Ok(()),
        }
    }

    /// Deletes a game that has no result. Fails with `Conflict` if `game` is stale.
    pub fn delete_game(&mut self, game: &Game) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE id = $1 AND revision = $2";
        if self.execute(sql, &params![game.id, game.revision])? == 0 {
            return Err(StoreError::Conflict);
        }
        self.execute("DELETE FROM moves WHERE game = $1", &params![game.id])?;
        self.leave_seats(game)
    }

    fn take_seats(&mut self, game: &Game) -> Result<(), StoreError> {
        for holder in seat_holders(game).into_iter().filter(|_| game.status == Status::Live) {
            let sql = "INSERT INTO seats (holder, channel, game) VALUES ($1, $2, $3)";
            self.execute(sql, &params![holder, game.place.channel, game.id])?;
        }
        Ok(())
    }

    fn leave_seats(&mut self, game: &Game) -> Result<(), StoreError> {
        for holder in seat_holders(game) {
            self.execute(
                "DELETE FROM seats WHERE holder = $1 AND game = $2",
                &params![holder, game.id],
            )?;
        }
        Ok(())
    }

    pub fn append_moves(&mut self, game: GameId, moves: &[Played]) -> Result<(), StoreError> {
        for Played { number, take } in moves {
            let sql = "INSERT INTO moves (game, number, pile, count) VALUES ($1, $2, $3, $4)";
            self.execute(sql, &params![game, *number, take.pile, take.count])?;
        }
        Ok(())
    }

    pub fn delete_move(&mut self, game: GameId, played: Played) -> Result<(), StoreError> {
        let sql = "DELETE FROM moves WHERE game = $1 AND number = $2";
        self.execute(sql, &params![game, played.number]).map(drop)
    }

    /// The last `most` moves of a game, oldest first.
    pub fn latest_moves(&mut self, game: &Game, most: u64) -> Result<Vec<Played>, StoreError> {
        let sql =
            "SELECT number, pile, count FROM moves WHERE game = $1 AND number > $2 ORDER BY number";
        self.all(sql, &params![game.id, game.move_count.saturating_sub(most)], |row: &mut Row| {
            Ok(Played { number: row.take()?, take: Move { pile: row.take()?, count: row.take()? } })
        })
    }
}

fn seat_holders(game: &Game) -> Vec<u64> {
    match game.kind() {
        Kind::Crowd => vec![game.place.channel.0],
        _ => game.people().map(|(_, person)| person.id.0).collect(),
    }
}
