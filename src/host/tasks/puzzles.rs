//! `/nim puzzle`.

use super::tries;
use crate::domain::{Game, Task, TaskKind, generator};
use crate::host::context::{Actor, Transaction};
use crate::host::handler::Decision;
use crate::host::play::saved;
use crate::store::games;

/// The open puzzle, or the next of the streak, or the first of a new one.
pub(super) fn carry_on(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    let latest = games::latest_try(tx.db, actor.id(), TaskKind::Puzzle)?;
    if let Some(open) = latest.as_ref().filter(|game| game.ending().is_none()) {
        return saved::resume(tx, actor, open.id());
    }
    let number = match latest.filter(Game::is_solved).and_then(|game| game.task()) {
        Some(Task::Puzzle(solved)) => solved + 1,
        _ => 1,
    };
    let start = generator::puzzle(number, &mut tx.chance);
    Ok(tries::begin(tx, actor, Task::Puzzle(number), &start, None)?.into())
}
