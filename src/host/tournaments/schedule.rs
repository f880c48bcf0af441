//! Calling for a tournament's job and its posts. They may be in another channel than the caller.

use std::time::Duration;

use crate::domain::{Job, Post, Tournament, TournamentPost};
use crate::host::context::Transaction;
use crate::store::outbox::{self, QueuedPost};
use crate::store::{StoreError, jobs};
use crate::time::Time;

/// Clocks wait for their boards, so a post that was dropped would leave a match unfinished.
const NEVER_STALE: Duration = Duration::from_hours(24 * 3650);
/// Clicks that come together are answered in any order. One edit after them all mends the count.
const AFTER_THE_LAST_CLICK: Duration = Duration::from_secs(2);

pub(super) fn job(
    tx: &Transaction<'_>,
    tournament: &Tournament,
    due: Time,
) -> Result<(), StoreError> {
    jobs::schedule(tx.db, Job::Tournament(tournament.place.channel), tournament.place, due)
}

/// One that is on its way already is sent once more, since what it says may have changed.
pub(super) fn post(
    tx: &Transaction<'_>,
    tournament: &Tournament,
    post: TournamentPost,
    due_at: Time,
) -> Result<(), StoreError> {
    let (post, place) = (Post::Tournament(post), tournament.place);
    outbox::put(tx.db, QueuedPost { post, place, due_at, stale_at: due_at + NEVER_STALE, tries: 0 })
}

/// As [`post`], at once, but one that has yet to be tried keeps its place in the queue.
pub(super) fn post_unless_waiting(
    tx: &Transaction<'_>,
    tournament: &Tournament,
    wanted: TournamentPost,
) -> Result<(), StoreError> {
    if tries(tx, wanted)? == Some(0) { Ok(()) } else { post(tx, tournament, wanted, tx.now) }
}

/// How often a post has been tried since it was last called for. `None` if it is not in the outbox.
pub(super) fn tries(tx: &Transaction<'_>, post: TournamentPost) -> Result<Option<u32>, StoreError> {
    Ok(outbox::find(tx.db, Post::Tournament(post))?.map(|queued| queued.tries))
}

/// For a change to its phase or to who is in it.
pub(super) fn note_change(tx: &Transaction<'_>, tournament: &Tournament) -> Result<(), StoreError> {
    job(tx, tournament, tx.now)?;
    post(tx, tournament, TournamentPost::SignUp(tournament.id), tx.now + AFTER_THE_LAST_CLICK)
}
