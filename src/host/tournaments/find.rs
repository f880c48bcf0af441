//! Finding a tournament or a pairing's game, and gathering what is shown of them.

use super::outcome::{
    PairingReport, TournamentOutcome, TournamentPage, TournamentRefusal, TournamentState,
};
use crate::command::TournamentAction;
use crate::domain::{Game, Pairing, Tournament};
use crate::host::clocks;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::handler::Decision;
use crate::host::stop::{Stop, refuse};
use crate::id::TournamentId;
use crate::name::Person;
use crate::store::tournaments::{self, events, pairings};
use crate::store::{Reach, StoreError, games};
use crate::time::Time;

pub(super) fn show(cx: &Context<'_>, actor: &Actor, id: Option<TournamentId>) -> Decision {
    Ok(TournamentOutcome::Shown(page(cx, actor, here(cx, id)?)?).into())
}

/// The answer to a button that has changed this tournament.
pub(super) fn changed(
    tx: &Transaction<'_>,
    actor: &Actor,
    action: TournamentAction,
    tournament: Tournament,
) -> Decision {
    let (id, page) = (tournament.id, page(tx, actor, tournament)?);
    if actor.pressed.is_none() {
        return Ok(TournamentOutcome::Shown(page).into());
    }
    // A crash may have kept the post's arrival from being noted.
    events::update_posted(tx.db, id, |it| it.sign_up = actor.pressed)?;
    Ok(TournamentOutcome::PressedOnThePost(action, page).into())
}

/// Refuses wherever no tournament could be held.
pub(super) fn require_a_venue(cx: &Context<'_>) -> Result<(), Stop> {
    cx.require_server()?;
    cx.settings.clocks.map_or(refuse(TournamentRefusal::TournamentNeedsClocks), |_| Ok(()))
}

/// The channel's latest, unless one is named.
fn here(cx: &Context<'_>, id: Option<TournamentId>) -> Result<Tournament, Stop> {
    require_a_venue(cx)?;
    let found = match id {
        Some(id) => events::find(cx.db, id)?.filter(|it| it.place.channel == cx.place.channel),
        None => events::latest(cx.db, cx.place.channel)?,
    };
    Ok(found.ok_or(TournamentRefusal::NoTournament)?)
}

/// One that is not over. A ban or a `/nim forget` anywhere in the server waits until this is done.
pub(super) fn to_change(tx: &Transaction<'_>, id: TournamentId) -> Result<Tournament, Stop> {
    tx.db.require(Reach::Server)?;
    let tournament = here(tx, Some(id))?;
    if tournament.is_over() { refuse(TournamentRefusal::TournamentIsOver) } else { Ok(tournament) }
}

/// A server may have offered `/nim-admin` to an organiser who is no moderator.
pub(super) fn may_run(actor: &Actor, tournament: &Tournament) -> bool {
    actor.manages_messages || actor.manages_server || tournament.organiser == Some(actor.id())
}

pub(super) fn state(
    cx: &Context<'_>,
    tournament: Tournament,
) -> Result<TournamentState, StoreError> {
    let contest = tournaments::contest(cx.db, &tournament)?;
    Ok(TournamentState { ends_at: ends_at(cx, &tournament)?, tournament, contest })
}

/// `None` but for an arena that is still pairing.
fn ends_at(cx: &Context<'_>, tournament: &Tournament) -> Result<Option<Time>, StoreError> {
    let deadline = tournament.clock().map(|clock| clocks::deadline(cx, clock)).transpose()?;
    Ok(deadline.filter(|&at| at > cx.now))
}

fn page(
    cx: &Context<'_>,
    actor: &Actor,
    tournament: Tournament,
) -> Result<Box<TournamentPage>, StoreError> {
    let may_run_it = may_run(actor, &tournament);
    Ok(Box::new(TournamentPage { state: state(cx, tournament)?, reader: actor.id(), may_run_it }))
}

/// `None` unless the game is in a tournament.
pub(crate) fn report(
    cx: &Context<'_>,
    game: &Game,
) -> Result<Option<Box<PairingReport>>, StoreError> {
    if !game.is_in_a_tournament() {
        return Ok(None);
    }
    let (tournament, pairing) = pairings::of_game(cx.db, game)?;
    let may_rejoin = pairing.result.is_some() && ends_at(cx, &tournament)?.is_some();
    Ok(Some(Box::new(PairingReport { tournament, pairing, may_rejoin })))
}

/// The later of its match's games.
pub(super) fn game_of(cx: &Context<'_>, pairing: &Pairing) -> Result<Option<Game>, StoreError> {
    let Some(first) = pairing.game else { return Ok(None) };
    games::following(cx.db, first)?.map_or_else(|| games::find(cx.db, first), |it| Ok(Some(it)))
}

/// Whether somebody is in a game here that cannot give way to their pairing.
pub(super) fn is_busy(cx: &Context<'_>, person: &Person) -> Result<bool, StoreError> {
    let game = games::seated(cx.db, person.id, cx.place.channel)?;
    Ok(game.is_some_and(|game| !game.policy().can_pause))
}
