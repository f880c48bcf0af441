//! One game's life, from its deal to its end.

mod as_a_try;
mod in_a_match;

use std::time::Duration;

use rand::Rng;

use super::clock::Clock;
use super::ending::{Ending, Status};
use super::matches::Match;
use super::player::{Player, Seat};
use super::purpose::{Movers, Policy, Purpose, TimeOut};
use super::robo::Robo;
use super::setup::{Conditions, Deal, Practice, Setup, Terms};
use super::tally::Tally;
use super::variant::{Misplay, Move, Played, State, Variant};
use crate::id::{GameId, Place, UserId};
use crate::language::Language;
use crate::name::Person;
use crate::nim::{Outcome, Unplayable};
use crate::time::Time;

/// A game as it stands. Only its methods change it, and each leaves it valid.
///
/// Its moves are kept apart, so a move costs the same however long the game runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game(GameData);

/// A game's facts as they are stored, before [`Game::restore`] has checked them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameData {
    pub id: GameId,
    /// Rises with every write, so that a write from a stale copy is caught.
    pub revision: u64,
    /// Rises whenever earlier boards go out of date. A move's button carries it.
    pub step: u64,
    pub place: Place,
    pub terms: Terms,
    pub deal: Deal,
    pub state: State,
    pub move_count: u64,
    pub tallies: [Tally; 2],
    pub in_match: Option<Box<Match>>,
    /// Only a lesson counts past the first.
    pub hints: u64,
    /// Whether a moderator has undone its result since it ended.
    pub is_result_voided: bool,
    pub clock: Option<Clock>,
    pub status: Status,
    pub played_at: Time,
}

/// Something that no game can be or do. It means a bug or damaged data, never a player's mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {0} {1}")]
pub(crate) struct InvalidGame(GameId, &'static str);

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayError {
    Misplay(Misplay),
    Invalid(InvalidGame),
}

impl Game {
    pub fn deal(
        id: GameId,
        place: Place,
        terms: Terms,
        rng: &mut impl Rng,
        now: Time,
    ) -> Result<Self, Unplayable> {
        if terms.purpose.is_a_match() {
            let (whole, start) = Match::deal(&terms.setup, rng)?;
            // Whoever accepted starts, since they are surely there.
            let deal = Deal { start, first: Seat::Away };
            return Ok(Self::new(id, place, terms, deal, now).part_of(whole));
        }
        let deal = terms.setup.deal(rng)?;
        Ok(Self::new(id, place, terms, deal, now))
    }

    fn new(id: GameId, place: Place, mut terms: Terms, deal: Deal, now: Time) -> Self {
        if !terms.purpose.policy().can_be_ranked {
            terms.setup.demote(Practice::UnrankedRules);
        }
        let mut game = Self(GameData {
            id,
            revision: 0,
            step: 0,
            place,
            terms,
            state: deal.start.clone(),
            deal,
            move_count: 0,
            tallies: Default::default(),
            in_match: None,
            hints: 0,
            is_result_voided: false,
            clock: None,
            status: Status::Live,
            played_at: now,
        });
        game.note_holder(game.0.state.outcome());
        game
    }

    pub fn restore(data: GameData) -> Result<Self, InvalidGame> {
        let game = Self(data);
        let was_played_out = game.ending().is_some_and(Ending::is_played_out);
        game.require(was_played_out == game.state().ending().is_some(), "has the wrong status")?;
        game.require(game.is_live() || game.clock().is_none(), "has a clock while out of play")?;
        game.require(
            game.in_match().is_some() == game.purpose().is_a_match()
                && game.task().is_some() == (game.purpose() == Purpose::Task),
            "has the wrong purpose",
        )?;
        Ok(game)
    }

    /// For storing it.
    pub fn data(&self) -> &GameData {
        &self.0
    }

    pub fn id(&self) -> GameId {
        self.0.id
    }

    pub fn step(&self) -> u64 {
        self.0.step
    }

    pub fn place(&self) -> Place {
        self.0.place
    }

    pub fn purpose(&self) -> Purpose {
        self.0.terms.purpose
    }

    pub fn policy(&self) -> Policy {
        self.purpose().policy()
    }

    pub fn setup(&self) -> &Setup {
        &self.0.terms.setup
    }

    /// Its own, which its setup may have left to be drawn.
    pub fn rules(&self) -> Variant {
        Variant::of(self.start())
    }

    /// Whether its rules were drawn or come with a task, so that its players did not choose them.
    pub fn has_rules_set_for_it(&self) -> bool {
        self.setup().recipe.rules().is_none() || self.task().is_some()
    }

    pub fn is_ranked(&self) -> bool {
        self.setup().practice.is_none()
    }

    pub fn is_private(&self) -> bool {
        self.0.terms.is_private
    }

    pub fn conditions(&self) -> Conditions {
        self.0.terms.conditions
    }

    /// What its boards are in, if they are public and no server's setting decides.
    pub fn kept_language(&self) -> Option<Language> {
        self.conditions().language.filter(|_| self.place().is_direct() && !self.is_private())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.0.terms.players[seat]
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self.player(seat).person()?)))
    }

    pub fn seat_of(&self, person: UserId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.player(seat).id() == Some(person))
    }

    pub fn robo(&self) -> Option<Robo> {
        match *self.player(Seat::Away) {
            Player::Robo(robo) => Some(robo),
            _ => None,
        }
    }

    pub fn first(&self) -> Seat {
        self.0.deal.first
    }

    pub fn start(&self) -> &State {
        &self.0.deal.start
    }

    pub fn state(&self) -> &State {
        &self.0.state
    }

    pub fn move_count(&self) -> u64 {
        self.0.move_count
    }

    pub fn turn(&self) -> Seat {
        self.first().after(self.move_count())
    }

    pub fn mover(&self, played: Played) -> Seat {
        self.first().after(played.number - 1)
    }

    /// In this game or, in a match, in either.
    pub fn both_have_moved(&self) -> bool {
        self.in_match().map_or(self.move_count() >= 2, |it| it.thinking.iter().all(Option::is_some))
    }

    pub fn tally(&self, seat: Seat) -> Tally {
        self.0.tallies[seat]
    }

    pub fn is_hinted(&self) -> bool {
        self.hints() > 0
    }

    pub fn hints(&self) -> u64 {
        self.0.hints
    }

    pub fn is_result_voided(&self) -> bool {
        self.0.is_result_voided
    }

    pub fn clock(&self) -> Option<Clock> {
        self.0.clock
    }

    pub fn status(&self) -> Status {
        self.0.status
    }

    pub fn is_live(&self) -> bool {
        self.status() == Status::Live
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.status() {
            Status::Over(ending) => Some(ending),
            Status::Live | Status::Paused => None,
        }
    }

    pub fn played_at(&self) -> Time {
        self.0.played_at
    }

    /// Whether it is in play between two people, in a match or not.
    pub fn is_a_live_duel(&self) -> bool {
        self.is_live() && self.policy().movers == Movers::EachInTurn
    }

    /// Whether only a move's own answer can tell the other player that it is their turn.
    pub fn calls_at_each_move(&self) -> bool {
        self.is_a_live_duel() && !self.conditions().can_post
    }

    /// Moves that are entered by hand may be slips, so even one that ended the game can be undone.
    pub fn can_undo(&self) -> bool {
        let was_cut_short = !self.ending().is_none_or(Ending::is_played_out);
        self.policy().can_undo && self.move_count() > 0 && !was_cut_short
    }

    /// Makes a move for whoever has the turn. One that fails changes nothing.
    pub fn play(&mut self, take: Move) -> Result<Played, PlayError> {
        self.require(self.is_live(), "is not in play").map_err(PlayError::Invalid)?;
        let (mover, next) = (self.turn(), self.state().after(take).map_err(PlayError::Misplay)?);
        let for_opponent = next.outcome();
        self.0.tallies[mover].count(self.0.state.outcome(), for_opponent.flipped());
        self.0.state = next;
        self.0.move_count += 1;
        self.0.step += 1;
        self.note_holder(for_opponent);
        if let Some(outcome) = self.state().ending() {
            self.stop(Status::Over(self.turn().holder(outcome).map_or(Ending::Drawn, Ending::Won)));
        }
        self.end_if_missed();
        Ok(Played { number: self.move_count(), take })
    }

    /// Makes ROBO's move, if it is ROBO's turn.
    pub fn play_robo(&mut self, rng: &mut impl Rng) -> Option<Played> {
        let Player::Robo(robo) = self.player(self.turn()) else { return None };
        let take = match self.task() {
            Some(task) => task.reply(self.state()),
            None => robo.mode()?.choose(self.state(), rng),
        };
        self.play(take?).ok()
    }

    /// Takes back the last of `moves`, which are all the game's, by playing the others again.
    pub fn undo(&mut self, moves: &[Played]) -> Result<Played, InvalidGame> {
        self.require(self.can_undo(), "has no move to undo")?;
        let not_its_own = InvalidGame(self.id(), "was not played with these moves");
        let all = Some(moves).filter(|moves| moves.len() as u64 == self.move_count());
        let (&last, earlier) = all.and_then(<[Played]>::split_last).ok_or(not_its_own)?;
        let GameData { id, place, terms, deal, played_at, .. } = self.0.clone();
        let mut replay = Self::new(id, place, terms, deal, played_at);
        for played in earlier {
            replay.play(played.take).map_err(|_| not_its_own)?;
        }
        let GameData { revision, step, hints, .. } = self.0;
        self.0 = GameData { revision, step: step + 1, hints, ..replay.0 };
        Ok(last)
    }

    /// Notes that somebody played, and gives the next turn its time, if time is kept.
    pub fn start_turn(&mut self, now: Time, allowance: Option<Duration>) {
        self.0.played_at = now;
        let allowance = allowance.filter(|_| self.is_live());
        self.0.clock = allowance.map(|allowance| Clock { started_at: now, allowance });
    }

    pub fn note_hint(&mut self) {
        self.0.hints += 1;
    }

    pub fn note_cannot_post(&mut self) {
        self.0.terms.conditions.can_post = false;
    }

    /// Notes a write, and returns the revision that the write replaces.
    pub fn next_revision(&mut self) -> u64 {
        self.0.revision += 1;
        self.0.revision - 1
    }

    pub fn pause(&mut self) -> Result<(), InvalidGame> {
        self.require(self.policy().can_pause && self.is_live(), "cannot be paused")?;
        self.stop(Status::Paused);
        Ok(())
    }

    /// Brings it into play in `place`. `owner` comes with the name that they have there.
    ///
    /// In another channel it has hints only if that one `allows_hints`.
    pub fn resume(
        &mut self,
        place: Place,
        owner: Person,
        allows_hints: bool,
    ) -> Result<(), InvalidGame> {
        let is_saved = self.policy().can_pause && self.ending().is_none();
        self.require(is_saved && self.seat_of(owner.id) == Some(Seat::Home), "cannot be resumed")?;
        self.0.terms.players[Seat::Home] = Player::Person(owner);
        if place.parent != self.place().parent {
            self.0.terms.conditions.allows_hints = allows_hints;
        }
        (self.0.status, self.0.clock, self.0.place) = (Status::Live, None, place);
        self.0.step += 1;
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat, now: Time) -> Result<(), InvalidGame> {
        self.cut_short(
            if self.can_be_called_off() { Ending::CalledOff } else { Ending::Resigned(seat) },
            now,
        )
    }

    pub fn call_off(&mut self, now: Time) -> Result<(), InvalidGame> {
        self.cut_short(Ending::CalledOff, now)
    }

    pub fn void(&mut self, now: Time) -> Result<(), InvalidGame> {
        self.cut_short(Ending::Voided, now)
    }

    pub fn void_result(&mut self) -> Result<(), InvalidGame> {
        self.require(self.ending().is_some(), "has no result")?;
        self.0.is_result_voided = true;
        Ok(())
    }

    pub fn time_out(&mut self, now: Time) -> Result<(), InvalidGame> {
        if self.has_lapsed(now) {
            return self.cut_short(Ending::Abandoned, now);
        }
        self.require(self.clock().is_some(), "has no clock to run out")?;
        let ending = match self.policy().time_out {
            TimeOut::Pause => return self.pause(),
            TimeOut::Loss => Ending::TimedOut(self.turn()),
            TimeOut::LossOnceBothHaveMoved if self.both_have_moved() => {
                Ending::TimedOut(self.turn())
            }
            TimeOut::NoResult | TimeOut::LossOnceBothHaveMoved => Ending::Abandoned,
        };
        self.cut_short(ending, now)
    }

    /// Removes all that could tell ROBO's hidden mode, unless the game is over.
    pub(super) fn conceal_robo(&mut self) {
        if matches!(self.robo(), Some(Robo::Hidden(_))) && self.ending().is_none() {
            self.0.terms.players[Seat::Away] = Player::Robo(Robo::Concealed);
            // How well ROBO has played would give its mode away too.
            self.0.tallies = Default::default();
        }
    }

    fn cut_short(&mut self, ending: Ending, now: Time) -> Result<(), InvalidGame> {
        self.require(self.ending().is_none(), "is over already")?;
        self.stop(Status::Over(ending));
        self.0.played_at = now;
        Ok(())
    }

    fn stop(&mut self, status: Status) {
        (self.0.status, self.0.clock) = (status, None);
    }

    fn note_holder(&mut self, outcome: Outcome) {
        if let Some(seat) = self.turn().holder(outcome) {
            self.0.tallies[seat].held_win = true;
        }
    }

    fn require(&self, holds: bool, otherwise: &'static str) -> Result<(), InvalidGame> {
        if holds { Ok(()) } else { Err(InvalidGame(self.id(), otherwise)) }
    }
}
