//! A game's part in a match.

use std::time::Duration;

use super::Game;
use crate::domain::ending::{Ending, Score};
use crate::domain::matches::{Match, MatchEnding, Stage};
use crate::domain::player::Seat;
use crate::domain::purpose::{Purpose, Telling, TimeOut};
use crate::domain::setup::Deal;
use crate::id::GameId;
use crate::time::Time;

impl Game {
    /// The game that follows this one, if this is the first of a match.
    pub fn second_of_the_match(&self, id: GameId, now: Time) -> Option<Self> {
        let Match { stage: Stage::First { next_deal }, thinking, .. } = self.in_match()? else {
            return None;
        };
        let first_winner = self.ending().and_then(Ending::winner);
        let stage = Stage::Second { first_game: self.id(), first_winner };
        let deal = Deal { start: next_deal.clone(), first: self.first().other() };
        let second = Self::new(id, self.place(), self.0.terms.clone(), deal, now);
        Some(second.part_of(Match { stage, thinking: *thinking, shown_at: None }))
    }

    pub(super) fn part_of(mut self, whole: Match) -> Self {
        self.0.in_match = Some(Box::new(whole));
        self
    }

    pub fn in_match(&self) -> Option<&Match> {
        self.0.in_match.as_deref()
    }

    /// `None` unless this game has brought a match to its end.
    pub fn match_ending(&self) -> Option<MatchEnding> {
        self.in_match()?.ending(self.ending()?)
    }

    /// Whether it is over, and the second game of its match follows.
    pub fn is_half_time(&self) -> bool {
        self.in_match().is_some() && self.ending().is_some() && self.match_ending().is_none()
    }

    /// Whether resigning would end it with no result.
    pub fn can_be_called_off(&self) -> bool {
        self.in_match().is_some()
            && self.policy().time_out == TimeOut::LossOnceBothHaveMoved
            && !self.both_have_moved()
    }

    /// The id of its match's first game, which may be its own.
    pub fn first_of_the_match(&self) -> GameId {
        match self.in_match() {
            Some(Match { stage: Stage::Second { first_game, .. }, .. }) => *first_game,
            _ => self.id(),
        }
    }

    /// Whether its match has had no move yet.
    pub fn is_in_an_unplayed_match(&self) -> bool {
        self.in_match().is_some_and(|whole| whole.thinking == [None; 2])
    }

    pub fn is_in_a_tournament(&self) -> bool {
        self.purpose() == Purpose::Tournament
    }

    /// Whether its whole match is on one public message.
    pub fn has_one_board(&self) -> bool {
        self.policy().telling == Telling::OnItsOneBoard
    }

    /// Whether its clock is held until the position has been shown.
    pub fn awaits_its_board(&self) -> bool {
        let is_unshown = self.in_match().is_some_and(|whole| whole.shown_at.is_none());
        self.has_one_board() && self.is_live() && is_unshown
    }

    /// What it comes to for one player. The game that ends a match stands for the whole.
    pub fn score(&self, seat: Seat) -> Option<Score> {
        self.match_ending().map_or(self.ending()?.score(seat), |ending| ending.score(seat))
    }

    /// Starts a match's thinking time, unless it has started. Says whether it did.
    pub fn note_shown(&mut self, now: Time) -> bool {
        let unshown = self.0.in_match.as_mut().filter(|whole| whole.shown_at.is_none());
        unshown.map(|whole| whole.shown_at = Some(now)).is_some()
    }

    /// For a board that has been deleted or covered.
    pub fn note_unshown(&mut self) {
        self.0.in_match.iter_mut().for_each(|whole| whole.shown_at = None);
    }

    /// Counts towards a match how long the move that has just been played was thought about.
    pub fn note_thinking(&mut self, thought: Duration) {
        let mover = self.turn().other();
        self.0.in_match.iter_mut().for_each(|whole| whole.charge(mover, thought));
    }
}
