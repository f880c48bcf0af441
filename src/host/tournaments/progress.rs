//! The job that runs a tournament: it starts it, pairs and seats its players, and ends it.

use std::time::Duration;

use super::{find, organising, schedule};
use crate::domain::{
    Contest, Pairing, PairingResult, Phase, Presence, Seat, Tournament, TournamentPost,
};
use crate::host::clocks;
use crate::host::context::Transaction;
use crate::host::games::{deal, former_seat};
use crate::host::play::in_play;
use crate::host::stop::Stop;
use crate::name::Person;
use crate::store::tournaments::{self, entrants, events, pairings};
use crate::store::{Reach, StoreError};
use crate::time::Time;

/// Boards fall due no faster than they can be posted, so that edits to earlier ones get a turn.
const BETWEEN_BOARDS: Duration = Duration::from_secs(1);

pub(crate) fn check(tx: &mut Transaction<'_>) -> Result<(), StoreError> {
    tx.db.require(Reach::Server)?;
    let Some(mut tournament) = events::open(tx.db, tx.place.channel)? else { return Ok(()) };
    match (tournament.phase, tournament.starts_at) {
        (Phase::SignUp, Some(start)) if start > tx.now => schedule::job(tx, &tournament, start),
        (Phase::SignUp, Some(_)) => {
            let has_begun = organising::begin(tx, &mut tournament)?;
            if has_begun { Ok(()) } else { end(tx, tournament, Phase::TooFew) }
        }
        (Phase::Running, _) => advance(tx, tournament),
        _ => Ok(()),
    }
}

fn advance(tx: &mut Transaction<'_>, tournament: Tournament) -> Result<(), StoreError> {
    let contest = tournaments::contest(tx.db, &tournament)?;
    let is_time_up = clocks::has_run_out(tx, tournament.clock())?;
    if contest.is_decided(is_time_up) {
        if let Some(champion) = contest.podium().first() {
            entrants::crown(tx.db, tournament.id, champion.entrant)?;
        }
        return end(tx, tournament, Phase::Finished);
    }
    let mut undealt: Vec<Pairing> =
        contest.open_pairings().filter(|it| it.game.is_none()).copied().collect();
    for (nth, pair) in (0..).zip(contest.new_pairs(is_time_up)) {
        let pairing = pairings::add(tx.db, tournament.id, pair)?;
        let due = tx.now + BETWEEN_BOARDS * nth;
        schedule::post(tx, &tournament, TournamentPost::Pairing(pairing.id), due)?;
        undealt.push(pairing);
    }
    let arena = tournament.clock().filter(|_| !is_time_up);
    let mut next_looks = Vec::from_iter(arena.map(|it| clocks::deadline(tx, it)).transpose()?);
    for pairing in undealt {
        next_looks.extend(try_to_seat(tx, &tournament, &contest, pairing)?);
    }
    next_looks.into_iter().min().map_or(Ok(()), |due| schedule::job(tx, &tournament, due))
}

fn end(tx: &Transaction<'_>, mut tournament: Tournament, phase: Phase) -> Result<(), StoreError> {
    organising::enter_phase(tx, &mut tournament, phase)?;
    schedule::post(tx, &tournament, TournamentPost::End(tournament.id), tx.now)
}

/// Deals its match, gives it by forfeit, or lets it wait. Returns when the job must look again.
fn try_to_seat(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    contest: &Contest,
    pairing: Pairing,
) -> Result<Option<Time>, StoreError> {
    let present = |it: usize| contest.entrants[it].person.clone().filter(|_| contest.is_in(it));
    let players = match pairing.pair.entrants.map(present) {
        [Some(home), Some(away)] => [home, away],
        left => return forfeit(tx, tournament, pairing, left.map(|it| it.is_some())),
    };
    let are_free = [!find::is_busy(tx, &players[0])?, !find::is_busy(tx, &players[1])?];
    let wait = pairing.wait(tournament.turn);
    if are_free == [true; 2] {
        return seat(tx, tournament, pairing, players).map(|()| None);
    } else if !clocks::has_run_out(tx, wait)? {
        return wait.map(|wait| clocks::deadline(tx, wait)).transpose();
    }
    // Left in an arena, they would keep one opponent after another waiting.
    for late in Seat::BOTH.into_iter().filter(|&seat| !are_free[seat]) {
        entrants::withdraw(tx.db, tournament.id, players[late].id, Presence::Withdrawn)?;
    }
    forfeit(tx, tournament, pairing, are_free)
}

fn forfeit(
    tx: &Transaction<'_>,
    tournament: &Tournament,
    pairing: Pairing,
    can_play: [bool; 2],
) -> Result<Option<Time>, StoreError> {
    pairings::decide(tx.db, pairing.id, PairingResult::walkover(can_play))?;
    schedule::post(tx, tournament, TournamentPost::Pairing(pairing.id), tx.now)?;
    Ok(Some(tx.now))
}

fn seat(
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    pairing: Pairing,
    players: [Person; 2],
) -> Result<(), StoreError> {
    let mut interrupted = Vec::new();
    for person in &players {
        interrupted.extend(in_play::current(tx, person.id)?.map(|game| (person.id, game.id())));
    }
    let dealt = deal::seat(tx, tournament.terms(players)).map_err(|stop| match stop {
        Stop::Failed(error) => error,
        other => StoreError::Bug(format!("a pairing could not be dealt: {other:?}")),
    })?;
    for (person, earlier) in interrupted {
        former_seat::note_reseating(tx, person, Some(earlier), None)?;
    }
    // An edit pings nobody, so the board does not take the place of a warning.
    let (game, edition) = (Some(dealt.game.id()), pairing.edition + 1);
    pairings::save(tx.db, &Pairing { game, message: None, edition, ..pairing })?;
    schedule::post_unless_waiting(tx, tournament, TournamentPost::Pairing(pairing.id))
}
