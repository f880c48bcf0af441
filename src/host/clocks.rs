//! Reading a clock, which has run only while its server was served.

use std::time::Duration;

use super::context::Context;
use crate::domain::{Clock, Game};
use crate::store::{StoreError, uptime};
use crate::time::Time;

/// When a clock here runs out, if the bot stays up from now on.
pub(super) fn deadline(cx: &Context<'_>, clock: Clock) -> Result<Time, StoreError> {
    // A clock that has only just started needs no look at the past.
    if clock.started_at >= cx.now {
        return Ok(clock.earliest_deadline());
    }
    Ok(cx.now + time_left(cx, clock)?)
}

/// Never, where no clocks run.
pub(super) fn has_run_out(cx: &Context<'_>, clock: Option<Clock>) -> Result<bool, StoreError> {
    match clock {
        Some(clock) if cx.settings.clocks.is_some() && clock.earliest_deadline() <= cx.now => {
            Ok(time_left(cx, clock)?.is_zero())
        }
        _ => Ok(false),
    }
}

/// Whether a game must be timed out before anything else is done with it.
pub(super) fn is_overdue(cx: &Context<'_>, game: &Game) -> Result<bool, StoreError> {
    Ok(game.has_lapsed(cx.now) || has_run_out(cx, game.clock())?)
}

/// How much of the time since `start` this place has been served for.
pub(super) fn uptime_since(cx: &Context<'_>, start: Time) -> Result<Duration, StoreError> {
    let allowance = cx.now.since(start);
    Ok(allowance.saturating_sub(time_left(cx, Clock { started_at: start, allowance })?))
}

fn time_left(cx: &Context<'_>, clock: Clock) -> Result<Duration, StoreError> {
    let stored = uptime::since(cx.db, clock.started_at)?.into_iter();
    let stored = stored.filter(|(shard, _)| shard.serves(cx.place.server)).map(|(_, span)| span);
    let present = cx.up_since.map(|since| since..cx.now);
    Ok(clock.time_left(stored.chain(present).collect(), cx.now))
}
