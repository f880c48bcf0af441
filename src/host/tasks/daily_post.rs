//! Posting the daily puzzle in a channel, once a day.
//!
//! The channel's job works out afresh what is due, so it does no harm to run it early or twice.

use std::time::Duration;

use super::outcome::DailyPost;
use crate::calendar::Day;
use crate::domain::{Job, Play, Post, generator};
use crate::host::choices;
use crate::host::context::{Actor, Context, Transaction};
use crate::id::Place;
use crate::store::outbox::{self, QueuedPost};
use crate::store::tasks::{daily_posts, solved};
use crate::store::{StoreError, jobs};

/// Long enough for a post that falls due just before midnight to wait its turn.
const TIME_TO_QUEUE: Duration = Duration::from_mins(30);

/// The job: queues today's post if its time has come, and waits for the next.
pub(crate) fn check(tx: &Transaction<'_>) -> Result<(), StoreError> {
    let (place, choices) = (tx.place, choices::here(tx)?);
    let posts =
        daily_posts::find(tx.db, place.channel)?.filter(|it| !it.is_closed && !it.is_idle());
    let (Some(time), Some(posts)) = (choices.daily_time(), posts) else { return Ok(()) };
    let (zone, today) = (choices.zone(), choices.zone().day_at(tx.now));
    let mut next = today.max(posts.posted + 1);
    if zone.moment(next, time) <= tx.now {
        if choices.play != Some(Play::Off) {
            let (post, stale_at) =
                (Post::Daily(place.channel), zone.end_of(today).max(tx.now + TIME_TO_QUEUE));
            outbox::put(tx.db, QueuedPost { post, place, due_at: tx.now, stale_at, tries: 0 })?;
            daily_posts::note_queued(tx.db, place.channel, today)?;
        }
        next = today + 1;
    }
    jobs::schedule(tx.db, Job::Daily(place.channel), place, zone.moment(next, time))
}

/// What the post that is queued here says. `None` if it has been turned off since.
pub(crate) fn queued(cx: &Context<'_>) -> Result<Option<DailyPost>, StoreError> {
    let (channel, is_on) = (cx.place.channel, choices::here(cx)?.daily_time().is_some());
    let Some(posts) = daily_posts::find(cx.db, channel)?.filter(|_| is_on) else { return Ok(None) };
    let day = posts.posted;
    Ok(Some(DailyPost {
        day,
        start: generator::daily(day),
        solvers: solved::people_in(cx.db, channel, day - 1)?,
        run: solved::run_in(cx.db, channel, day)?,
        is_last: posts.is_idle(),
    }))
}

/// For a moderator who has just set a time, or changed a channel that has one.
pub(crate) fn turn_on(tx: &Transaction<'_>, actor: &Actor, today: Day) -> Result<(), StoreError> {
    daily_posts::add(tx.db, tx.place.parent, today)?;
    wake(tx, actor, today - 1)
}

/// Starts the posts again, if they had stopped.
pub(super) fn note_played(
    tx: &Transaction<'_>,
    actor: &Actor,
    today: Day,
) -> Result<(), StoreError> {
    match daily_posts::find(tx.db, tx.place.parent)? {
        Some(posts) if posts.played < today => wake(tx, actor, today),
        _ => Ok(()),
    }
}

/// Has the channel's job see at once what is due, and counts its idle days from after `played`.
fn wake(tx: &Transaction<'_>, actor: &Actor, played: Day) -> Result<(), StoreError> {
    let place = Place { channel: tx.place.parent, ..tx.place };
    // What the bot may do in a thread says little of its parent.
    let is_closed = place == tx.place && !actor.access.can_post();
    // The job writes these two rows in this order, and a thread shares no lock with it.
    jobs::schedule(tx.db, Job::Daily(place.channel), place, tx.now)?;
    daily_posts::note_interest(tx.db, place.channel, played, is_closed)
}
