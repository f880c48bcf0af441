//! Leaderboards and their seasons.

use skillratings::glicko2::Glicko2Rating;

use super::value::{Row, Value, params};
use super::{Db, StoreError};
use crate::id::{ChannelId, UserId};
use crate::name::Person;
use crate::rating::{Ladder, Rating, Record, Season, Standing};
use crate::time::Time;

/// One row of a leaderboard.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub rank: u64,
    pub person: Person,
    pub standing: Standing,
}

const STANDING: &str = "strength, deviation, volatility, rated_games, wins, losses, draws";
/// The first three parameters of most statements here, as [`in_season`] gives them.
const SEASON: &str = "server = $1 AND channel = $2 AND season = $3";

fn in_season<const N: usize>(season: Season, more: [Value; N]) -> Vec<Value> {
    let Season { ladder, number } = season;
    params![ladder.server, stored_channel(ladder), number].into_iter().chain(more).collect()
}

fn stored_channel(ladder: Ladder) -> ChannelId {
    ladder.channel.unwrap_or(ChannelId(0))
}

fn read_standing(row: &mut Row) -> Result<Standing, StoreError> {
    Ok(Standing {
        strength: Glicko2Rating {
            rating: row.take()?,
            deviation: row.take()?,
            volatility: row.take()?,
        },
        rated_games: row.take()?,
        record: Record { wins: row.take()?, losses: row.take()?, draws: row.take()? },
    })
}

impl Db<'_> {
    pub fn current_season(&mut self, ladder: Ladder) -> Result<Season, StoreError> {
        let sql =
            "SELECT COALESCE(MAX(season), 0) + 1 FROM seasons WHERE server = $1 AND channel = $2";
        Ok(Season {
            ladder,
            number: self.scalar(sql, &params![ladder.server, stored_channel(ladder)])?,
        })
    }

    pub fn close_season(&mut self, season: Season, now: Time) -> Result<(), StoreError> {
        self.insert(
            "seasons",
            "server, channel, season, closed_at",
            &in_season(season, params![now]),
        )
    }

    pub fn standing(
        &mut self,
        season: Season,
        person: UserId,
    ) -> Result<Option<Standing>, StoreError> {
        let sql = format!("SELECT {STANDING} FROM standings WHERE {SEASON} AND person = $4");
        self.first(&sql, &in_season(season, params![person]), read_standing)
    }

    /// Replaces `before`, which must be what is stored, with `after`. `None` is off the board.
    pub fn replace_standing(
        &mut self,
        season: Season,
        person: UserId,
        before: Option<Standing>,
        after: Option<Standing>,
    ) -> Result<(), StoreError> {
        if let Some(after) = after {
            let Standing { strength, rated_games, record } = after;
            let sql = format!(
                "INSERT INTO standings (server, channel, season, person, rating, {STANDING}) \
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) \
                 ON CONFLICT (person, server, channel, season) \
                 DO UPDATE SET (rating, {STANDING}) = ($5, $6, $7, $8, $9, $10, $11, $12)"
            );
            let values = params![
                person,
                after.rating(),
                strength.rating,
                strength.deviation,
                strength.volatility,
                rated_games,
                record.wins,
                record.losses,
                record.draws,
            ];
            self.execute(&sql, &in_season(season, values))?;
        } else {
            let sql = format!("DELETE FROM standings WHERE {SEASON} AND person = $4");
            self.execute(&sql, &in_season(season, params![person]))?;
        }
        let [before, after] =
            [before, after].map(|standing| standing.as_ref().map(Standing::rating));
        if before != after {
            before.map(|rating| self.count_out(season, rating)).transpose()?;
            after.map(|rating| self.count_in(season, rating)).transpose()?;
        }
        Ok(())
    }

    fn count_in(&mut self, season: Season, rating: Rating) -> Result<(), StoreError> {
        let sql = "INSERT INTO rating_counts (server, channel, season, rating, players) VALUES \
            ($1, $2, $3, $4, 1) ON CONFLICT (server, channel, season, rating) DO UPDATE SET \
            players = rating_counts.players + 1";
        self.execute(sql, &in_season(season, params![rating])).map(drop)
    }

    fn count_out(&mut self, season: Season, rating: Rating) -> Result<(), StoreError> {
        let (row, values) =
            (format!("{SEASON} AND rating = $4"), in_season(season, params![rating]));
        if self
            .execute(&format!("DELETE FROM rating_counts WHERE {row} AND players = 1"), &values)?
            == 0
        {
            self.execute(
                &format!("UPDATE rating_counts SET players = players - 1 WHERE {row}"),
                &values,
            )?;
        }
        Ok(())
    }

    /// Takes a person off every board of every season.
    pub(super) fn delete_standings(&mut self, person: UserId) -> Result<(), StoreError> {
        let sql =
            format!("SELECT server, channel, season, {STANDING} FROM standings WHERE person = $1");
        let held = self.all(&sql, &params![person], |row| {
            let ladder = Ladder { server: row.take()?, channel: Some(row.take()?) };
            Ok((Season { ladder, number: row.take()? }, read_standing(row)?))
        })?;
        held.into_iter().try_for_each(|(season, standing)| {
            self.replace_standing(season, person, Some(standing), None)
        })
    }

    /// Ties share a rank.
    pub fn rank(&mut self, season: Season, rating: Rating) -> Result<u64, StoreError> {
        let sql = format!(
            "SELECT CAST(COALESCE(SUM(players), 0) + 1 AS BIGINT) FROM rating_counts \
             WHERE {SEASON} AND rating > $4"
        );
        self.scalar(&sql, &in_season(season, params![rating]))
    }

    pub fn count_players(&mut self, season: Season) -> Result<u64, StoreError> {
        let sql = format!(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM rating_counts WHERE {SEASON}"
        );
        self.scalar(&sql, &in_season(season, []))
    }

    pub fn entry(&mut self, season: Season, person: &Person) -> Result<Option<Entry>, StoreError> {
        let Some(standing) = self.standing(season, person.id)? else { return Ok(None) };
        Ok(Some(Entry {
            rank: self.rank(season, standing.rating())?,
            person: person.clone(),
            standing,
        }))
    }

    /// Best first.
    pub fn entries(
        &mut self,
        season: Season,
        skip: u64,
        most: u64,
    ) -> Result<Vec<Entry>, StoreError> {
        // The inner query skips along the index alone, and only the page's own rows are fetched.
        let sql = format!(
            "SELECT page.person, (SELECT name FROM members WHERE members.person = \
             page.person AND members.server = $1), {STANDING} FROM (SELECT person, rating FROM \
             standings WHERE {SEASON} ORDER BY rating DESC, person LIMIT $4 OFFSET $5) AS page \
             CROSS JOIN standings WHERE standings.person = page.person AND {SEASON} ORDER BY \
             page.rating DESC, page.person"
        );
        let mut entries = self.all(&sql, &in_season(season, params![most, skip]), |row| {
            let person = Person { id: row.take()?, name: row.take()? };
            Ok(Entry { rank: 0, person, standing: read_standing(row)? })
        })?;
        let mut above: Option<(Rating, u64)> = None;
        for (place, entry) in (skip + 1..).zip(&mut entries) {
            let rating = entry.standing.rating();
            entry.rank = match above {
                Some((tied, rank)) if tied == rating => rank,
                Some(_) => place,
                None => self.rank(season, rating)?,
            };
            above = Some((rating, entry.rank));
        }
        Ok(entries)
    }
}
