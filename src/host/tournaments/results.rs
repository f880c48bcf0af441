//! What the end of a game, or of a turn's time, means to its channel's tournament.

use super::schedule;
use crate::domain::{Ending, Game, Job, PairingResult, Presence, TournamentPost};
use crate::host::context::Transaction;
use crate::store::tournaments::{self, entrants, pairings};
use crate::store::{StoreError, jobs};

pub(crate) fn note_ending(
    tx: &Transaction<'_>,
    game: &Game,
    ending: Ending,
) -> Result<(), StoreError> {
    if game.policy().can_pause {
        return Ok(());
    } else if !game.is_in_a_tournament() {
        // A pairing may have been waiting for it.
        return jobs::hasten(tx.db, Job::Tournament(game.place().channel), tx.now);
    }
    let (tournament, pairing) = pairings::of_game(tx.db, game)?;
    let Some(mut result) = PairingResult::of(game).filter(|_| !tournament.is_over()) else {
        return Ok(());
    };
    if let Ending::TimedOut(seat) = ending
        && let Some(late) = game.player(seat).id()
    {
        entrants::withdraw(tx.db, tournament.id, late, Presence::Withdrawn)?;
    } else if result.winner.is_none() {
        // A moderator has taken one of them out.
        let contest = tournaments::contest(tx.db, &tournament)?;
        let are_in = pairing.pair.entrants.map(|entrant| contest.is_in(entrant));
        result.winner = PairingResult::walkover(are_in).winner;
    }
    pairings::decide(tx.db, pairing.id, result)?;
    schedule::post(tx, &tournament, TournamentPost::Pairing(pairing.id), tx.now)?;
    schedule::job(tx, &tournament, tx.now)
}

/// For a match whose clock has run out. Its board may have been deleted, which only an edit can find
/// out, so the player forfeits once that has been made.
pub(crate) fn note_overdue(tx: &Transaction<'_>, game: &Game) -> Result<(), StoreError> {
    let (tournament, pairing) = pairings::of_game(tx.db, game)?;
    schedule::post_unless_waiting(tx, &tournament, TournamentPost::Pairing(pairing.id))
}
