//! Noting that somebody's typed commands now reach another game, when they may not know it.

use std::time::Duration;

use crate::domain::{Ending, Game, Movers, Seat};
use crate::host::context::Transaction;
use crate::id::{GameId, InteractionId, UserId};
use crate::store::StoreError;
use crate::store::games::former_seats::{self, FormerSeat};

/// For this long, a game's last board may have gone unseen.
pub(crate) const JUST_ENDED: Duration = Duration::from_mins(15);
/// About as long as it takes to type a command without looking up.
const TIME_TO_TYPE: Duration = Duration::from_secs(15);

/// For a game that has just ended, or has been paused for idling.
pub(super) fn note_leaving(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let channel = game.place().channel;
    let until = match game.ending() {
        _ if game.policy().movers == Movers::Anyone || game.is_half_time() => return Ok(()),
        // Nothing tells a player of these two, however long they are away.
        None | Some(Ending::Voided) => None,
        Some(_) => Some(tx.now + JUST_ENDED),
    };
    let former = FormerSeat { game: Some(game.id()), until, cause: None };
    for (seat, person) in game.people() {
        let may_not_know = until.is_none() || (can_look_away(tx) && ended_by(game) != Some(seat));
        // Whoever ended the game can be mistaken only in a command that is on its way already.
        if may_not_know || former_seats::has_another_in_line(tx.db, person.id, channel)? {
            former_seats::put(tx.db, person.id, channel, former)?;
        }
    }
    Ok(())
}

/// Whose command brought a finished game to its end. ROBO moves only in answer to its opponent's.
fn ended_by(game: &Game) -> Option<Seat> {
    match game.ending()? {
        Ending::Resigned(seat) => Some(seat),
        Ending::Won(_) | Ending::Drawn if game.policy().movers == Movers::EachInTurn => {
            Some(game.turn().other())
        }
        Ending::Won(_) | Ending::Drawn | Ending::Missed => Some(Seat::Home),
        Ending::TimedOut(_) | Ending::Abandoned | Ending::CalledOff | Ending::Voided => None,
    }
}

/// At a terminal, where no clocks run, everyone watches one screen and takes turns to type.
fn can_look_away(tx: &Transaction<'_>) -> bool {
    tx.settings.clocks.is_some()
}

/// The game that somebody believes that they are in, if they have missed the end of it.
pub(crate) fn take_unnoticed(
    tx: &Transaction<'_>,
    person: UserId,
) -> Result<Option<GameId>, StoreError> {
    let former = former_seats::take(tx.db, person, tx.place.channel)?;
    Ok(former.filter(|seat| seat.holds_at(tx.now)).and_then(|seat| seat.game))
}

/// For somebody who was playing `earlier`, and whom another person's `cause` has seated elsewhere.
pub(crate) fn note_reseating(
    tx: &Transaction<'_>,
    person: UserId,
    earlier: Option<GameId>,
    cause: Option<InteractionId>,
) -> Result<(), StoreError> {
    let may_be_typing = earlier.is_some() && can_look_away(tx);
    let until = if may_be_typing { tx.now + TIME_TO_TYPE } else { tx.now };
    let seat = FormerSeat { game: earlier, until: Some(until), cause };
    former_seats::put(tx.db, person, tx.place.channel, seat)
}
