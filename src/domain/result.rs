//! What a finished game is worth to each of its players.

use super::ending::{Ending, Score};
use super::game::Game;
use super::player::{Player, Seat};
use super::rating::RatingChange;
use super::robo::Mode;
use crate::id::UserId;

/// One person's part in one finished game. It is decided once, as the game ends, and stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub person: UserId,
    pub seat: Seat,
    /// `None` when the game has no result.
    pub score: Option<Score>,
    pub weight: Weight,
    /// On the channel's leaderboard, if the game went on it.
    pub change: Option<RatingChange>,
}

impl GameResult {
    /// Each person's result, before any is rated.
    pub fn all(game: &Game, ending: Ending) -> Vec<Self> {
        let weight = Weight::of(game, ending);
        let result = |seat: Seat, person: UserId| Self {
            person,
            seat,
            score: game.score(seat),
            weight,
            change: None,
        };
        game.people().map(|(seat, person)| result(seat, person.id)).collect()
    }
}

/// What a finished game does to the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    /// It goes in the record and moves ratings.
    Rated,
    /// It goes in the record only: the loser never held a winning position.
    Unwinnable,
    /// Nothing: it was not lost, and there was a hint.
    Hinted,
    Practice,
    NoResult,
    /// Nothing by itself: the second game of its match has the result.
    FirstHalf,
    /// It was recorded, and a moderator has undone that.
    Voided,
}

impl Weight {
    pub(super) fn of(game: &Game, ending: Ending) -> Self {
        let Some(score) = game.score(Seat::Home) else { return Self::NoResult };
        if game.is_half_time() {
            Self::FirstHalf
        } else if !game.is_ranked() {
            Self::Practice
        } else if game.is_hinted() && score != Score::Loss {
            Self::Hinted
        } else if game.in_match().is_none() && was_unwinnable(game, ending) {
            Self::Unwinnable
        } else {
            Self::Rated
        }
    }

    pub fn is_recorded(self) -> bool {
        matches!(self, Self::Rated | Self::Unwinnable)
    }

    pub fn was_ever_recorded(self) -> bool {
        self.is_recorded() || self == Self::Voided
    }
}

fn was_unwinnable(game: &Game, ending: Ending) -> bool {
    let Some(winner) = ending.winner() else { return false };
    // Anyone else might yet have erred, so giving up against them is a loss like any other.
    let faultless = match game.player(winner) {
        Player::Robo(robo) => robo.mode() == Some(Mode::Smart),
        _ => game.robo().is_none() && ending == Ending::Won(winner),
    };
    faultless && !game.tally(winner.other()).held_win
}
