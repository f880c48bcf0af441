//! Hearing whether a reply reached Discord.

use backon::{ConstantBuilder, Retryable};

use super::context::Transaction;
use super::games::{shown_boards, unseen};
use super::runner::{Host, Moment};
use super::showings::Showing;
use super::stop::Stop;
use super::tournaments;
use crate::command::Stamp;
use crate::id::{MessageId, Place, Shard, TournamentId};
use crate::store::Reach;
use crate::time::Time;

impl Host {
    /// For a duel's board that Discord took, with its message if that is a new one.
    pub async fn note_shown(
        &self,
        place: Place,
        shard: Shard,
        stamp: Stamp,
        message: Option<MessageId>,
        now: Time,
    ) {
        let note = move |tx: &mut Transaction<'_>| Ok(shown_boards::note(tx, stamp, message)?);
        self.note_arrival(Moment { place, shard: Some(shard), now }, note).await;
    }

    /// For a tournament's sign-up post that Discord took, so that it can be kept up to date.
    pub async fn note_sign_up(
        &self,
        place: Place,
        shard: Shard,
        id: TournamentId,
        message: Option<MessageId>,
        now: Time,
    ) {
        let note =
            move |tx: &mut Transaction<'_>| Ok(tournaments::posts::note_sign_up(tx, id, message)?);
        self.note_arrival(Moment { place, shard: Some(shard), now }, note).await;
    }

    async fn note_arrival(
        &self,
        moment: Moment,
        note: impl FnOnce(&mut Transaction<'_>) -> Result<(), Stop> + Clone + Send + 'static,
    ) {
        if let Err(Stop::Failed(error)) = self.change(moment, None, Reach::Channel, note).await {
            let channel = moment.place.channel.0;
            tracing::warn!(%error, channel, "could not note that a message arrived");
        }
    }

    /// For a board that Discord did not take.
    pub async fn note_lost(&self, place: Place, shard: Shard, showing: Showing, now: Time) {
        let (moment, stamp) = (Moment { place, shard: Some(shard), now }, showing.stamp);
        let note = || {
            self.change(moment, None, Reach::Channel, move |tx| Ok(unseen::note_lost(tx, stamp)?))
        };
        // Whatever cut Discord off may have cut the database off too.
        if let Err(Stop::Failed(error)) =
            note.retry(ConstantBuilder::new().with_max_times(20)).await
        {
            tracing::error!(%error, game = stamp.game.0, "could not note that a board was lost");
        }
    }
}
