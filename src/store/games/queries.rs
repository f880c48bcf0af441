//! Finding games.

use super::row;
use crate::calendar::Day;
use crate::domain::{Game, TaskKind};
use crate::id::{AssignmentId, ChannelId, GameId, UserId};
use crate::store::error::StoreError;
use crate::store::transaction::Reader;
use crate::store::value::params;

/// A query for the games that meet a condition, with their people's latest names.
macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT games.*, \
             (SELECT name FROM members WHERE person = home_person AND server = games.server) \
             AS home_name, \
             (SELECT name FROM members WHERE person = away_person AND server = games.server) \
             AS away_name, \
             (SELECT username FROM members WHERE person = home_person AND server = games.server) \
             AS home_username, \
             (SELECT username FROM members WHERE person = away_person AND server = games.server) \
             AS away_username FROM games WHERE ",
            $condition
        )
    };
}

pub(crate) fn find(db: &Reader<'_>, id: GameId) -> Result<Option<Game>, StoreError> {
    db.first(games_where!("id = $1"), &params![id], row::read)
}

/// The second game of the match that began with this one.
pub(crate) fn following(db: &Reader<'_>, first: GameId) -> Result<Option<Game>, StoreError> {
    db.first(games_where!("first_game = $1"), &params![first], row::read)
}

/// The live game in which this person has a seat of their own in this channel.
pub(crate) fn seated(
    db: &Reader<'_>,
    person: UserId,
    channel: ChannelId,
) -> Result<Option<Game>, StoreError> {
    let sql = games_where!("id = (SELECT game FROM seats WHERE person = $1 AND channel = $2)");
    db.first(sql, &params![person, channel], row::read)
}

/// Whether this person is in a ranked game in this channel or any of its threads.
pub(crate) fn is_in_a_ranked_game(
    db: &Reader<'_>,
    person: UserId,
    parent: ChannelId,
) -> Result<bool, StoreError> {
    let sql = "SELECT COUNT(*) FROM seats JOIN games ON id = game \
        WHERE person = $1 AND parent = $2 AND practice IS NULL";
    db.scalar(sql, &params![person, parent])
}

/// The live game that anyone in this channel may play.
pub(crate) fn crowds(db: &Reader<'_>, channel: ChannelId) -> Result<Option<Game>, StoreError> {
    let sql = games_where!("id = (SELECT game FROM crowd_seats WHERE channel = $1)");
    db.first(sql, &params![channel], row::read)
}

/// This person's live games and paused ones, everywhere, last played first.
pub(crate) fn unfinished(db: &Reader<'_>, person: UserId) -> Result<Vec<Game>, StoreError> {
    let sql = games_where!(
        "id IN (SELECT game FROM seats WHERE person = $1 \
         UNION SELECT id FROM games WHERE home_person = $1 AND ending IS NULL) \
         ORDER BY played_at DESC, id DESC"
    );
    db.all(sql, &params![person], row::read)
}

/// This person's latest try at a task of this kind, anywhere.
pub(crate) fn latest_try(
    db: &Reader<'_>,
    person: UserId,
    kind: TaskKind,
) -> Result<Option<Game>, StoreError> {
    // For a bare id, the planner might walk back through everybody's games.
    let sql = games_where!(
        "id = (SELECT id FROM games WHERE home_person = $1 AND task = $2 \
         ORDER BY id + 0 DESC LIMIT 1)"
    );
    db.first(sql, &params![person, kind], row::read)
}

/// In order, wherever each was played.
pub(crate) fn tries_at_a_daily(
    db: &Reader<'_>,
    person: UserId,
    day: Day,
) -> Result<Vec<Game>, StoreError> {
    let sql =
        games_where!("home_person = $1 AND task = $2 AND task_number = $3 ORDER BY task_step");
    db.all(sql, &params![person, TaskKind::Daily, day], row::read)
}

/// By task, and then in order.
pub(crate) fn tries_at_homework(
    db: &Reader<'_>,
    person: UserId,
    assignment: AssignmentId,
) -> Result<Vec<Game>, StoreError> {
    let sql = games_where!("assignment = $1 AND home_person = $2 ORDER BY task_number, task_step");
    db.all(sql, &params![assignment, person], row::read)
}
