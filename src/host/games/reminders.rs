//! Telling a duel's player that it is their turn.

use super::board::{Board, Occasion};
use super::{news, show};
use crate::domain::{Clock, Game, Job, Post, Reminder};
use crate::host::clocks;
use crate::host::context::Transaction;
use crate::host::tournaments::nudges;
use crate::id::GameId;
use crate::store::games::{self, delivery};
use crate::store::{StoreError, jobs};

/// For a turn that has just begun. These take the place of the turn before's.
pub(super) fn schedule(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    for reminder in Reminder::BOTH {
        if let Some(clock) = clock(game, reminder) {
            let job = Job::Remind(game.id(), reminder);
            jobs::schedule(tx.db, job, game.place(), clock.earliest_deadline())?;
        }
    }
    Ok(())
}

pub(super) fn cancel(tx: &Transaction<'_>, game: GameId) -> Result<(), StoreError> {
    Reminder::BOTH.into_iter().try_for_each(|it| jobs::cancel(tx.db, Job::Remind(game, it)))
}

/// The job: queues the post, or waits again if there has been downtime.
pub(crate) fn check(
    tx: &Transaction<'_>,
    id: GameId,
    reminder: Reminder,
) -> Result<(), StoreError> {
    let Some(game) = games::find(tx.db, id)? else { return Ok(()) };
    match clock(&game, reminder).map(|clock| clocks::deadline(tx, clock)).transpose()? {
        Some(due) if due <= tx.now && game.has_one_board() => nudges::queue(tx, &game),
        Some(due) if due <= tx.now => news::post(tx, Post::Reminder(id, reminder), &game),
        Some(due) => jobs::schedule(tx.db, Job::Remind(id, reminder), game.place(), due),
        None => Ok(()),
    }
}

/// The board to post, unless the player has moved meanwhile or can no longer do so.
pub(crate) fn board(
    tx: &Transaction<'_>,
    id: GameId,
    reminder: Reminder,
) -> Result<Option<Board>, StoreError> {
    let Some(game) = games::find(tx.db, id)? else { return Ok(None) };
    if !clocks::has_run_out(tx, clock(&game, reminder))? || clocks::has_run_out(tx, game.clock())? {
        return Ok(None);
    }
    delivery::note_repeated_board(tx.db, id)?;
    show::recap(tx, game, Occasion::Shown { picture: false }).map(Some)
}

fn clock(game: &Game, reminder: Reminder) -> Option<Clock> {
    if game.has_one_board() {
        return nudges::clock(game).filter(|_| reminder == Reminder::First);
    }
    reminder.clock(game.clock().filter(|_| game.is_a_live_duel() && game.conditions().can_post)?)
}
