//! What happens when a turn's time runs out.

use super::{former_seat, news, save, unseen};
use crate::command::Stamp;
use crate::domain::{Game, Job};
use crate::host::clocks;
use crate::host::context::Transaction;
use crate::host::tournaments;
use crate::host::uptime::TICK;
use crate::id::GameId;
use crate::store::{StoreError, games, jobs};

/// The job: times a game out, or waits again if there has been a move or downtime since.
pub(crate) fn check(tx: &mut Transaction<'_>, id: GameId) -> Result<(), StoreError> {
    let Some(game) = games::find(tx.db, id)? else { return Ok(()) };
    if was_lost_in_a_crash(tx, &game) {
        return unseen::note_lost(tx, Stamp::of(&game));
    }
    if game.has_one_board() && clocks::is_overdue(tx, &game)? {
        return tournaments::results::note_overdue(tx, &game);
    }
    now_or_when_due(tx, game)
}

pub(crate) fn now_or_when_due(tx: &mut Transaction<'_>, game: Game) -> Result<(), StoreError> {
    match game.clock().map(|clock| clocks::deadline(tx, clock)).transpose()? {
        Some(deadline) if deadline <= tx.now => time_out(tx, game),
        Some(deadline) => jobs::schedule(tx.db, Job::TimeOut(game.id()), game.place(), deadline),
        None => Ok(()),
    }
}

/// Only a match's boards are noted as they arrive, so only one of those can be missed.
fn was_lost_in_a_crash(tx: &Transaction<'_>, game: &Game) -> bool {
    game.in_match().is_some_and(|whole| whole.shown_at.is_none())
        && game.clock().is_some_and(|clock| Some(clock.started_at) < tx.up_since)
        && !tx.showings.is_on_its_way(game.id())
}

pub(crate) fn time_out(tx: &mut Transaction<'_>, mut game: Game) -> Result<(), StoreError> {
    // If its board turns out to be lost, the turn has not begun.
    if tx.showings.is_on_its_way(game.id()) {
        return jobs::schedule(tx.db, Job::TimeOut(game.id()), game.place(), tx.now + TICK);
    }
    game.time_out(tx.now)?;
    save::status(tx, &mut game)?;
    match game.ending() {
        Some(_) => news::tell(tx, &game),
        None => former_seat::note_leaving(tx, &game),
    }
}

/// Ends a try that has lapsed, for a player who needs no news of that.
pub(crate) fn lapse(tx: &mut Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    game.time_out(tx.now)?;
    save::status(tx, game)
}
