//! What pupils have made of an assignment, summed up from their tries.

use std::collections::HashMap;

use crate::domain::{Assignment, Effort, Mistake, Move, Worksheet};
use crate::id::{AssignmentId, UserId};
use crate::name::Person;
use crate::store::columns::{read_person, read_rules};
use crate::store::error::StoreError;
use crate::store::games::read_state;
use crate::store::transaction::Reader;
use crate::store::value::{Row, params};

/// A query for an effort for each pupil and task, among the tries that meet a condition.
macro_rules! efforts_where {
    ($condition:literal) => {
        concat!(
            "SELECT home_person, task_number, MAX(task_step) AS tries, \
             COUNT(*) FILTER (WHERE winner = 0) AS solved, \
             COUNT(*) FILTER (WHERE ending IS NULL) AS open FROM games WHERE ",
            $condition,
            " GROUP BY home_person, task_number"
        )
    };
}

pub(crate) fn of_pupil(
    db: &Reader<'_>,
    assignment: &Assignment,
    pupil: UserId,
) -> Result<Worksheet, StoreError> {
    let sql = efforts_where!("assignment = $1 AND home_person = $2");
    Ok(Worksheet::new(assignment, db.all(sql, &params![assignment.id, pupil], read_effort)?))
}

/// Everyone who has started, by name.
pub(crate) fn of_class(
    db: &Reader<'_>,
    assignment: &Assignment,
) -> Result<Vec<(Person, Worksheet)>, StoreError> {
    let sql = "SELECT person, name, username FROM members \
        WHERE server = $2 AND person IN (SELECT home_person FROM games WHERE assignment = $1) \
        ORDER BY person";
    let pupils = db.all(sql, &params![assignment.id, assignment.place.server], |row| {
        read_person(row, ["person", "name", "username"])
    })?;
    let mut efforts: HashMap<UserId, Vec<(u64, Effort)>> = HashMap::new();
    db.all(efforts_where!("assignment = $1"), &params![assignment.id], |row| {
        efforts.entry(row.get("home_person")?).or_default().push(read_effort(row)?);
        Ok(())
    })?;
    let with_sheet = |pupil: Person| {
        let sheet = Worksheet::new(assignment, efforts.remove(&pupil.id)?);
        Some((pupil, sheet))
    };
    let mut class: Vec<_> = pupils.into_iter().filter_map(with_sheet).collect();
    class.sort_by_cached_key(|(pupil, _)| pupil.name.key());
    Ok(class)
}

/// The `most` commonest in each task, commonest first. A try's mistake is its last move.
pub(crate) fn mistakes(
    db: &Reader<'_>,
    assignment: AssignmentId,
    most: u64,
) -> Result<Vec<Mistake>, StoreError> {
    let sql = "SELECT * FROM (\
        SELECT task_number, takes, last_marble, stuck, state, take, \
        COUNT(DISTINCT home_person) AS pupils, ROW_NUMBER() OVER (\
        PARTITION BY task_number ORDER BY COUNT(DISTINCT home_person) DESC, MIN(id)) AS place \
        FROM games LEFT JOIN moves ON game = id AND number = move_count \
        WHERE assignment = $1 AND ending IN ('missed', 'played') AND winner IS DISTINCT FROM 0 \
        GROUP BY task_number, takes, last_marble, stuck, state, take\
        ) AS counted WHERE place <= $2 ORDER BY task_number, place";
    db.all(sql, &params![assignment, most], |row| {
        let (rules, take) = (read_rules(row)?, row.get::<Option<Move>>("take")?);
        let left = read_state(row, "state", rules)?;
        let position = take.map_or(Some(left.position().clone()), |it| left.position_before(it));
        let position =
            position.ok_or_else(|| StoreError::damaged("a try's last move is too large"))?;
        Ok(Mistake {
            task: row.get("task_number")?,
            rules,
            position,
            take,
            pupils: row.get("pupils")?,
        })
    })
}

fn read_effort(row: &Row) -> Result<(u64, Effort), StoreError> {
    let (tries, is_solved, is_open) = (row.get("tries")?, row.get("solved")?, row.get("open")?);
    Ok((row.get("task_number")?, Effort { tries, is_solved, is_open }))
}
