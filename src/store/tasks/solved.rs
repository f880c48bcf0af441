//! Who has solved what, and who has been shown a solution.

use crate::calendar::Day;
use crate::domain::{Exercise, Task, TaskKind};
use crate::id::{ChannelId, UserId};
use crate::name::Person;
use crate::store::columns::read_person;
use crate::store::error::StoreError;
use crate::store::games::read_task;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, params};

pub(crate) fn exercises(db: &Reader<'_>, person: UserId) -> Result<Vec<Exercise>, StoreError> {
    let sql = "SELECT DISTINCT task, task_number, task_step FROM games \
        WHERE home_person = $1 AND task = $2 AND winner = 0";
    let tasks = db.all(sql, &params![person, TaskKind::Lesson], read_task)?.into_iter();
    Ok(tasks.filter_map(|task| if let Task::Lesson(it) = task { Some(it) } else { None }).collect())
}

pub(crate) fn best_streak(db: &Reader<'_>, person: UserId) -> Result<u64, StoreError> {
    let sql = "SELECT COALESCE(MAX(task_number), 0) FROM games \
        WHERE home_person = $1 AND task = $2 AND winner = 0";
    db.scalar(sql, &params![person, TaskKind::Puzzle])
}

/// The days whose puzzles this person has solved, in order.
pub(crate) fn days(db: &Reader<'_>, person: UserId) -> Result<Vec<Day>, StoreError> {
    let sql = "SELECT task_number FROM games WHERE home_person = $1 AND task = $2 AND winner = 0 \
        ORDER BY task_number";
    db.all(sql, &params![person, TaskKind::Daily], Row::only)
}

/// How many days running, up to the one before `day`, have been solved in a channel or its threads.
pub(crate) fn run_in(db: &Reader<'_>, channel: ChannelId, day: Day) -> Result<u64, StoreError> {
    // One look for each day, however many people solved it.
    let sql = "WITH RECURSIVE run (since) AS (SELECT CAST($2 AS BIGINT) \
        UNION ALL SELECT since - 1 FROM run WHERE (SELECT 1 FROM games \
            WHERE parent = $1 AND task = 'daily' AND winner = 0 AND task_number = since - 1 \
            LIMIT 1) = 1) \
        SELECT COUNT(*) - 1 FROM run";
    db.scalar(sql, &params![channel, day])
}

/// Who solved a day's puzzle in a channel or its threads, earliest first.
pub(crate) fn people_in(
    db: &Reader<'_>,
    channel: ChannelId,
    day: Day,
) -> Result<Vec<Person>, StoreError> {
    let sql = "SELECT person, name, username FROM games \
        JOIN members ON person = home_person AND members.server = games.server \
        WHERE parent = $1 AND task = 'daily' AND winner = 0 AND task_number = $2 \
        ORDER BY played_at, id";
    db.all(sql, &params![channel, day], |row| read_person(row, ["person", "name", "username"]))
}

pub(crate) fn has_seen_solution(
    db: &Reader<'_>,
    person: UserId,
    day: Day,
) -> Result<bool, StoreError> {
    let sql = "SELECT COUNT(*) FROM solutions_seen WHERE person = $1 AND day = $2";
    db.scalar(sql, &params![person, day])
}

pub(crate) fn note_solution_seen(
    db: &Writer<'_>,
    person: UserId,
    day: Day,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO solutions_seen (person, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    db.execute(sql, &params![person, day])
}
