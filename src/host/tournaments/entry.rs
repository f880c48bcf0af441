//! Joining a tournament, and each way of leaving one.

use super::outcome::TournamentRefusal;
use super::{find, schedule};
use crate::command::TournamentAction;
use crate::domain::{Contest, Game, Phase, Presence, Tournament};
use crate::host::context::{Actor, Transaction};
use crate::host::games::{self, save};
use crate::host::handler::Decision;
use crate::host::stop::refuse;
use crate::id::{ServerId, TournamentId, UserId};
use crate::store::admin::bans;
use crate::store::tournaments::{self, entrants, events};
use crate::store::{Reach, StoreError, members};

pub(super) fn join(tx: &Transaction<'_>, actor: &Actor, id: TournamentId) -> Decision {
    let state = find::state(tx, find::to_change(tx, id)?)?;
    let (contest, is_new) = (&state.contest, state.contest.entrant(actor.id()).is_none());
    if contest.has_in(actor.id()) {
        return refuse(TournamentRefusal::AlreadyEntered);
    } else if bans::exists(tx.db, tx.place.server, actor.id())? {
        return refuse(TournamentRefusal::BannedFromTournaments);
    } else if !state.takes_entrants() {
        return refuse(TournamentRefusal::TournamentIsClosed);
    } else if is_new && contest.entrants.len() >= Contest::MOST_ENTRANTS {
        return refuse(TournamentRefusal::TournamentIsFull);
    }
    members::enrol(tx.db, &actor.person, tx.place.server, tx.now)?;
    entrants::add(tx.db, id, actor.id())?;
    schedule::note_change(tx, &state.tournament)?;
    find::changed(tx, actor, TournamentAction::Join, state.tournament)
}

/// It resigns a match that is under way.
pub(super) fn leave(tx: &mut Transaction<'_>, actor: &Actor, id: TournamentId) -> Decision {
    find::to_change(tx, id)?;
    let tournament = withdraw_here(tx, actor.id())?.ok_or(TournamentRefusal::NotEntered)?;
    if let Some(mut game) = games::find::own(tx, actor)?.filter(Game::is_in_a_tournament)
        && let Some(seat) = game.seat_of(actor.id())
    {
        game.resign(seat, tx.now)?;
        save::status(tx, &mut game)?;
    }
    find::changed(tx, actor, TournamentAction::Leave, tournament)
}

/// Takes somebody out of this channel's tournament, and returns it if they were in it.
///
/// The caller then ends their match, as it does after [`remove`].
pub(crate) fn withdraw_here(
    tx: &Transaction<'_>,
    person: UserId,
) -> Result<Option<Tournament>, StoreError> {
    let Some(tournament) = events::open(tx.db, tx.place.channel)? else { return Ok(None) };
    tx.db.require(Reach::Server)?;
    if !tournaments::contest(tx.db, &tournament)?.has_in(person) {
        return Ok(None);
    }
    take_out(tx, &tournament, person, Presence::Withdrawn).map(|()| Some(tournament))
}

/// For somebody who is banned from one `server`, or else is to be forgotten in all.
pub(crate) fn remove(
    tx: &Transaction<'_>,
    person: UserId,
    server: Option<ServerId>,
) -> Result<(), StoreError> {
    let mut joined = entrants::joined_by(tx.db, person)?;
    joined.retain(|it| server.is_none_or(|server| server == it.place.server));
    joined.iter().try_for_each(|it| take_out(tx, it, person, Presence::Removed))
}

fn take_out(
    tx: &Transaction<'_>,
    tournament: &Tournament,
    person: UserId,
    presence: Presence,
) -> Result<(), StoreError> {
    if tournament.phase == Phase::SignUp {
        entrants::delete(tx.db, tournament.id, person)?;
    } else {
        entrants::withdraw(tx.db, tournament.id, person, presence)?;
    }
    schedule::note_change(tx, tournament)
}
