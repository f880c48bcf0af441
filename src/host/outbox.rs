//! Handing out what is to be posted, and hearing what came of it.
//!
//! A post is stored by the transaction that calls for it, and stays until Discord has taken it or
//! refused it for good. Whoever sends one claims it first, so that nobody else does meanwhile.

use std::time::Duration;

use super::announcement::Errand;
use super::context::Transaction;
use super::errands::{self, Claim};
use super::games::unseen;
use super::languages;
use super::runner::{Host, Moment};
use super::showings::Showing;
use super::stop::Stop;
use crate::command::Stamp;
use crate::domain::Post;
use crate::id::{MessageId, Place, Shard};
use crate::language::Language;
use crate::store::games::delivery;
use crate::store::outbox::{self, QueuedPost};
use crate::store::{Reach, Reader, StoreError};
use crate::time::Time;

/// Longer than a try takes. If its process dies, the post is due again after this.
const CLAIM: Duration = Duration::from_secs(15);
/// Well within the few minutes for which Discord remembers a nonce.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// A channel that has a post due.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WaitingChannel {
    pub place: Place,
    pub shard: Shard,
}

/// A post that is this process's to send, until it is settled.
#[derive(Debug)]
pub(crate) struct ClaimedPost {
    pub post: Post,
    pub errand: Errand,
    pub language: Language,
    claimed_at: Time,
    /// Typed moves wait for a board that nobody has seen, for as long as this is held.
    _showing: Option<Showing>,
}

/// What came of one try at a post.
#[derive(Clone, Copy, Debug)]
pub(crate) enum PostResult {
    Posted(MessageId),
    /// The message that was to be edited has been deleted, or is in an archived thread.
    MessageGone,
    /// The channel is gone, or closed to the bot.
    Refused,
    /// Discord will not take this post, as when a server filters its words.
    Rejected,
    /// Discord did not act on it, and asks for this wait.
    RateLimited(Duration),
    /// Discord failed or was silent, and may have acted on it.
    Unknown,
}

impl Host {
    /// At most `most` of the channels that have a post due, longest waiting first.
    pub async fn waiting_channels(
        &self,
        shards: Vec<Shard>,
        now: Time,
        most: usize,
    ) -> Result<Vec<WaitingChannel>, StoreError> {
        let look = move |db: &Reader<'_>| {
            let mut all = Vec::new();
            for shard in shards {
                let waiting = outbox::waiting_channels(db, shard, now, most as u64)?.into_iter();
                all.extend(waiting.map(|(since, place)| (since, WaitingChannel { place, shard })));
            }
            all.sort_by_key(|&(since, _)| since);
            Ok(all.into_iter().take(most).map(|(_, channel)| channel).collect())
        };
        self.store.read(look).await
    }

    /// The channel's next post, if it still has one.
    pub async fn claim_post(&self, channel: WaitingChannel, now: Time) -> Option<ClaimedPost> {
        self.in_outbox(channel, now, claim).await?
    }

    /// If this fails, the post is tried again when its claim runs out.
    pub async fn settle_post(
        &self,
        channel: WaitingChannel,
        claimed: ClaimedPost,
        result: PostResult,
        now: Time,
    ) {
        let stamp = claimed.errand.board().map(|it| Stamp::of(&it.game));
        let claim = Claim { post: claimed.post, stamp, at: claimed.claimed_at };
        self.in_outbox(channel, now, move |tx| settle(tx, claim, result)).await;
    }

    /// Takes the channel's lock, since a command may show the same news and withdraw its post.
    async fn in_outbox<T: Send + 'static>(
        &self,
        channel: WaitingChannel,
        now: Time,
        work: impl FnOnce(&mut Transaction<'_>) -> Result<T, StoreError> + Clone + Send + 'static,
    ) -> Option<T> {
        let WaitingChannel { place, shard } = channel;
        let moment = Moment { place, shard: Some(shard), now };
        let done = self.change(moment, None, Reach::Channel, |tx| Ok(work(tx)?)).await;
        if let Err(Stop::Failed(error)) = &done {
            tracing::warn!(%error, channel = place.channel.0, "could not use the outbox");
        }
        done.ok()
    }
}

fn claim(tx: &mut Transaction<'_>) -> Result<Option<ClaimedPost>, StoreError> {
    while let Some(queued) = outbox::next(tx.db, tx.place.channel, tx.now)? {
        let QueuedPost { post, stale_at, tries, .. } = queued;
        // Even a stale post is prepared, since that is what starts a lost board's clock again.
        let errand = match errands::prepare(tx, post) {
            _ if stale_at <= tx.now => None,
            // Left in the outbox, it would hold up its channel for ever.
            Err(StoreError::Bug(error)) => {
                tracing::error!(error, ?post, "dropped a post that cannot be made");
                None
            }
            found => found?,
        };
        if let Some(errand) = errand {
            outbox::put(tx.db, QueuedPost { due_at: tx.now + CLAIM, tries: tries + 1, ..queued })?;
            let unseen = errand
                .board()
                .filter(|it| matches!(post, Post::Board(_)) || it.game.awaits_its_board());
            let showing = unseen
                .map(|board| tx.showings.begin(&board.game))
                .inspect(|showing| showing.note_sent(tx.now));
            let language = languages::of_post(tx)?;
            return Ok(Some(ClaimedPost {
                post,
                errand,
                language,
                claimed_at: tx.now,
                _showing: showing,
            }));
        }
        outbox::remove(tx.db, post)?;
    }
    Ok(None)
}

fn settle(tx: &mut Transaction<'_>, claim: Claim, result: PostResult) -> Result<(), StoreError> {
    let Claim { post, stamp, .. } = claim;
    match result {
        PostResult::Posted(message) => errands::note_posted(tx, claim, message)?,
        PostResult::MessageGone => errands::note_gone(tx, post)?,
        PostResult::Rejected if errands::can_be_done_without(post) => {}
        PostResult::Refused | PostResult::Rejected => errands::note_refused(tx, claim)?,
        PostResult::RateLimited(_) | PostResult::Unknown => {}
    }
    let Some(queued) = outbox::find(tx.db, post)? else { return Ok(()) };
    let is_done = match (post, stamp, result) {
        // Claiming the post lifted its mark, so this one is a later board's, and so is the row.
        (Post::Board(game), ..) if delivery::is_unseen(tx.db, game)? => return Ok(()),
        // It has been called for again since the claim.
        (Post::Tournament(_) | Post::Daily(_), ..) if queued.tries == 0 => return Ok(()),
        (_, _, PostResult::Posted(_) | PostResult::MessageGone) => true,
        (Post::Board(_), Some(stamp), _) => unseen::hide(tx, stamp)?.is_none(),
        _ => matches!(result, PostResult::Refused | PostResult::Rejected),
    };
    let (due_at, tries) = match result {
        PostResult::RateLimited(wait) => (tx.now + wait, queued.tries.saturating_sub(1)),
        PostResult::Unknown => {
            (tx.now + Duration::from_secs(queued.tries.into()).min(LONGEST_PAUSE), queued.tries)
        }
        // A board that is refused is not tried again. It waits, so that its clock starts in the end.
        PostResult::Posted(_)
        | PostResult::MessageGone
        | PostResult::Refused
        | PostResult::Rejected => (queued.stale_at, queued.tries),
    };
    if is_done {
        outbox::remove(tx.db, post)
    } else {
        outbox::put(tx.db, QueuedPost { due_at, tries, ..queued })
    }
}
