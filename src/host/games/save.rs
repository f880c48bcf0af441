//! Writing a game, with its clock's job and its copy in memory.

use std::time::Duration;

use super::{finish, reminders};
use crate::domain::{Game, Job};
use crate::host::context::Transaction;
use crate::store::{StoreError, games, jobs};

/// A match's board that has not arrived by then may have been lost with the process.
pub(crate) const TIME_TO_ARRIVE: Duration = Duration::from_secs(5);

/// Gives the next turn its time.
///
/// A job that is due too early finds that out and moves itself, so most moves leave it alone.
pub(crate) fn start_turn(tx: &Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    let earlier = game.clock();
    game.start_turn(tx.now, tx.settings.turn_length(game).filter(|_| !game.awaits_its_board()));
    reminders::schedule(tx, game)?;
    match game.clock() {
        Some(clock) if game.in_match().is_some() => {
            let due = clock.earliest_deadline().min(tx.now + TIME_TO_ARRIVE);
            jobs::schedule(tx.db, Job::TimeOut(game.id()), game.place(), due)
        }
        Some(clock) if earlier.is_none_or(|earlier| earlier.allowance > clock.allowance) => {
            jobs::schedule(tx.db, Job::TimeOut(game.id()), game.place(), clock.earliest_deadline())
        }
        _ => Ok(()),
    }
}

/// For a game that has just been dealt. ROBO's first move may have ended it.
pub(crate) fn new_game(tx: &mut Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    finish::require_records(tx, game)?;
    games::insert(tx.db, game)?;
    tx.recent_games.remember(game);
    finish::if_over(tx, game)
}

/// For a game that was live, and still is, in the same place.
pub(crate) fn progress(tx: &mut Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    games::save_progress(tx.db, game)?;
    tx.recent_games.remember(game);
    Ok(())
}

/// As [`progress`], for a change other than a move. The next move will read the game again.
pub(crate) fn without_a_move(tx: &mut Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    tx.recent_games.forget(game.id());
    games::save_progress(tx.db, game)
}

/// For a game that has been paused, resumed, reopened or ended, or whose conditions have changed.
pub(crate) fn status(tx: &mut Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    finish::require_records(tx, game)?;
    games::save_status(tx.db, game)?;
    tx.recent_games.remember(game);
    if game.clock().is_none() {
        jobs::cancel(tx.db, Job::TimeOut(game.id()))?;
    }
    finish::if_over(tx, game)
}

pub(crate) fn delete(tx: &mut Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    games::delete(tx.db, game)?;
    tx.recent_games.forget(game.id());
    jobs::cancel(tx.db, Job::TimeOut(game.id()))
}
