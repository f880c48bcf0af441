//! Two entrants who are to play a match, and what came of it.

use std::time::Duration;

use crate::domain::clock::Clock;
use crate::domain::game::Game;
use crate::domain::matches::MatchEnding;
use crate::domain::player::Seat;
use crate::id::{GameId, MessageId, PairingId};
use crate::time::Time;

/// Who is to play whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    /// By seat, as places in the list of entrants. Home is the higher seed, or is ahead.
    pub entrants: [usize; 2],
    /// In a knockout, its place in the bracket.
    pub node: Option<usize>,
}

/// A [`Pair`], from its making to its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub id: PairingId,
    pub pair: Pair,
    /// The first game of its match, once that is dealt.
    pub game: Option<GameId>,
    /// When its players were told that one of them must first finish another game.
    pub warned_at: Option<Time>,
    /// Its board, or else that warning.
    pub message: Option<MessageId>,
    /// Rises whenever it needs a new message, so that the nonce is new too.
    pub edition: u64,
    pub result: Option<PairingResult>,
}

/// How a pairing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PairingResult {
    /// `None` if neither is left to win it.
    pub winner: Option<Seat>,
    /// Whether it ended other than by playing both games out.
    pub is_forfeit: bool,
    /// `None` for somebody who never moved.
    pub thinking: [Option<Duration>; 2],
}

impl Pairing {
    pub fn new(id: PairingId, pair: Pair) -> Self {
        Self { id, pair, game: None, warned_at: None, message: None, edition: 0, result: None }
    }

    /// The one `turn` that a player has to finish another game, once they have been warned.
    pub fn wait(&self, turn: Duration) -> Option<Clock> {
        self.warned_at.map(|started_at| Clock { started_at, allowance: turn })
    }

    pub fn winner(&self) -> Option<usize> {
        Some(self.pair.entrants[self.result?.winner?])
    }
}

impl PairingResult {
    /// `None` unless this game has ended its match.
    pub fn of(game: &Game) -> Option<Self> {
        let (winner, is_forfeit) = match game.match_ending()? {
            MatchEnding::OnGames(seat) | MatchEnding::OnTime(seat) => (Some(seat), false),
            // Somebody has to go through.
            MatchEnding::Drawn => (Some(Seat::Home), false),
            MatchEnding::ByForfeit(seat) => (Some(seat), true),
            MatchEnding::NoResult => (None, true),
        };
        Some(Self { winner, is_forfeit, thinking: game.in_match()?.thinking })
    }

    /// For a match that is never dealt.
    pub fn walkover(can_play: [bool; 2]) -> Self {
        let winner = Seat::BOTH.into_iter().find(|&seat| can_play[seat]);
        Self { winner, is_forfeit: true, thinking: [None; 2] }
    }
}
