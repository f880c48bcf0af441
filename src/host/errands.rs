//! What each kind of post asks of Discord, and what follows from its answer.

use super::announcement::{Announcement, Errand};
use super::context::Transaction;
use super::games::board::Occasion;
use super::games::{news, reminders, save, show, shown_boards, unseen};
use super::tasks::daily_post;
use super::tournaments;
use crate::command::Stamp;
use crate::domain::{Game, Post};
use crate::id::MessageId;
use crate::store::games::{self, delivery};
use crate::store::tasks::daily_posts;
use crate::store::{StoreError, outbox};
use crate::time::Time;

/// A post that has been handed out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub post: Post,
    /// That of its board, if it has one.
    pub stamp: Option<Stamp>,
    pub at: Time,
}

/// `None` if there is no longer anything to say.
pub(super) fn prepare(tx: &mut Transaction<'_>, post: Post) -> Result<Option<Errand>, StoreError> {
    let (nonce, announcement) = match post {
        Post::OldBoard(message) => return Ok(Some(Errand::RemoveButtons(message))),
        Post::Tournament(post) => return tournaments::posts::errand(tx, post),
        Post::Ending(id) => {
            let Some(board) = news::last_board(tx, id)? else { return Ok(None) };
            let is_superseded = news::is_superseded(tx, &board.game)?;
            (format!("end-{id}"), Announcement::Ending { board, is_superseded })
        }
        Post::Board(id) => {
            let Some(mut game) = games::find(tx.db, id)?.filter(Game::is_live) else {
                return Ok(None);
            };
            unseen::reveal(tx, &mut game)?;
            let board = show::recap(tx, game, Occasion::Recovered { held_a_move: false })?;
            (format!("board-{id}-{}", board.game.step()), Announcement::Board(board))
        }
        Post::Reminder(id, reminder) => {
            let Some(board) = reminders::board(tx, id, reminder)? else { return Ok(None) };
            let nonce = format!("turn{}-{id}-{}", reminder as u8, board.game.step());
            (nonce, Announcement::Reminder(board, reminder))
        }
        Post::Daily(channel) => {
            let Some(daily) = daily_post::queued(tx)? else { return Ok(None) };
            // In decimal, it could be longer than a nonce may be.
            (format!("d{}-{:x}", daily.day.0, channel.0), Announcement::Daily(daily))
        }
    };
    Ok(Some(Errand::Announce { announcement: Box::new(announcement), nonce }))
}

/// For a post that is now on `message`.
pub(super) fn note_posted(
    tx: &mut Transaction<'_>,
    Claim { post, stamp, at }: Claim,
    message: MessageId,
) -> Result<(), StoreError> {
    match (post, stamp) {
        (Post::Ending(game), _) => delivery::clear_notices(tx.db, game),
        (Post::Board(_), Some(stamp)) => shown_boards::note(tx, stamp, Some(message)),
        (Post::Reminder(..), Some(stamp)) => shown_boards::note_reminder(tx, stamp, message),
        (Post::Tournament(post), _) => {
            tournaments::posts::note_posted(tx, post, stamp, at, message)
        }
        (Post::Board(_) | Post::Reminder(..) | Post::OldBoard(_) | Post::Daily(_), _) => Ok(()),
    }
}

/// For an edit to a message that has been deleted.
pub(super) fn note_gone(tx: &mut Transaction<'_>, post: Post) -> Result<(), StoreError> {
    if let Post::Tournament(post) = post { tournaments::posts::note_gone(tx, post) } else { Ok(()) }
}

/// Whether Discord's rejecting its words, which may be people's names, leaves all else as it was.
pub(super) fn can_be_done_without(post: Post) -> bool {
    match post {
        Post::Daily(_) => true,
        Post::Tournament(post) => tournaments::posts::can_be_done_without(post),
        Post::Ending(_) | Post::Board(_) | Post::Reminder(..) | Post::OldBoard(_) => false,
    }
}

/// For a channel that is gone or has been closed to the bot. Its game asks no more of it.
pub(super) fn note_refused(
    tx: &mut Transaction<'_>,
    Claim { post, stamp, .. }: Claim,
) -> Result<(), StoreError> {
    outbox::remove_old_boards(tx.db, tx.place.channel)?;
    match post {
        Post::Daily(channel) => return daily_posts::note_refused(tx.db, channel),
        Post::Tournament(_) => return tournaments::posts::note_refused(tx),
        Post::Ending(_) | Post::Board(_) | Post::Reminder(..) | Post::OldBoard(_) => {}
    }
    let game = stamp.map(|stamp| games::find(tx.db, stamp.game)).transpose()?.flatten();
    let Some(mut game) = game.filter(Game::is_live) else { return Ok(()) };
    game.note_cannot_post();
    save::status(tx, &mut game)
}
