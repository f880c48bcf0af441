//! What each of a tournament's posts asks of Discord, and what follows from its answer.

use super::outcome::TournamentNews;
use super::{boards, find, nudges, organising, schedule};
use crate::command::Stamp;
use crate::domain::{Phase, Tournament, TournamentPost};
use crate::host::announcement::{Announcement, Errand};
use crate::host::context::{Context, Transaction};
use crate::id::{MessageId, TournamentId};
use crate::store::tournaments::{self, events};
use crate::store::{Reach, StoreError, outbox};
use crate::time::Time;

/// As many mentions as fit one message.
const REMINDED_AT_ONCE: usize = 64;

/// `None` if there is no longer anything to say.
pub(crate) fn errand(cx: &Context<'_>, post: TournamentPost) -> Result<Option<Errand>, StoreError> {
    let announce = |nonce: String, news: TournamentNews| Errand::Announce {
        announcement: Announcement::Tournament(news).into(),
        nonce,
    };
    Ok(match post {
        TournamentPost::Pairing(id) => boards::errand(cx, id)?,
        TournamentPost::SignUp(id) => {
            let Some(message) = events::posted(cx.db, id)?.sign_up else { return Ok(None) };
            let news = TournamentNews::SignUp(find::state(cx, stored(cx, id)?)?);
            Some(Errand::Edit { announcement: Announcement::Tournament(news).into(), message })
        }
        TournamentPost::Reminder(id) => {
            let (tournament, done) = (stored(cx, id)?, events::posted(cx.db, id)?.reminded);
            let contest = tournaments::contest(cx.db, &tournament)?;
            let next = contest.people_in().into_iter().skip(done).take(REMINDED_AT_ONCE);
            let people: Vec<_> = next.cloned().collect();
            let is_to_come =
                tournament.phase == Phase::SignUp && tournament.starts_at > Some(cx.now);
            (is_to_come && !people.is_empty()).then(|| {
                announce(format!("soon-{id}-{done}"), TournamentNews::Reminder(tournament, people))
            })
        }
        TournamentPost::Nudge(id) => {
            let last = events::posted(cx.db, id)?.nudged_at;
            let nonce = format!("slow-{id}-{:x}", last.seconds());
            nudges::news(cx, stored(cx, id)?, last)?.map(|news| announce(nonce, news))
        }
        TournamentPost::End(id) => {
            let news = TournamentNews::End(find::state(cx, stored(cx, id)?)?);
            Some(announce(format!("podium-{id}"), news))
        }
    })
}

/// For a post that was worded at `claimed_at`, and is now on `message`. `stamp` is its board's.
pub(crate) fn note_posted(
    tx: &mut Transaction<'_>,
    post: TournamentPost,
    stamp: Option<Stamp>,
    claimed_at: Time,
    message: MessageId,
) -> Result<(), StoreError> {
    match post {
        TournamentPost::Pairing(id) => boards::note_posted(tx, id, stamp, message),
        TournamentPost::Reminder(id) => {
            events::update_posted(tx.db, id, |it| it.reminded += REMINDED_AT_ONCE)?;
            schedule::post(tx, &stored(tx, id)?, post, tx.now)
        }
        TournamentPost::Nudge(id) => {
            events::update_posted(tx.db, id, |it| it.nudged_at = claimed_at)
        }
        TournamentPost::SignUp(_) | TournamentPost::End(_) => Ok(()),
    }
}

/// For the answer to `/nim-admin tournament`, once it has arrived. `None` once it has been deleted.
pub(crate) fn note_sign_up(
    tx: &Transaction<'_>,
    id: TournamentId,
    message: Option<MessageId>,
) -> Result<(), StoreError> {
    events::update_posted(tx.db, id, |it| it.sign_up = message)
}

/// For an edit to a message that has been deleted.
pub(crate) fn note_gone(tx: &mut Transaction<'_>, post: TournamentPost) -> Result<(), StoreError> {
    match post {
        TournamentPost::Pairing(id) => boards::note_gone(tx, id),
        // `/nim tournament` has all that it had.
        TournamentPost::SignUp(id) => note_sign_up(tx, id, None),
        TournamentPost::Reminder(_) | TournamentPost::Nudge(_) | TournamentPost::End(_) => Ok(()),
    }
}

/// A tournament goes on for as long as its boards can be posted.
pub(crate) fn can_be_done_without(post: TournamentPost) -> bool {
    !matches!(post, TournamentPost::Pairing(_))
}

/// For a channel that is gone or has been closed to the bot.
pub(crate) fn note_refused(tx: &mut Transaction<'_>) -> Result<(), StoreError> {
    tx.db.require(Reach::Server)?;
    if let Some(mut tournament) = events::open(tx.db, tx.place.channel)? {
        organising::call_off(tx, &mut tournament, Phase::CutOff)?;
    }
    outbox::remove_tournaments(tx.db, tx.place.channel)
}

fn stored(cx: &Context<'_>, id: TournamentId) -> Result<Tournament, StoreError> {
    events::find(cx.db, id)?.ok_or_else(|| StoreError::Bug(format!("tournament {id} is missing")))
}
