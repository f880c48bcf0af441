//! One game's life: seats, turns, ROBO, the result and the review.
//!
//! Pure: time and randomness are passed in.

mod advice;
mod challenge;
mod ending;
mod player;
mod review;
mod robo;
mod setup;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::Deref;
use std::time::Duration;

use rand::{Rng, RngExt};
use strum::{Display, EnumString};

pub(crate) use self::advice::{Advice, BestMove};
pub(crate) use self::challenge::{Challenge, ChallengeState};
pub(crate) use self::ending::{Ending, Score, Weight};
pub(crate) use self::player::{Player, Seat};
pub(crate) use self::review::{Review, ReviewedMove, TurningPoint};
pub(crate) use self::robo::{Mode, Robo};
pub(crate) use self::setup::{Practice, RuleOptions, Setup};
use crate::id::{GameId, Place, UserId};
use crate::name::Person;
use crate::nim::{IllegalMove, Move, Outcome, Position, Solver};
use crate::settings::First;
use crate::time::Time;

/// A game as it stands. Its moves are kept apart, so a move costs the same however long it runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub id: GameId,
    /// Rises with every write, so that a write from a stale copy is caught.
    pub revision: u64,
    /// Rises whenever earlier boards go out of date. A move's button carries it.
    pub step: u64,
    pub place: Place,
    pub setup: Setup,
    pub players: [Player; 2],
    pub private: bool,
    pub first: Seat,
    pub start: Position,
    pub position: Position,
    pub move_count: u64,
    pub tallies: [Tally; 2],
    pub hinted: bool,
    /// Whether a duel has several boards at this step. An edit would change only one of them.
    pub reshown: bool,
    pub clock: Option<Clock>,
    pub status: Status,
    pub played_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Live,
    Paused,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    Solo,
    Duel,
    Crowd,
    Coached,
}

/// The time that is left for a turn or a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub deadline: Time,
    pub allowance: Duration,
}

impl Clock {
    pub fn start(now: Time, allowance: Duration) -> Self {
        Self { deadline: now + allowance, allowance }
    }

    pub fn has_run_out(self, now: Time) -> bool {
        self.deadline <= now
    }
}

/// How well one side has played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub held_win: bool,
    /// Moves made from a winning position.
    pub chances: u64,
    /// How many of those kept the win.
    pub best_moves: u64,
}

impl Tally {
    fn count(&mut self, before: Outcome, after: Outcome) {
        self.chances += u64::from(before == Outcome::Win);
        self.best_moves += u64::from(before == Outcome::Win && after == Outcome::Win);
    }

    /// Best moves as a percentage of chances, rounded down so that 100 means faultless.
    pub fn accuracy(self) -> Option<u64> {
        (100 * self.best_moves).checked_div(self.chances)
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// From 1.
    pub number: u64,
    pub take: Move,
}

/// What chance decides before a game.
pub(crate) struct Deal {
    pub position: Position,
    pub first: Seat,
}

impl Deal {
    pub fn new(setup: &Setup, rng: &mut impl Rng) -> Self {
        let position = setup.sizes.deal(rng);
        let first = match setup.first {
            First::Coin if rng.random() => Seat::Home,
            First::Me => Seat::Home,
            First::Coin | First::Opponent => Seat::Away,
        };
        Self { position, first }
    }
}

impl Game {
    pub fn new(
        id: GameId,
        place: Place,
        setup: Setup,
        players: [Player; 2],
        deal: Deal,
        solver: &Solver,
        now: Time,
    ) -> Self {
        let mut game = Self {
            id,
            revision: 0,
            step: 0,
            place,
            setup,
            players,
            private: false,
            first: deal.first,
            start: deal.position.clone(),
            position: deal.position,
            move_count: 0,
            tallies: Default::default(),
            hinted: false,
            reshown: false,
            clock: None,
            status: Status::Live,
            played_at: now,
        };
        game.note_holder(solver.outcome(&game.position));
        game
    }

    pub fn kind(&self) -> Kind {
        match &self.players {
            [Player::Crowd(_), _] => Kind::Crowd,
            [_, Player::Robo(_)] => Kind::Solo,
            [_, Player::Guest(_)] => Kind::Coached,
            _ => Kind::Duel,
        }
    }

    pub fn robo(&self) -> Option<Robo> {
        match self.players[Seat::Away] {
            Player::Robo(robo) => Some(robo),
            _ => None,
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.setup.practice.is_none()
    }

    /// Whether the game can be put aside: nobody else waits on it, and no rating hangs on it.
    pub fn can_pause(&self) -> bool {
        !self.is_ranked() && matches!(self.kind(), Kind::Solo | Kind::Coached)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.status {
            Status::Over(ending) => Some(ending),
            Status::Live | Status::Paused => None,
        }
    }

    pub fn turn(&self) -> Seat {
        self.first.after(self.move_count)
    }

    pub fn mover(&self, played: Played) -> Seat {
        self.first.after(played.number - 1)
    }

    pub fn seat_of(&self, person: UserId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].id() == Some(person))
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self.players[seat].person()?)))
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.clock.is_some_and(|clock| clock.has_run_out(now))
    }

    /// Makes a move for whoever has the turn. An illegal one changes nothing.
    pub fn play(&mut self, take: Move, solver: &Solver) -> Result<Played, IllegalMove> {
        let (mover, rules) = (self.turn(), self.setup.rules);
        let next = rules.play(&self.position, take)?;
        let for_opponent = solver.outcome(&next);
        self.tallies[mover].count(solver.outcome(&self.position), for_opponent.flipped());
        self.position = next;
        self.move_count += 1;
        self.step += 1;
        self.reshown = false;
        self.note_holder(for_opponent);
        if let Some(outcome) = rules.ending(&self.position) {
            self.status =
                Status::Over(holder(self.turn(), outcome).map_or(Ending::Drawn, Ending::Won));
        }
        Ok(Played { number: self.move_count, take })
    }

    /// Makes ROBO's move, if it is ROBO's turn.
    pub fn play_robo(&mut self, solver: &Solver, rng: &mut impl Rng) -> Option<Played> {
        let Player::Robo(robo) = self.players[self.turn()] else { return None };
        let take = robo.mode()?.choose(self.setup.rules, solver, &self.position, rng)?;
        self.play(take, solver).ok()
    }

    /// A coached game's moves are entered by hand, so even its last may be a slip.
    pub fn can_undo(&self) -> bool {
        let was_cut_short = !matches!(self.ending(), None | Some(Ending::Won(_) | Ending::Drawn));
        self.kind() == Kind::Coached && self.move_count > 0 && !was_cut_short
    }

    /// Takes back the latest move. Tallies stay, as only coached games are undone.
    pub fn undo(&mut self, latest: Played) {
        let mut piles = self.position.piles().to_vec();
        piles[latest.take.pile] += latest.take.count;
        self.position = Position::new(&piles).expect("the game has been in this position");
        self.status = Status::Live;
        self.move_count -= 1;
        self.step += 1;
    }

    /// Notes that somebody played, and gives the next turn its time, if time is kept.
    pub fn restart_clock(&mut self, now: Time, allowance: Option<Duration>) {
        self.played_at = now;
        self.clock = allowance
            .filter(|_| self.status == Status::Live)
            .map(|allowance| Clock::start(now, allowance));
    }

    pub fn pause(&mut self) {
        self.status = Status::Paused;
        self.clock = None;
    }

    /// `owner` comes with the name that they have in that place.
    pub fn resume(&mut self, place: Place, owner: Person) {
        self.players[Seat::Home] = Player::Person(owner);
        self.status = Status::Live;
        self.place = place;
        self.step += 1;
    }

    /// Ends the game other than by a move.
    pub fn end(&mut self, ending: Ending, now: Time) {
        self.status = Status::Over(ending);
        self.restart_clock(now, None);
    }

    /// What happens when the clock runs out.
    pub fn time_out(&mut self, now: Time) {
        match self.kind() {
            _ if self.can_pause() => self.pause(),
            Kind::Crowd => self.end(Ending::Abandoned, now),
            // Somebody who has not moved may never have seen the board.
            Kind::Duel if self.move_count < 2 => self.end(Ending::Abandoned, now),
            _ => self.end(Ending::TimedOut(self.turn()), now),
        }
    }

    fn note_holder(&mut self, outcome: Outcome) {
        if let Some(seat) = holder(self.turn(), outcome) {
            self.tallies[seat].held_win = true;
        }
    }
}

/// Who holds the win, given the outcome for the seat that is to move.
pub(crate) fn holder(turn: Seat, outcome: Outcome) -> Option<Seat> {
    match outcome {
        Outcome::Win => Some(turn),
        Outcome::Loss => Some(turn.other()),
        Outcome::Draw => None,
    }
}

/// A game as people may see it. ROBO's hidden mode is not in it until the end, so no view can leak it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown(Box<Game>);

impl From<Game> for Shown {
    fn from(mut game: Game) -> Self {
        if matches!(game.robo(), Some(Robo::Hidden(_))) && game.ending().is_none() {
            game.players[Seat::Away] = Player::Robo(Robo::Concealed);
            // How well ROBO has played would give its mode away too.
            game.tallies = Default::default();
        }
        Self(Box::new(game))
    }
}

impl Deref for Shown {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}
