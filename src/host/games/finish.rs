//! The one place that hears that a game has finished, in the transaction that finishes it.

use super::{former_seat, reminders, shown_boards};
use crate::domain::{Game, Movers};
use crate::host::context::Transaction;
use crate::host::records::results;
use crate::host::tournaments;
use crate::id::UserId;
use crate::store::StoreError;
use crate::store::games::delivery;

/// Comes before a finished game is written, so that little is done twice if the work must start over.
pub(super) fn require_records(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    if game.ending().is_none() {
        return Ok(());
    }
    let people: Vec<UserId> = game.people().map(|(_, person)| person.id).collect();
    tx.db.require_records(&people)
}

pub(super) fn if_over(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let Some(ending) = game.ending() else { return Ok(()) };
    if game.policy().movers == Movers::EachInTurn {
        delivery::clear_repeated_board(tx.db, game.id())?;
        reminders::cancel(tx, game.id())?;
        shown_boards::retire_all(tx, game)?;
    }
    tournaments::results::note_ending(tx, game, ending)?;
    former_seat::note_leaving(tx, game)?;
    if game.policy().is_recorded { results::record(tx.db, game, ending) } else { Ok(()) }
}
