//! The games that a person may reach from where they are.

use crate::domain::{Game, Task};
use crate::host::context::{Actor, Context};
use crate::id::{GameId, UserId};
use crate::store::records::results::{self, Listing};
use crate::store::{StoreError, games};

/// The game in which this person has a seat here.
pub(crate) fn own(cx: &Context<'_>, actor: &Actor) -> Result<Option<Game>, StoreError> {
    games::seated(cx.db, actor.id(), cx.place.channel)
}

/// A game that this person may look at from here: nothing from one server, direct message or group
/// shows in another.
pub(crate) fn visible(
    cx: &Context<'_>,
    actor: &Actor,
    id: GameId,
) -> Result<Option<Game>, StoreError> {
    Ok(games::find(cx.db, id)?.filter(|game| {
        let is_here = game.place().server == cx.place.server
            && (!cx.place.is_direct() || game.place().channel == cx.place.channel);
        is_here
            && game.policy().is_recorded
            && (!game.policy().is_personal || game.seat_of(actor.id()).is_some())
    }))
}

/// This person's own finished games here, newest first.
pub(crate) fn finished(
    cx: &Context<'_>,
    actor: &Actor,
    most: u64,
) -> Result<Vec<Game>, StoreError> {
    let listing = Listing { person: actor.id(), place: cx.place, with_personal: true };
    results::games(cx.db, listing, 0, most)
}

/// This person's games that can be put aside, in play or paused, last played first.
pub(crate) fn saved(cx: &Context<'_>, actor: &Actor) -> Result<Vec<Game>, StoreError> {
    let mut games = games::unfinished(cx.db, actor.id())?;
    games.retain(|game| game.policy().can_pause && !game.has_lapsed(cx.now));
    Ok(games)
}

/// Somebody's tries that count and are open or paused, anywhere, last played first.
pub(crate) fn open_tests(cx: &Context<'_>, person: UserId) -> Result<Vec<Game>, StoreError> {
    let mut games = games::unfinished(cx.db, person)?;
    games.retain(|game| game.task().is_some_and(Task::is_a_test) && !game.has_lapsed(cx.now));
    Ok(games)
}
