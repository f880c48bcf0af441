//! Each person's finished games, from which their history and statistics are read.

use super::careers;
use crate::domain::{Game, GameResult, Rating, RatingChange, Robo, Season, Weight};
use crate::id::{GameId, Place, UserId};
use crate::store::error::StoreError;
use crate::store::games;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, Value, fields, params};

/// Whose finished games to list.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub person: UserId,
    /// Its server's games are listed or, outside a server, that one channel's.
    pub place: Place,
    /// Whether to include the games that only their owner may see.
    pub with_personal: bool,
}

/// The rows of a [`Listing`], given its parameters. Those are asked first, which spares a count its columns.
pub(super) const LISTED: &str =
    "person = $1 AND server = $2 AND ($2 <> 0 OR channel = $3) AND ($4 = 1 OR personal = 0)";

impl Listing {
    pub(super) fn params<const N: usize>(self, more: [Value; N]) -> Vec<Value> {
        let Self { person, place, with_personal } = self;
        params![person, place.server, place.channel, with_personal]
            .into_iter()
            .chain(more)
            .collect()
    }
}

/// `on_server` is the rating before and after it on the server's leaderboard, if it went on that.
pub(crate) fn insert(
    db: &Writer<'_>,
    game: &Game,
    result: &GameResult,
    on_server: Option<([Rating; 2], Season)>,
) -> Result<(), StoreError> {
    let GameResult { person, seat, score, weight, change } = *result;
    let (before, after) = change.map(|change| (change.before, change.after)).unzip();
    // A person's results are kept in the order that they were rated, whatever the clocks say.
    let sql = "SELECT COALESCE(MAX(number), 0) + 1 FROM results WHERE person = $1 AND server = $2";
    let number: u64 = db.scalar(sql, &params![person, game.place().server])?;
    let fields = fields![
        game: game.id(),
        person: person,
        server: game.place().server,
        channel: game.place().channel,
        number: number,
        ended_at: game.played_at(),
        seat: seat,
        purpose: game.purpose(),
        personal: game.policy().is_personal,
        robo_mode: game.robo().and_then(Robo::mode),
        score: score,
        weight: weight,
        chances: game.tally(seat).chances,
        best_moves: game.tally(seat).best_moves,
        points_before: before.map(|rating| rating.points),
        established_before: before.map(|rating| rating.established),
        rank_before: change.and_then(|change| change.rank_before),
        points_after: after.map(|rating| rating.points),
        established_after: after.map(|rating| rating.established),
        rank_after: change.map(|change| change.rank_after),
        server_points: on_server.map(|([_, after], _)| after.points),
        server_gain: on_server.map(|([before, after], _)| after.points - before.points),
        server_season: on_server.map(|(_, season)| season.number),
    ];
    db.insert("results", fields)?;
    careers::keep_up(db, person, game.place(), number)
}

/// For a game that is reopened, which no rating may hang on.
pub(crate) fn delete(db: &Writer<'_>, game: GameId) -> Result<(), StoreError> {
    careers::discard_with(db, game)?;
    db.execute("DELETE FROM results WHERE game = $1", &params![game])
}

/// A match's first game, which had no result of its own, stops counting for accuracy too.
pub(crate) fn void(db: &Writer<'_>, game: &Game) -> Result<(), StoreError> {
    let (id, first) = (game.id(), game.first_of_the_match());
    careers::discard_with(db, first)?;
    db.execute("UPDATE results SET weight = $2 WHERE game = $1", &params![id, Weight::Voided])?;
    let sql = "UPDATE results SET weight = $3, score = NULL WHERE game = $2 AND game <> $1";
    db.execute(sql, &params![id, first, Weight::NoResult])
}

/// The points that a game gained somebody in this season, if it is part of their standing there.
pub(crate) fn gain(
    db: &Reader<'_>,
    game: GameId,
    person: UserId,
    season: Season,
) -> Result<Option<i64>, StoreError> {
    // Their first result after a season's end or a removal is the one that had no rank before it.
    const IN_CHANNEL: &str = "SELECT points_after - points_before FROM results AS own \
        WHERE game = $1 AND person = $2 AND NOT EXISTS ( \
            SELECT 1 FROM results AS later JOIN games ON id = later.game \
            WHERE later.person = $2 AND later.server = own.server AND later.number > own.number \
            AND parent = $3 AND later.rank_before IS NULL AND later.rank_after IS NOT NULL)";
    const IN_SERVER: &str =
        "SELECT server_gain FROM results WHERE game = $1 AND person = $2 AND server_season = $3";
    match season.leaderboard.channel {
        Some(channel) => db.first(IN_CHANNEL, &params![game, person, channel], Row::only),
        None => db.first(IN_SERVER, &params![game, person, season.number], Row::only),
    }
}

/// Home's first.
pub(crate) fn of_game(db: &Reader<'_>, game: GameId) -> Result<Vec<GameResult>, StoreError> {
    db.all("SELECT * FROM results WHERE game = $1 ORDER BY seat", &params![game], |row| {
        Ok(GameResult {
            person: row.get("person")?,
            seat: row.get("seat")?,
            score: row.get("score")?,
            weight: row.get("weight")?,
            change: read_change(row)?,
        })
    })
}

fn read_change(row: &Row) -> Result<Option<RatingChange>, StoreError> {
    let Some(rank_after) = row.get("rank_after")? else { return Ok(None) };
    let rating = |established: &str, points: &str| -> Result<Rating, StoreError> {
        Ok(Rating { established: row.get(established)?, points: row.get(points)? })
    };
    Ok(Some(RatingChange {
        before: rating("established_before", "points_before")?,
        after: rating("established_after", "points_after")?,
        rank_before: row.get("rank_before")?,
        rank_after,
    }))
}

pub(crate) fn count_games(db: &Reader<'_>, listing: Listing) -> Result<u64, StoreError> {
    db.scalar(&format!("SELECT COUNT(*) FROM results WHERE {LISTED}"), &listing.params([]))
}

/// Newest first.
pub(crate) fn games(
    db: &Reader<'_>,
    listing: Listing,
    skip: u64,
    most: u64,
) -> Result<Vec<Game>, StoreError> {
    let sql =
        format!("SELECT game FROM results WHERE {LISTED} ORDER BY number DESC LIMIT $5 OFFSET $6");
    let ids: Vec<GameId> = db.all(&sql, &listing.params(params![most, skip]), Row::only)?;
    ids.into_iter().filter_map(|id| games::find(db, id).transpose()).collect()
}

/// Takes one season of the server's leaderboard off a person's rating chart.
pub(crate) fn erase_rating_history(
    db: &Writer<'_>,
    person: UserId,
    season: Season,
) -> Result<(), StoreError> {
    careers::discard(db, person, season.leaderboard.server)?;
    let sql = "UPDATE results SET server_points = NULL, server_season = NULL \
        WHERE person = $1 AND server = $2 AND server_season = $3";
    db.execute(sql, &params![person, season.leaderboard.server, season.number])
}
