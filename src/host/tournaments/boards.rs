//! Keeping a pairing's one message up to date.
//!
//! Every change to its match leaves a post in the outbox, and stops the clock until the new position
//! has been shown. A click's own answer usually gets there first, and withdraws the post. So a lost
//! reply, a crash and a typed move are all mended in the same way.

use super::outcome::{PairingReport, TournamentNews, UndealtPairing};
use super::{find, schedule};
use crate::command::Stamp;
use crate::domain::{Ending, Game, Pairing, Post, Tournament, TournamentPost};
use crate::host::announcement::{Announcement, Errand};
use crate::host::clocks;
use crate::host::context::{Context, Transaction};
use crate::host::games::board::Occasion;
use crate::host::games::{save, show, time_out, unseen};
use crate::id::{MessageId, PairingId};
use crate::store::games::moves;
use crate::store::tournaments::{self, pairings};
use crate::store::{StoreError, outbox};

/// For a move that has just been made, on the message that was `pressed` or else in private.
pub(crate) fn note_move(
    tx: &Transaction<'_>,
    game: &Game,
    pressed: Option<MessageId>,
) -> Result<(), StoreError> {
    let (tournament, pairing) = pairings::of_game(tx.db, game)?;
    note_message(tx, pairing, pressed)?;
    let due = if pressed.is_some() { tx.now + save::TIME_TO_ARRIVE } else { tx.now };
    schedule::post(tx, &tournament, TournamentPost::Pairing(pairing.id), due)
}

/// For a click's answer that has arrived, with its message if Discord named it.
pub(crate) fn note_answer(
    tx: &mut Transaction<'_>,
    mut game: Game,
    stamp: Stamp,
    message: Option<MessageId>,
) -> Result<(), StoreError> {
    // A game that has been cut short has ended since, with no step of its own.
    if Stamp::of(&game) != stamp
        || !game.ending().is_none_or(Ending::is_played_out)
        || game.is_half_time()
    {
        return Ok(());
    }
    let (_, pairing) = pairings::of_game(tx.db, &game)?;
    note_message(tx, pairing, message)?;
    outbox::remove(tx.db, Post::Tournament(TournamentPost::Pairing(pairing.id)))?;
    unseen::start_the_clock(tx, &mut game)
}

/// For a position that is no longer in the channel. The turn begins again once it is.
fn hold_the_clock(tx: &mut Transaction<'_>, game: &mut Game) -> Result<(), StoreError> {
    if game.clock().is_none() {
        return Ok(());
    }
    game.note_unshown();
    save::start_turn(tx, game)?;
    save::progress(tx, game)
}

/// `None` if it has no message, and is over with nothing to show.
pub(super) fn errand(cx: &Context<'_>, id: PairingId) -> Result<Option<Errand>, StoreError> {
    let (tournament, pairing) = pairings::find(cx.db, id)?;
    let game = find::game_of(cx, &pairing)?;
    let is_over = pairing.result.is_some() || tournament.is_over();
    if is_over
        && pairing.message.is_none()
        && game.as_ref().is_none_or(Game::is_in_an_unplayed_match)
    {
        return Ok(None);
    }
    let announcement = Box::new(match game {
        Some(game) => {
            let last_move = moves::latest(cx.db, &game, 1)?;
            Announcement::Pairing(show::board(cx, game, Occasion::Posted, last_move)?)
        }
        None => Announcement::Tournament(undealt(cx, tournament, pairing)?),
    });
    Ok(Some(match pairing.message {
        Some(message) => Errand::Edit { announcement, message },
        None => Errand::Announce { announcement, nonce: format!("pair-{id}-{}", pairing.edition) },
    }))
}

fn undealt(
    cx: &Context<'_>,
    tournament: Tournament,
    pairing: Pairing,
) -> Result<TournamentNews, StoreError> {
    let contest = tournaments::contest(cx.db, &tournament)?;
    let players = pairing.pair.entrants.map(|entrant| contest.entrants[entrant].person.clone());
    let mut busy = Vec::new();
    for person in players.iter().flatten() {
        busy.extend(find::is_busy(cx, person)?.then(|| person.clone()));
    }
    // The wait begins as its warning is first posted.
    let wait = pairing.wait(tournament.turn).map(|wait| clocks::deadline(cx, wait)).transpose()?;
    let deadline = wait.unwrap_or(cx.now + tournament.turn);
    let report = PairingReport { tournament, pairing, may_rejoin: false };
    Ok(TournamentNews::Undealt(UndealtPairing { report, players, busy, deadline }))
}

/// For a post or an edit that Discord has taken, with the stamp of the board that was in it.
pub(super) fn note_posted(
    tx: &mut Transaction<'_>,
    id: PairingId,
    stamp: Option<Stamp>,
    message: MessageId,
) -> Result<(), StoreError> {
    let ((tournament, pairing), post) = (pairings::find(tx.db, id)?, TournamentPost::Pairing(id));
    let (game, was_an_edit) = (find::game_of(tx, &pairing)?, pairing.message == Some(message));
    // Discord answers a nonce that it knows with the message as it first was.
    let is_up_to_date = match schedule::tries(tx, post)? {
        None | Some(0) => false,
        Some(1) => was_an_edit || game.as_ref().is_none_or(Game::is_in_an_unplayed_match),
        Some(_) => was_an_edit,
    };
    let warned_at = pairing.warned_at.or(game.is_none().then_some(tx.now));
    pairings::save(tx.db, &Pairing { message: Some(message), warned_at, ..pairing })?;
    if !is_up_to_date {
        schedule::post(tx, &tournament, post, tx.now)?;
    }
    match game {
        // A time-out may have been waiting to hear that the board is still there.
        Some(game) if is_up_to_date && game.clock().is_some() => {
            time_out::now_or_when_due(tx, game)
        }
        Some(mut game) if is_up_to_date => unseen::start_the_clock(tx, &mut game),
        // It may have covered the answer to a click that crossed it.
        Some(mut game) if Some(Stamp::of(&game)) != stamp => hold_the_clock(tx, &mut game),
        Some(_) => Ok(()),
        None => schedule::job(tx, &tournament, tx.now),
    }
}

/// For a message that has been deleted. A new one is posted.
pub(super) fn note_gone(tx: &mut Transaction<'_>, id: PairingId) -> Result<(), StoreError> {
    let (tournament, pairing) = pairings::find(tx.db, id)?;
    pairings::save(tx.db, &Pairing { message: None, edition: pairing.edition + 1, ..pairing })?;
    if let Some(mut game) = find::game_of(tx, &pairing)? {
        hold_the_clock(tx, &mut game)?;
    }
    schedule::post(tx, &tournament, TournamentPost::Pairing(id), tx.now)
}

fn note_message(
    tx: &Transaction<'_>,
    pairing: Pairing,
    message: Option<MessageId>,
) -> Result<(), StoreError> {
    if message.is_none() || message == pairing.message {
        return Ok(());
    }
    pairings::save(tx.db, &Pairing { message, ..pairing })
}
