//! The limit on how often two people's duels count.

use std::time::Duration;

use crate::domain::{Practice, Setup};
use crate::host::context::Context;
use crate::id::UserId;
use crate::store::{StoreError, duels, games};

pub(crate) const RANKED_DUELS_A_DAY: usize = 5;
const DAY: Duration = Duration::from_hours(24);

/// Makes the duel practice if these two have had their share in this server.
pub(super) fn apply(
    cx: &Context<'_>,
    setup: &mut Setup,
    [one, other]: [UserId; 2],
) -> Result<(), StoreError> {
    let recorded = |pair: [UserId; 2]| -> Result<usize, StoreError> {
        let weights = duels::weights_since(cx.db, cx.place.server, pair, cx.now - DAY)?;
        Ok(weights.into_iter().filter(|weight| weight.was_ever_recorded()).count())
    };
    // The two counts differ when one of the pair has been forgotten and has come back.
    let finished = recorded([one, other])?.max(recorded([other, one])?);
    let running = games::unfinished(cx.db, one)?.into_iter().filter(|game| {
        game.is_ranked() && game.place().server == cx.place.server && game.seat_of(other).is_some()
    });
    if finished + running.count() >= RANKED_DUELS_A_DAY {
        setup.demote(Practice::PairCap);
    }
    Ok(())
}
