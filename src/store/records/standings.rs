//! Leaderboards and their seasons.

use skillratings::glicko2::Glicko2Rating;

use crate::domain::{Leaderboard, LeaderboardEntry, Rating, Record, Season, Standing};
use crate::id::UserId;
use crate::name::Person;
use crate::store::columns::{WHOLE_SERVER, read_person};
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Field, Row, Value, fields, params};
use crate::time::Time;

/// The first three parameters of most statements here, as [`in_season`] gives them.
const SEASON: &str = "server = $1 AND channel = $2 AND season = $3";

fn season_fields(season: Season) -> impl Iterator<Item = Field> {
    let Leaderboard { server, channel } = season.leaderboard;
    fields![server: server, channel: channel.unwrap_or(WHOLE_SERVER), season: season.number]
}

fn in_season<const N: usize>(season: Season, more: [Value; N]) -> Vec<Value> {
    season_fields(season).map(|(_, value)| value).chain(more).collect()
}

fn read_standing(row: &Row) -> Result<Standing, StoreError> {
    Ok(Standing {
        strength: Glicko2Rating {
            rating: row.get("strength")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        rated_games: row.get("rated_games")?,
        record: Record {
            wins: row.get("wins")?,
            losses: row.get("losses")?,
            draws: row.get("draws")?,
        },
    })
}

pub(crate) fn current_season(
    db: &Reader<'_>,
    leaderboard: Leaderboard,
) -> Result<Season, StoreError> {
    let sql = "SELECT COALESCE(MAX(season), 0) + 1 FROM seasons WHERE server = $1 AND channel = $2";
    let params = params![leaderboard.server, leaderboard.channel.unwrap_or(WHOLE_SERVER)];
    Ok(Season { leaderboard, number: db.scalar(sql, &params)? })
}

pub(crate) fn close_season(db: &Writer<'_>, season: Season, now: Time) -> Result<(), StoreError> {
    db.insert("seasons", season_fields(season).chain(fields![closed_at: now]))
}

pub(crate) fn find(
    db: &Reader<'_>,
    season: Season,
    person: UserId,
) -> Result<Option<Standing>, StoreError> {
    let sql = format!("SELECT * FROM standings WHERE {SEASON} AND person = $4");
    db.first(&sql, &in_season(season, params![person]), read_standing)
}

/// Replaces `before`, which must be what is stored, with `after`. `None` is off the leaderboard.
pub(crate) fn replace(
    db: &Writer<'_>,
    season: Season,
    person: UserId,
    before: Option<Standing>,
    after: Option<Standing>,
) -> Result<(), StoreError> {
    if let Some(standing @ Standing { strength, rated_games, record }) = after {
        let fields = fields![
            person: person,
            established: standing.rating().established,
            points: standing.rating().points,
            strength: strength.rating,
            deviation: strength.deviation,
            volatility: strength.volatility,
            rated_games: rated_games,
            wins: record.wins,
            losses: record.losses,
            draws: record.draws,
        ];
        db.upsert("standings", 4, season_fields(season).chain(fields))?;
    } else {
        let sql = format!("DELETE FROM standings WHERE {SEASON} AND person = $4");
        db.execute(&sql, &in_season(season, params![person]))?;
    }
    let [before, after] = [before, after].map(|standing| standing.as_ref().map(Standing::rating));
    let mut changes = [(before, count_out as Count), (after, count_in)];
    // Two channels may change a server's counts at once. In one order, they cannot deadlock.
    changes.sort_by_key(|(rating, _)| rating.map(|it| (it.established, it.points)));
    for (rating, count) in changes.into_iter().filter(|_| before != after) {
        rating.map(|rating| count(db, season, rating)).transpose()?;
    }
    Ok(())
}

type Count = fn(&Writer<'_>, Season, Rating) -> Result<(), StoreError>;

fn count_in(db: &Writer<'_>, season: Season, rating: Rating) -> Result<(), StoreError> {
    let sql = "INSERT INTO rating_counts (server, channel, season, established, points, players) \
        VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT (server, channel, season, established, points) \
        DO UPDATE SET players = rating_counts.players + 1";
    db.execute(sql, &in_season(season, params![rating.established, rating.points]))
}

fn count_out(db: &Writer<'_>, season: Season, rating: Rating) -> Result<(), StoreError> {
    let row = format!("{SEASON} AND established = $4 AND points = $5");
    let params = in_season(season, params![rating.established, rating.points]);
    let last = format!("DELETE FROM rating_counts WHERE {row} AND players = 1");
    let fewer =
        format!("UPDATE rating_counts SET players = players - 1 WHERE {row} AND players > 1");
    let is_done = db.changes(&last, &params)? || db.changes(&fewer, &params)?;
    if is_done { Ok(()) } else { Err(StoreError::Conflict) }
}

/// A person's place on every leaderboard of every season.
pub(crate) fn held_by(
    db: &Reader<'_>,
    person: UserId,
) -> Result<Vec<(Season, Standing)>, StoreError> {
    db.all("SELECT * FROM standings WHERE person = $1", &params![person], |row| {
        let channel = Some(row.get("channel")?).filter(|&channel| channel != WHOLE_SERVER);
        let leaderboard = Leaderboard { server: row.get("server")?, channel };
        Ok((Season { leaderboard, number: row.get("season")? }, read_standing(row)?))
    })
}

/// Ties share a rank.
pub(crate) fn rank(db: &Reader<'_>, season: Season, rating: Rating) -> Result<u64, StoreError> {
    let sql = format!(
        "SELECT CAST(COALESCE(SUM(players), 0) + 1 AS BIGINT) FROM rating_counts \
         WHERE {SEASON} AND (established, points) > ($4, $5)"
    );
    db.scalar(&sql, &in_season(season, params![rating.established, rating.points]))
}

pub(crate) fn count_players(db: &Reader<'_>, season: Season) -> Result<u64, StoreError> {
    let sql = format!(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rating_counts WHERE {SEASON}"
    );
    db.scalar(&sql, &in_season(season, []))
}

pub(crate) fn entry(
    db: &Reader<'_>,
    season: Season,
    person: &Person,
) -> Result<Option<LeaderboardEntry>, StoreError> {
    let Some(standing) = find(db, season, person.id)? else { return Ok(None) };
    let rank = rank(db, season, standing.rating())?;
    Ok(Some(LeaderboardEntry { rank, person: person.clone(), standing }))
}

/// Best first.
pub(crate) fn entries(
    db: &Reader<'_>,
    season: Season,
    skip: u64,
    most: u64,
) -> Result<Vec<LeaderboardEntry>, StoreError> {
    // The inner query skips along the index alone, and only the page's own rows are fetched.
    let sql = format!(
        "SELECT standings.*, \
         (SELECT name FROM members WHERE person = listed AND server = $1) AS name, \
         (SELECT username FROM members WHERE person = listed AND server = $1) AS username \
         FROM (SELECT person AS listed, established AS tier, points AS score FROM standings \
            WHERE {SEASON} ORDER BY established DESC, points DESC, person LIMIT $4 OFFSET $5) \
         AS page CROSS JOIN standings WHERE person = listed AND {SEASON} \
         ORDER BY tier DESC, score DESC, listed"
    );
    let mut entries = db.all(&sql, &in_season(season, params![most, skip]), |row| {
        let person = read_person(row, ["person", "name", "username"])?;
        Ok(LeaderboardEntry { rank: 0, person, standing: read_standing(row)? })
    })?;
    let mut above: Option<(Rating, u64)> = None;
    for (place, entry) in (skip + 1..).zip(&mut entries) {
        let rating = entry.standing.rating();
        entry.rank = match above {
            Some((tied, rank)) if tied == rating => rank,
            Some(_) => place,
            None => rank(db, season, rating)?,
        };
        above = Some((rating, entry.rank));
    }
    Ok(entries)
}
