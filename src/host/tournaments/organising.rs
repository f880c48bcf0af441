//! Opening a tournament, starting it and calling it off.

use std::cmp::Reverse;
use std::time::Duration;

use super::outcome::{TournamentOutcome, TournamentRefusal};
use super::{find, schedule};
use crate::command::{Organise, TournamentAction};
use crate::domain::{Contest, PendingAction, Phase, Scope, Tournament, TournamentPost};
use crate::host::choices;
use crate::host::context::{Actor, Transaction};
use crate::host::games::{save, terms};
use crate::host::handler::Decision;
use crate::host::questions::ask::ask;
use crate::host::questions::question::Question;
use crate::host::records::subject;
use crate::host::rules::lookup;
use crate::host::stop::{Stop, refuse};
use crate::id::TournamentId;
use crate::store::records::standings;
use crate::store::tournaments::{self, entrants, events};
use crate::store::{Reach, StoreError};

const NOTICE_OF_THE_START: Duration = Duration::from_mins(5);

pub(super) fn open(tx: &Transaction<'_>, actor: &Actor, asked: &Organise) -> Decision {
    find::require_a_venue(tx)?;
    tx.db.require(Reach::Server)?;
    require_posting(actor)?;
    if let Some(other) = events::open(tx.db, tx.place.channel)? {
        return refuse(TournamentRefusal::SecondTournament(other.name));
    }
    let starts = asked.starts.as_deref();
    let tournament = Tournament {
        starts_at: starts.map(|typed| choices::moment(tx, "starts", typed)).transpose()?,
        recipe: lookup::playable_setup(tx, actor, &asked.options)?.recipe,
        id: events::next_id(tx.db)?,
        place: tx.place,
        name: asked.name.clone(),
        format: asked.format,
        turn: asked.turn,
        has_pictures: terms::has_pictures(choices::here(tx)?, actor),
        organiser: Some(actor.id()),
        phase: Phase::SignUp,
    };
    events::insert(tx.db, &tournament)?;
    if let Some(start) = tournament.starts_at {
        schedule::job(tx, &tournament, start)?;
        if start > tx.now + NOTICE_OF_THE_START {
            let reminder = TournamentPost::Reminder(tournament.id);
            schedule::post(tx, &tournament, reminder, start - NOTICE_OF_THE_START)?;
        }
    }
    Ok(TournamentOutcome::Opened(find::state(tx, tournament)?.into()).into())
}

pub(super) fn start(tx: &Transaction<'_>, actor: &Actor, id: TournamentId) -> Decision {
    let mut tournament = to_run(tx, actor, id)?;
    require_posting(actor)?;
    if tournament.phase != Phase::SignUp {
        return refuse(TournamentRefusal::TournamentHasBegun);
    } else if !begin(tx, &mut tournament)? {
        return refuse(TournamentRefusal::TooFewEntrants);
    }
    find::changed(tx, actor, TournamentAction::Start, tournament)
}

/// Seeds the entrants by the server's leaderboard, then as they joined. False if they are too few.
pub(super) fn begin(tx: &Transaction<'_>, tournament: &mut Tournament) -> Result<bool, StoreError> {
    let season = subject::current_season(tx, Scope::Server)?;
    let mut rated = Vec::new();
    for person in tournaments::contest(tx.db, tournament)?.people_in() {
        rated.push((person.id, standings::find(tx.db, season, person.id)?.map(|it| it.rating())));
    }
    if rated.len() < Contest::FEWEST_ENTRANTS {
        return Ok(false);
    }
    rated.sort_by_key(|&(_, rating)| Reverse(rating));
    entrants::seed(tx.db, tournament.id, rated.into_iter().map(|(person, _)| person))?;
    tournament.starts_at = Some(tx.now);
    enter_phase(tx, tournament, Phase::Running).map(|()| true)
}

/// It asks first if there are matches to lose.
pub(super) fn ask_to_cancel(tx: &mut Transaction<'_>, actor: &Actor, id: TournamentId) -> Decision {
    let tournament = to_run(tx, actor, id)?;
    if tournament.phase == Phase::SignUp {
        return cancel(tx, actor, id);
    }
    ask(
        tx,
        actor,
        &PendingAction::CancelTournament(id),
        Question::CancelTournament(tournament.name),
    )
}

pub(crate) fn cancel(tx: &mut Transaction<'_>, actor: &Actor, id: TournamentId) -> Decision {
    let mut tournament = to_run(tx, actor, id)?;
    call_off(tx, &mut tournament, Phase::Cancelled)?;
    Ok(TournamentOutcome::Cancelled { by: actor.person.clone(), name: tournament.name }.into())
}

/// Ends it with no champion, and its matches with no result.
pub(super) fn call_off(
    tx: &mut Transaction<'_>,
    tournament: &mut Tournament,
    why: Phase,
) -> Result<(), StoreError> {
    enter_phase(tx, tournament, why)?;
    for pairing in tournaments::contest(tx.db, tournament)?.open_pairings() {
        schedule::post(tx, tournament, TournamentPost::Pairing(pairing.id), tx.now)?;
        if let Some(mut game) = find::game_of(tx, pairing)? {
            game.void(tx.now)?;
            save::status(tx, &mut game)?;
        }
    }
    Ok(())
}

pub(super) fn enter_phase(
    tx: &Transaction<'_>,
    tournament: &mut Tournament,
    phase: Phase,
) -> Result<(), StoreError> {
    tournament.phase = phase;
    events::save_phase(tx.db, tournament)?;
    schedule::note_change(tx, tournament)
}

fn to_run(tx: &Transaction<'_>, actor: &Actor, id: TournamentId) -> Result<Tournament, Stop> {
    let tournament = Some(find::to_change(tx, id)?).filter(|it| find::may_run(actor, it));
    Ok(tournament.ok_or(TournamentRefusal::NotAnOrganiser)?)
}

fn require_posting(actor: &Actor) -> Result<(), TournamentRefusal> {
    if actor.access.can_post() {
        Ok(())
    } else {
        Err(TournamentRefusal::TournamentNeedsPosting(actor.access.lacks_to_post().collect()))
    }
}
