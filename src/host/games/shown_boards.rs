//! Following a duel's boards once they have arrived: a match's thinking time runs from then, and
//! old ones lose their buttons.

use super::{news, save};
use crate::command::Stamp;
use crate::domain::{Game, Post};
use crate::host::context::Transaction;
use crate::host::tournaments::boards;
use crate::id::MessageId;
use crate::store::StoreError;
use crate::store::games::{self, delivery};

/// For a duel's board that has arrived, with its message if that is a new one.
pub(crate) fn note(
    tx: &mut Transaction<'_>,
    stamp: Stamp,
    message: Option<MessageId>,
) -> Result<(), StoreError> {
    let Some(mut game) = games::find(tx.db, stamp.game)? else { return Ok(()) };
    if game.has_one_board() {
        return boards::note_answer(tx, game, stamp, message);
    }
    match (message.filter(|_| game.conditions().can_post), game.ending()) {
        (Some(message), None) => delivery::add_board_message(tx.db, game.id(), message)?,
        // Had a move ended the game meanwhile, this message might be its last board by now.
        (Some(message), Some(ending)) if !ending.is_played_out() => {
            news::post(tx, Post::OldBoard(message), &game)?;
        }
        _ => {}
    }
    if game.is_live() && game.step() == stamp.step && game.note_shown(tx.now) {
        save::progress(tx, &mut game)?;
    }
    Ok(())
}

/// For a reminder that has arrived. It replaces the other boards, unless play has left it behind.
pub(crate) fn note_reminder(
    tx: &mut Transaction<'_>,
    stamp: Stamp,
    message: MessageId,
) -> Result<(), StoreError> {
    let Some(game) = games::find(tx.db, stamp.game)? else { return Ok(()) };
    if !game.is_live() || game.step() != stamp.step {
        return news::post(tx, Post::OldBoard(message), &game);
    }
    retire_all(tx, &game)?;
    note(tx, stamp, Some(message))
}

/// For a move that has just been made. Says whether the board had been repeated, and so is replaced.
pub(crate) fn note_move(
    tx: &Transaction<'_>,
    game: &Game,
    pressed: Option<MessageId>,
) -> Result<bool, StoreError> {
    if game.has_one_board() {
        return boards::note_move(tx, game, pressed).map(|()| false);
    }
    let was_repeated = delivery::clear_repeated_board(tx.db, game.id())?;
    if was_repeated {
        retire_all(tx, game)?;
    } else if let Some(message) = pressed.filter(|_| !game.is_live()) {
        // It is about to become the last board, whose buttons stay.
        delivery::remove_board_message(tx.db, game.id(), message)?;
    }
    Ok(was_repeated)
}

pub(super) fn retire_all(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let messages = delivery::take_board_messages(tx.db, game.id())?;
    messages.into_iter().try_for_each(|message| news::post(tx, Post::OldBoard(message), game))
}
