//! Noting that somebody's typed commands now reach another game, when they may not know it.

use std::time::Duration;

use crate::domain::{Ending, Game, Movers};
use crate::host::context::Transaction;
use crate::id::{InteractionId, UserId};
use crate::store::games::former_seats::{self, FormerSeat};
use crate::store::{StoreError, games};

/// For this long, a game's last board may have gone unseen.
pub(crate) const JUST_ENDED: Duration = Duration::from_mins(15);
/// About as long as it takes to type a command without looking up.
const TIME_TO_TYPE: Duration = Duration::from_secs(15);

/// For a game that has just ended, or has been paused for idling. The crowd's is next in line.
pub(super) fn note_leaving(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let channel = game.place().channel;
    let until = match game.ending() {
        _ if game.policy().movers == Movers::Anyone => return Ok(()),
        // Nothing tells a player of these two, however long they are away.
        None | Some(Ending::Voided) => None,
        Some(_) if games::crowds(tx.db, channel)?.is_some() => Some(tx.now + JUST_ENDED),
        Some(_) => return Ok(()),
    };
    let seat = FormerSeat { game: Some(game.id()), until, cause: None };
    game.people().try_for_each(|(_, person)| former_seats::put(tx.db, person.id, channel, seat))
}

/// For somebody who was playing `earlier`, and whom another person's `cause` has seated elsewhere.
pub(crate) fn note_reseating(
    tx: &Transaction<'_>,
    person: UserId,
    earlier: Option<&Game>,
    cause: Option<InteractionId>,
) -> Result<(), StoreError> {
    // At a terminal people take turns to type, so nothing crosses on the way.
    let may_be_typing = earlier.is_some() && tx.settings.clocks.is_some();
    let until = if may_be_typing { tx.now + TIME_TO_TYPE } else { tx.now };
    let seat = FormerSeat { game: earlier.map(Game::id), until: Some(until), cause };
    former_seats::put(tx.db, person, tx.place.channel, seat)
}
