//! Telling players, once, of a game that ended while they were away.
//!
//! Each gets a notice, and a duel gets a post too. Whichever reaches the channel first, the post or
//! the reply to a player's next command there, removes both. A crowd game gets only the post.

use std::time::Duration;

use super::board::{Board, Occasion};
use super::show;
use crate::domain::{Game, Movers, Post, Telling};
use crate::host::context::{Context, Transaction};
use crate::id::{GameId, UserId};
use crate::store::StoreError;
use crate::store::games::{self, delivery};
use crate::store::outbox::{self, QueuedPost};

/// Anything older is not posted, and waits for a player's next command.
const WORTH_POSTING_FOR: Duration = Duration::from_hours(24);

pub(crate) fn tell(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    match game.policy().telling {
        Telling::ToTheChannel => post(tx, Post::Ending(game.id()), game),
        Telling::OnItsOneBoard => Ok(()),
        Telling::AtNextCommand => delivery::add_notices(tx.db, game),
        Telling::Posted => {
            delivery::add_notices(tx.db, game)?;
            post(tx, Post::Ending(game.id()), game)
        }
    }
}

/// Where the bot cannot post, it falls due only when it is stale, and so is never sent.
pub(super) fn post(tx: &Transaction<'_>, post: Post, game: &Game) -> Result<(), StoreError> {
    let stale_at = tx.now + WORTH_POSTING_FOR;
    let due_at = if game.conditions().can_post { tx.now } else { stale_at };
    outbox::put(tx.db, QueuedPost { post, place: game.place(), due_at, stale_at, tries: 0 })
}

/// Adds to the reply each ending here that the person who will get that reply has yet to see.
pub(crate) fn collect(tx: &mut Transaction<'_>, person: UserId) -> Result<(), StoreError> {
    collect_if(tx, person, |_| true)
}

/// As [`collect`], for somebody else, whose private games must wait for a command of their own.
pub(crate) fn collect_public(tx: &mut Transaction<'_>, person: UserId) -> Result<(), StoreError> {
    collect_if(tx, person, |game| !game.is_private())
}

fn collect_if(
    tx: &mut Transaction<'_>,
    person: UserId,
    wanted: fn(&Game) -> bool,
) -> Result<(), StoreError> {
    for game in delivery::notices(tx.db, person, tx.place.channel)? {
        let post = Post::Ending(game);
        // Once a post may be with Discord, only its nonce can keep it from being shown twice.
        if outbox::find(tx.db, post)?.is_some_and(|queued| queued.tries > 0) {
            continue;
        }
        if let Some(board) = last_board(tx, game)?.filter(|board| wanted(&board.game)) {
            outbox::remove(tx.db, post)?;
            delivery::clear_notices(tx.db, game)?;
            tx.news.push(board);
        }
    }
    Ok(())
}

/// `None` if the game has been erased, as it is with the last of its players.
pub(crate) fn last_board(cx: &Context<'_>, id: GameId) -> Result<Option<Board>, StoreError> {
    let game = games::find(cx.db, id)?;
    game.map(|game| show::board(cx, game, Occasion::Ended, Vec::new())).transpose()
}

/// Whether one of a finished game's players is in another game there by now.
pub(crate) fn is_superseded(cx: &Context<'_>, game: &Game) -> Result<bool, StoreError> {
    if game.policy().movers == Movers::Anyone {
        return Ok(games::crowds(cx.db, game.place().channel)?.is_some());
    }
    for (_, person) in game.people() {
        if games::seated(cx.db, person.id, game.place().channel)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
