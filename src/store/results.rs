//! Each person's finished games, from which their history and statistics are read.

use std::time::Duration;

use super::value::{Row, params};
use super::{Db, StoreError};
use crate::game::{Game, Kind, Mode, Robo, Score, Seat, Weight};
use crate::id::{GameId, ServerId, UserId};
use crate::rating::{Career, Feat, Rating, RatingChange, Season};
use crate::time::Time;

/// One person's part in one finished game.
pub(crate) struct GameResult {
    pub person: UserId,
    pub seat: Seat,
    pub score: Option<Score>,
    pub weight: Weight,
    pub change: Option<RatingChange>,
    /// The rating afterwards on the server's board, and that board's season.
    pub server_rating: Option<(Rating, u64)>,
}

/// Coached games are listed only when `$3` is set.
const LISTED: &str =
    "FROM results WHERE person = $1 AND server = $2 AND (kind <> 'coached' OR $3 = 1)";

impl Db<'_> {
    pub fn insert_result(&mut self, game: &Game, result: &GameResult) -> Result<(), StoreError> {
        let GameResult { person, seat, score, weight, change, server_rating } = *result;
        let sql = "SELECT MAX(ended_at) FROM results WHERE person = $1 AND server = $2";
        let latest: Option<Time> = self.scalar(sql, &params![person, game.place.server])?;
        // A person's results are kept in the order that they were rated, whatever the clocks say.
        let ended_at =
            latest.map_or(game.played_at, |at| game.played_at.max(at + Duration::from_millis(1)));
        self.insert(
            "results",
            "person, server, ended_at, game, kind, robo_mode, score, weight, chances, best_moves, \
             rating_before, rating_after, rank_before, rank_after, server_rating, server_season",
            &params![
                person,
                game.place.server,
                ended_at,
                game.id,
                game.kind(),
                game.robo().and_then(Robo::mode),
                score,
                weight,
                game.tallies[seat].chances,
                game.tallies[seat].best_moves,
                change.map(|change| change.before),
                change.map(|change| change.after),
                change.and_then(|change| change.rank_before),
                change.map(|change| change.rank_after),
                server_rating.map(|(rating, _)| rating),
                server_rating.map(|(_, season)| season),
            ],
        )
    }

    /// For a game that is reopened, which no rating may hang on.
    pub fn delete_result(&mut self, game: &Game, person: UserId) -> Result<(), StoreError> {
        let sql = "DELETE FROM results \
            WHERE person = $1 AND server = $2 AND ended_at >= $3 AND game = $4";
        self.execute(sql, &params![person, game.place.server, game.played_at, game.id]).map(drop)
    }

    pub fn rating_change(
        &mut self,
        game: &Game,
        person: UserId,
    ) -> Result<Option<RatingChange>, StoreError> {
        let sql = "SELECT rating_before, rating_after, rank_before, rank_after FROM results \
            WHERE person = $1 AND server = $2 AND ended_at >= $3 AND game = $4 AND rank_after \
            IS NOT NULL ORDER BY ended_at LIMIT 1";
        self.first(sql, &params![person, game.place.server, game.played_at, game.id], |row| {
            Ok(RatingChange {
                before: row.take()?,
                after: row.take()?,
                rank_before: row.take()?,
                rank_after: row.take()?,
            })
        })
    }

    pub fn count_finished_games(
        &mut self,
        person: UserId,
        server: ServerId,
        coached: bool,
    ) -> Result<u64, StoreError> {
        self.scalar(&format!("SELECT COUNT(*) {LISTED}"), &params![person, server, coached])
    }

    /// Newest first.
    pub fn finished_games(
        &mut self,
        person: UserId,
        server: ServerId,
        coached: bool,
        skip: u64,
        most: u64,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = format!("SELECT game {LISTED} ORDER BY ended_at DESC LIMIT $4 OFFSET $5");
        let ids: Vec<GameId> =
            self.all(&sql, &params![person, server, coached, most, skip], Row::take)?;
        ids.into_iter().filter_map(|id| self.game(id).transpose()).collect()
    }

    /// The duel that these two finished last.
    pub fn latest_duel(
        &mut self,
        server: ServerId,
        [person, opponent]: [UserId; 2],
    ) -> Result<Option<Game>, StoreError> {
        let sql = "SELECT game FROM results JOIN games ON games.id = results.game \
            WHERE person = $1 AND results.server = $3 AND results.kind = 'duel' \
            AND $2 IN (person_0, person_1) ORDER BY ended_at DESC LIMIT 1";
        let id = self.first(sql, &params![person, opponent, server], Row::take)?;
        id.map_or(Ok(None), |id| self.game(id))
    }

    /// Duels against `opponent` since a moment that went on `person`'s record, as
    /// [`Weight::is_recorded`] has it.
    ///
    /// Those against a former player count too when `opponent` first played here after them, or a
    /// friend could reset the count with `/nim forget`.
    pub fn count_ranked_duels(
        &mut self,
        server: ServerId,
        [person, opponent]: [UserId; 2],
        since: Time,
    ) -> Result<u64, StoreError> {
        let sql = "SELECT COUNT(*) FROM results JOIN games ON games.id = results.game WHERE \
            person = $1 AND results.server = $3 AND ended_at > $4 AND results.kind = 'duel' AND \
            weight IN ('rated', 'unwinnable') AND (person_0 = $2 OR person_1 = $2 OR (person_0 \
            IS NULL OR person_1 IS NULL) AND NOT EXISTS ( SELECT 1 FROM members WHERE \
            members.person = $2 AND members.server = $3 AND since < played_at))";
        self.scalar(sql, &params![person, opponent, server, since])
    }

    /// Takes one season of the server's board off a person's rating chart.
    pub fn erase_rating_history(
        &mut self,
        person: UserId,
        season: Season,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE results SET server_rating = NULL, server_season = NULL \
            WHERE person = $1 AND server = $2 AND server_season = $3";
        self.execute(sql, &params![person, season.ladder.server, season.number]).map(drop)
    }

    /// A person's own games in a server, with their ratings through one season of its board.
    pub fn career(
        &mut self,
        person: UserId,
        server: ServerId,
        season: u64,
    ) -> Result<Career, StoreError> {
        let sql = "SELECT kind, robo_mode, score, weight, chances, best_moves, \
            CASE WHEN server_season = $3 THEN server_rating END \
            FROM results WHERE person = $1 AND server = $2 AND score IS NOT NULL ORDER BY ended_at";
        let mut career = Career::default();
        self.all(sql, &params![person, server, season], |row| {
            let (kind, robo): (Kind, Option<Mode>) = (row.take()?, row.take()?);
            career.add(Feat {
                kind,
                robo,
                score: row.take()?,
                weight: row.take()?,
                chances: row.take()?,
                best_moves: row.take()?,
                rating: row.take()?,
            });
            Ok(())
        })?;
        Ok(career)
    }
}
