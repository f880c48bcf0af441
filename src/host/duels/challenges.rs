//! Making challenges, answering them, and clearing old ones away.

use std::time::Duration;

use super::outcome::{DuelOutcome, DuelRefusal};
use super::pair_cap;
use crate::command::Someone;
use crate::domain::{
    Challenge, ChallengeState, Clock, First, Job, Player, Purpose, RuleOptions, Setup,
};
use crate::host::choices;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::{deal, find, former_seat, terms};
use crate::host::handler::Decision;
use crate::host::play::outcome::PlayRefusal;
use crate::host::play::{in_play, start};
use crate::host::rules::lookup;
use crate::host::stop::{Stop, refuse};
use crate::host::{clocks, languages};
use crate::id::{ChallengeId, GameId, random_id};
use crate::name::Person;
use crate::store::{Reach, StoreError, duels, jobs, members};

/// A challenge is kept this long after it expires, so that a late click learns what became of it.
const KEPT_FOR: Duration = Duration::from_hours(1);

pub(super) fn challenge(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    purpose: Purpose,
    opponent: Option<&Someone>,
    options: &RuleOptions,
) -> Decision {
    let setup = lookup::playable_setup(tx, actor, options)?;
    match opponent {
        Some(Someone::Robo) if purpose == Purpose::Match => refuse(DuelRefusal::MatchAgainstRobo),
        Some(Someone::Robo) => start::solo(tx, actor, setup, None, false),
        Some(Someone::OtherBot) => refuse(DuelRefusal::ChallengedBot),
        Some(Someone::Person(person)) => offer(tx, actor, purpose, setup, Some(person.clone())),
        None => offer(tx, actor, purpose, setup, None),
    }
}

/// Offers the other player of a duel or a match another, or else what is `instead`.
pub(crate) fn rematch(
    tx: &Transaction<'_>,
    actor: &Actor,
    id: GameId,
    instead: Option<Purpose>,
) -> Decision {
    let game = find::visible(tx, actor, id)?.ok_or(PlayRefusal::GameIsGone)?;
    let seat = game
        .seat_of(actor.id())
        .filter(|_| matches!(game.purpose(), Purpose::Duel | Purpose::Match));
    let opponent = game.player(seat.ok_or(DuelRefusal::NoRematch)?.other());
    let opponent = opponent.person().ok_or(PlayRefusal::GameIsGone)?;
    // Going by an old board would let somebody keep the better side of a deal that never changes.
    let latest = duels::latest(tx.db, game.place().server, [actor.id(), opponent.id])?;
    let latest = latest.as_ref().unwrap_or(&game);
    let i_started = latest.seat_of(actor.id()) == Some(latest.first());
    let first = if i_started { First::Opponent } else { First::Me };
    let setup = Setup { first, ..lookup::setup_again(tx, &game) };
    offer(tx, actor, instead.unwrap_or(game.purpose()), setup, Some(opponent.clone()))
}

fn offer(
    tx: &Transaction<'_>,
    actor: &Actor,
    purpose: Purpose,
    mut setup: Setup,
    opponent: Option<Person>,
) -> Decision {
    tx.require_company(actor)?;
    deal::yielding_game(tx, actor.id())?;
    if let Some(opponent) = &opponent {
        if opponent.id == actor.id() {
            return refuse(DuelRefusal::ChallengedSelf);
        }
        require_opponent_free(tx, opponent)?;
        pair_cap::apply(tx, &mut setup, [actor.id(), opponent.id])?;
    }
    terms::settle_stakes(
        tx,
        choices::here(tx)?,
        &mut setup,
        opponent.iter().chain([&actor.person]),
    )?;
    let recent = recent_challenges(tx, actor)?;
    if let Some(open) = recent.iter().find(|earlier| earlier.is_open_in(tx.place.channel)) {
        return refuse(DuelRefusal::AlreadyChallenging(open.id));
    }
    // One ping per challenge's lifetime, however often it is withdrawn or declined, and wherever.
    let ping = (opponent.as_ref())
        .is_some_and(|person| !recent.iter().any(|earlier| earlier.names(person.id)));
    let allowance = tx.settings.clocks.map(|clocks| clocks.challenge);
    let challenge = Challenge {
        id: ChallengeId(random_id()),
        place: tx.place,
        challenger: actor.person.clone(),
        opponent,
        purpose,
        setup,
        clock: allowance.map(|allowance| Clock { started_at: tx.now, allowance }),
        state: ChallengeState::Open,
        language: languages::to_keep(tx, actor)?,
    };
    duels::insert_challenge(tx.db, &challenge)?;
    if let Some(clock) = challenge.clock {
        let job = Job::DeleteChallenge(challenge.id);
        jobs::schedule(tx.db, job, tx.place, clock.earliest_deadline() + KEPT_FOR)?;
    }
    Ok(DuelOutcome::Challenged { challenge, ping, access: actor.access.clone() }.into())
}

/// Its refusal says nothing of the opponent's game, which may be private.
fn require_opponent_free(cx: &Context<'_>, opponent: &Person) -> Result<(), Stop> {
    match deal::yielding_game(cx, opponent.id) {
        Err(Stop::Refused(_)) => refuse(DuelRefusal::OpponentOccupied(opponent.name.clone())),
        checked => checked.map(drop),
    }
}

/// This person's challenges in this server that have neither expired nor been accepted.
fn recent_challenges(cx: &Context<'_>, actor: &Actor) -> Result<Vec<Challenge>, StoreError> {
    let mut recent = Vec::new();
    for earlier in duels::challenges_by(cx.db, actor.id(), cx.place.server)? {
        if earlier.state != ChallengeState::Accepted && !clocks::has_run_out(cx, earlier.clock)? {
            recent.push(earlier);
        }
    }
    Ok(recent)
}

pub(super) fn accept(tx: &mut Transaction<'_>, actor: &Actor, id: ChallengeId) -> Decision {
    // It seats somebody else, and the cap on a pair counts their duels in every channel.
    tx.db.require(Reach::Server)?;
    let mut challenge = open_challenge(tx, id)?;
    if challenge.challenger.id == actor.id() {
        return refuse(DuelRefusal::OwnChallenge);
    }
    if challenge.opponent.is_some() && !challenge.names(actor.id()) {
        return refuse(DuelRefusal::NotYourChallenge);
    }
    if let Some(latest) = members::find(tx.db, challenge.challenger.id, tx.place.server)? {
        challenge.challenger = latest;
    }
    require_opponent_free(tx, &challenge.challenger)?;
    deal::yielding_game(tx, actor.id())?;
    close(tx, &mut challenge, ChallengeState::Accepted)?;
    // Left open, the accepter's own offer would bind them to a duel that they have forgotten.
    for mut own in duels::challenges_by(tx.db, actor.id(), tx.place.server)? {
        if own.is_open_in(tx.place.channel) {
            close(tx, &mut own, ChallengeState::Withdrawn)?;
        }
    }
    let mut setup = challenge.setup.clone();
    pair_cap::apply(tx, &mut setup, [challenge.challenger.id, actor.id()])?;
    challenge.opponent = Some(actor.person.clone());
    let players = [challenge.challenger.clone(), actor.person.clone()].map(Player::Person);
    let current = in_play::current(tx, challenge.challenger.id)?.map(|game| game.id());
    let earlier = former_seat::take_unnoticed(tx, challenge.challenger.id)?.or(current);
    let mut terms = terms::agree(tx, actor, challenge.purpose, setup, players)?;
    terms.conditions.language = challenge.language;
    let board = deal::deal(tx, terms)?;
    former_seat::note_reseating(tx, challenge.challenger.id, earlier, actor.interaction)?;
    Ok(DuelOutcome::Accepted(challenge, Box::new(board)).into())
}

/// The challenger withdraws, or the person challenged declines.
pub(super) fn turn_down(tx: &Transaction<'_>, actor: &Actor, id: ChallengeId) -> Decision {
    let mut challenge = open_challenge(tx, id)?;
    let state = match actor.id() {
        me if me == challenge.challenger.id => ChallengeState::Withdrawn,
        me if challenge.names(me) => ChallengeState::Declined,
        _ => return refuse(DuelRefusal::NotYourChallenge),
    };
    close(tx, &mut challenge, state)?;
    Ok(DuelOutcome::TurnedDown(challenge).into())
}

/// The job: deletes a challenge, or waits again if there has been downtime since it was made.
pub(crate) fn delete_if_old(tx: &Transaction<'_>, id: ChallengeId) -> Result<(), StoreError> {
    let Some(clock) = duels::challenge(tx.db, id)?.and_then(|found| found.clock) else {
        return Ok(());
    };
    match clocks::deadline(tx, Clock { allowance: clock.allowance + KEPT_FOR, ..clock })? {
        later if later > tx.now => jobs::schedule(tx.db, Job::DeleteChallenge(id), tx.place, later),
        _ => duels::delete_challenge(tx.db, id),
    }
}

fn open_challenge(cx: &Context<'_>, id: ChallengeId) -> Result<Challenge, Stop> {
    match duels::challenge(cx.db, id)?.filter(|found| found.place.channel == cx.place.channel) {
        Some(closed) if closed.state != ChallengeState::Open => {
            refuse(DuelRefusal::ChallengeClosed(closed.state))
        }
        Some(open) if !clocks::has_run_out(cx, open.clock)? => Ok(open),
        _ => refuse(DuelRefusal::ChallengeExpired),
    }
}

fn close(
    tx: &Transaction<'_>,
    challenge: &mut Challenge,
    state: ChallengeState,
) -> Result<(), StoreError> {
    challenge.state = state;
    duels::save_challenge_state(tx.db, challenge)
}
