//! The one place that hears that a game has finished, in the transaction that finishes it.

use super::former_seat;
use crate::domain::{Game, Movers};
use crate::host::context::Transaction;
use crate::host::records::results;
use crate::store::StoreError;
use crate::store::games::delivery;

pub(super) fn if_over(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let Some(ending) = game.ending() else { return Ok(()) };
    if game.policy().movers == Movers::EachInTurn {
        delivery::clear_repeated_board(tx.db, game.id())?;
    }
    former_seat::note_leaving(tx, game)?;
    results::record(tx.db, game, ending)
}
