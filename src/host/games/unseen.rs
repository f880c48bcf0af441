//! Keeping play from going on past a board that never arrived.
//!
//! The game is marked, so that a typed move gets the board and is not played. A duel's clock stops
//! too, and its board is posted. Whatever shows the position next lifts all three.
//!
//! A game that has one board needs no mark, since its clock waits for every position to be shown.

use super::board::Occasion;
use super::{news, save, show};
use crate::command::Stamp;
use crate::domain::{Game, Post};
use crate::host::context::{Context, Transaction};
use crate::host::games::board::Board;
use crate::host::play::outcome::PlayRefusal;
use crate::host::refusal::Refusal;
use crate::host::showings::Sight;
use crate::host::stop::{Stop, refuse};
use crate::id::UserId;
use crate::store::games::{self, delivery};
use crate::store::{StoreError, outbox};

/// For a reply that was lost with this board in it.
pub(crate) fn note_lost(tx: &mut Transaction<'_>, stamp: Stamp) -> Result<(), StoreError> {
    // Its edit is in the outbox already, and its clock has not started.
    if games::find(tx.db, stamp.game)?.is_some_and(|game| game.has_one_board()) {
        return Ok(());
    }
    match hide(tx, stamp)? {
        // The second game's board says how the first went.
        Some(game) if game.is_half_time() => Ok(()),
        Some(game) if game.ending().is_some() => news::tell(tx, &game),
        Some(game) if game.is_a_live_duel() => news::post(tx, Post::Board(game.id()), &game),
        _ => Ok(()),
    }
}

/// Marks the game and returns it, unless it has moved on since that board.
pub(crate) fn hide(tx: &mut Transaction<'_>, stamp: Stamp) -> Result<Option<Game>, StoreError> {
    let mut found = games::find(tx.db, stamp.game)?.filter(|game| game.step() == stamp.step);
    if let Some(game) = found.as_mut().filter(|game| game.is_live()) {
        delivery::note_unseen(tx.db, game.id())?;
        if game.is_a_live_duel() {
            game.start_turn(tx.now, None);
        }
        save::without_a_move(tx, game)?;
    }
    Ok(found)
}

/// For a game whose position is about to be shown, or has been. Says whether it was marked.
pub(crate) fn reveal(tx: &mut Transaction<'_>, game: &mut Game) -> Result<bool, StoreError> {
    let was_unseen = delivery::clear_unseen(tx.db, game.id())?;
    if was_unseen && game.is_a_live_duel() {
        outbox::remove(tx.db, Post::Board(game.id()))?;
        save::start_turn(tx, game)?;
        save::without_a_move(tx, game)?;
    }
    Ok(was_unseen)
}

/// Whether it is this person's turn, at a position that they have yet to be shown.
fn is_unseen_by(game: &Game, person: UserId) -> bool {
    game.awaits_its_board() && game.seat_of(person) == Some(game.turn())
}

/// For a position that is before the player to move, whether in the channel or in private.
pub(crate) fn start_the_clock(tx: &mut Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    if !game.is_live() || !game.note_shown(tx.now) {
        return Ok(());
    }
    save::start_turn(tx, game)?;
    save::progress(tx, game)
}

/// Whether showing the game to this person would be its first showing.
pub(crate) fn is_new_to(cx: &Context<'_>, game: &Game, person: UserId) -> Result<bool, StoreError> {
    Ok(is_unseen_by(game, person) || delivery::is_unseen(cx.db, game.id())?)
}

/// As [`reveal`], for the answer to this person, which in a tournament only they will see.
pub(crate) fn reveal_to(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    person: UserId,
) -> Result<bool, StoreError> {
    if is_unseen_by(game, person) {
        return start_the_clock(tx, game).map(|()| true);
    }
    reveal(tx, game)
}

/// For a refusal that has undone its command. If it shows a tournament's player their new position,
/// they are thinking from now.
pub(crate) fn note_refusal(
    tx: &mut Transaction<'_>,
    refusal: &Refusal,
    person: UserId,
) -> Result<(), StoreError> {
    match refusal {
        Refusal::Play(PlayRefusal::OldBoard(board)) if is_unseen_by(&board.game, person) => {
            start_the_clock(tx, &mut (*board.game).clone())
        }
        _ => Ok(()),
    }
}

/// The board to show in place of playing a typed move, if the last one was lost.
pub(crate) fn instead_of_a_move(
    tx: &mut Transaction<'_>,
    game: &mut Game,
    person: UserId,
) -> Result<Option<Board>, Stop> {
    match tx.showings.sight(game.id(), tx.now) {
        Sight::InFlight(board) => Err(Stop::Waits(board)),
        Sight::NotSentYet if !is_new_to(tx, game, person)? => {
            let board = show::recap(tx, game.clone(), Occasion::Shown { picture: false })?;
            refuse(PlayRefusal::TypedAhead(Box::new(board)))
        }
        _ if !reveal_to(tx, game, person)? => Ok(None),
        _ => Ok(Some(show::recap(tx, game.clone(), Occasion::Recovered { held_a_move: true })?)),
    }
}
