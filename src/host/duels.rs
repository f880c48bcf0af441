//! Challenges, and the duels that come of them.

use std::time::Duration;

use super::scene::{Scene, Stop, random_id, refuse};
use super::{DuelRefusal, Outcome, PlayRefusal};
use crate::command::Someone;
use crate::game::{Challenge, ChallengeState, Clock, Kind, Player, Practice, RuleOptions, Setup};
use crate::id::{ChallengeId, GameId, UserId};
use crate::name::Person;
use crate::settings::First;

pub(crate) const RANKED_DUELS_A_DAY: u64 = 5;
const DAY: Duration = Duration::from_hours(24);

impl Scene<'_, '_> {
    pub(super) fn challenge(
        &mut self,
        opponent: Option<&Someone>,
        options: &RuleOptions,
    ) -> Result<Outcome, Stop> {
        let setup = self.setup(options)?;
        match opponent {
            Some(Someone::Robo) => self.start_solo(setup, None, false),
            Some(Someone::OtherBot) => refuse(DuelRefusal::ChallengedBot),
            Some(Someone::Person(person)) => self.offer(setup, Some(person.clone())),
            None => self.offer(setup, None),
        }
    }

    pub(super) fn rematch(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self.visible_game(id)?.ok_or(PlayRefusal::GameIsGone)?;
        let seat = game
            .seat_of(self.me())
            .filter(|_| game.kind() == Kind::Duel)
            .ok_or(DuelRefusal::NoRematch)?;
        let opponent = game.players[seat.other()].person().ok_or(PlayRefusal::GameIsGone)?;
        // Going by an old board would let somebody keep the better side of a deal that never changes.
        let latest = self.db.latest_duel(game.place.server, [self.me(), opponent.id])?;
        let latest = latest.as_ref().unwrap_or(&game);
        let i_started = latest.seat_of(self.me()) == Some(latest.first);
        let first = if i_started { First::Opponent } else { First::Me };
        self.offer(Setup { first, ..self.setup_again(&game) }, Some(opponent.clone()))
    }

    fn offer(&mut self, mut setup: Setup, opponent: Option<Person>) -> Result<Outcome, Stop> {
        let (who, place, now) = (&self.request.who, self.request.place, self.request.at);
        self.require_server()?;
        self.yielding_game(who)?;
        if let Some(opponent) = &opponent {
            if opponent.id == who.id {
                return refuse(DuelRefusal::ChallengedSelf);
            }
            self.yielding_game(opponent)?;
            self.apply_pair_cap(&mut setup, [who.id, opponent.id])?;
        }
        let mut recent = self.db.challenges_by(who.id, place.server)?;
        recent.retain(|earlier| {
            !earlier.has_expired(now) && earlier.state != ChallengeState::Accepted
        });
        if let Some(open) = recent.iter().find(|earlier| earlier.is_open_in(place.channel)) {
            return refuse(DuelRefusal::AlreadyChallenging(open.id));
        }
        // One ping per challenge's lifetime, however often it is withdrawn or declined, and wherever.
        let ping = opponent
            .as_ref()
            .is_some_and(|person| !recent.iter().any(|earlier| earlier.names(person.id)));
        let challenge = Challenge {
            id: ChallengeId(random_id()),
            place,
            challenger: who.clone(),
            opponent,
            setup,
            clock: self.request.shard.map(|_| Clock::start(now, self.settings.clock.challenge)),
            state: ChallengeState::Open,
        };
        self.db.insert_challenge(&challenge)?;
        Ok(Outcome::Challenged { challenge, ping })
    }

    pub(super) fn accept(&mut self, id: ChallengeId) -> Result<Outcome, Stop> {
        let (who, place) = (&self.request.who, self.request.place);
        let mut challenge = self.open_challenge(id)?;
        if challenge.challenger.id == who.id {
            return refuse(DuelRefusal::OwnChallenge);
        }
        if challenge.opponent.is_some() && !challenge.names(who.id) {
            return refuse(DuelRefusal::NotYourChallenge);
        }
        if let Some(latest) = self.db.name_of(challenge.challenger.id, place.server)? {
            challenge.challenger.name = latest;
        }
        self.close(&mut challenge, ChallengeState::Accepted)?;
        // Left open, the accepter's own offer would bind them to a duel that they have forgotten.
        for mut own in self.db.challenges_by(who.id, place.server)? {
            if own.is_open_in(place.channel) {
                self.close(&mut own, ChallengeState::Withdrawn)?;
            }
        }
        let mut setup = challenge.setup.clone();
        self.apply_pair_cap(&mut setup, [challenge.challenger.id, who.id])?;
        challenge.opponent = Some(who.clone());
        let players = [challenge.challenger.clone(), who.clone()].map(Player::Person);
        Ok(Outcome::Accepted(challenge, Box::new(self.deal(setup, players, false)?)))
    }

    /// The challenger withdraws, or the person challenged declines.
    pub(super) fn turn_down(&mut self, id: ChallengeId) -> Result<Outcome, Stop> {
        let mut challenge = self.open_challenge(id)?;
        let state = match self.me() {
            me if me == challenge.challenger.id => ChallengeState::Withdrawn,
            me if challenge.names(me) => ChallengeState::Declined,
            _ => return refuse(DuelRefusal::NotYourChallenge),
        };
        self.close(&mut challenge, state)?;
        Ok(Outcome::ChallengeClosed(challenge))
    }

    fn open_challenge(&mut self, id: ChallengeId) -> Result<Challenge, Stop> {
        match self
            .db
            .challenge(id)?
            .filter(|found| found.place.channel == self.request.place.channel)
        {
            Some(closed) if closed.state != ChallengeState::Open => {
                refuse(DuelRefusal::ChallengeClosed(closed.state))
            }
            Some(open) if !open.has_expired(self.request.at) => Ok(open),
            _ => refuse(DuelRefusal::ChallengeExpired),
        }
    }

    fn close(&mut self, challenge: &mut Challenge, state: ChallengeState) -> Result<(), Stop> {
        challenge.state = state;
        Ok(self.db.save_challenge_state(challenge)?)
    }

    fn apply_pair_cap(&mut self, setup: &mut Setup, [one, other]: [UserId; 2]) -> Result<(), Stop> {
        let (server, since) = (self.request.place.server, self.request.at - DAY);
        // The two counts differ when one of the pair has been forgotten and has come back.
        let finished = (self.db.count_ranked_duels(server, [one, other], since)?)
            .max(self.db.count_ranked_duels(server, [other, one], since)?);
        if finished + self.db.count_live_ranked_duels(server, [one, other])? >= RANKED_DUELS_A_DAY {
            setup.demote(Practice::PairCap);
        }
        Ok(())
    }
}
