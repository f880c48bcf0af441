//! Somebody's very first ranked game against ROBO.

use crate::domain::{Game, Purpose, Seat};
use crate::host::context::Context;
use crate::store::StoreError;
use crate::store::games::firsts;

/// Whether this stored game is that one, and they have yet to move in it.
pub(crate) fn is_unplayed(cx: &Context<'_>, game: &Game) -> Result<bool, StoreError> {
    let is_unplayed =
        game.purpose() == Purpose::RankedSolo && game.is_live() && !game.both_have_moved();
    let person = game.player(Seat::Home).id().filter(|_| is_unplayed);
    person.map_or(Ok(false), |person| firsts::is_only_ranked_solo(cx.db, person, game.id()))
}
