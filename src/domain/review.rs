//! An exact verdict on every move of a finished game.

use super::ending::Ending;
use super::game::Game;
use super::player::Seat;
use super::tally::Tally;
use super::variant::{Advice, Misplay, Played, State};
use crate::nim::Outcome;

/// More than `half` has in any pile.
const MOST_SAFE_SIZES: usize = 64;

/// A game's moves, each with its verdict.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// Who held the win at the deal.
    pub first_holder: Option<Seat>,
    pub moves: Vec<ReviewedMove>,
    pub tallies: [Tally; 2],
    pub turning_point: Option<TurningPoint>,
    /// For one pile, those from the deal down, as far as a chart could show them.
    pub safe_sizes: Vec<u64>,
    /// Where they explain the game: at the deal, and after each move.
    pub nim_sums: Vec<u64>,
}

/// One move, and what it did to the mover's chances.
#[derive(Clone, Debug)]
pub(crate) struct ReviewedMove {
    pub played: Played,
    pub seat: Seat,
    /// What best play would have brought the mover, before and after this move.
    pub before: Outcome,
    pub after: Outcome,
    pub left: State,
}

impl ReviewedMove {
    /// No move can better the mover's outcome, so any change threw a win or a draw away.
    pub fn is_mistake(&self) -> bool {
        self.before != self.after
    }

    pub fn holder(&self) -> Option<Seat> {
        self.seat.holder(self.after)
    }
}

/// The moment that decided the game.
#[derive(Clone, Debug)]
pub(crate) struct TurningPoint {
    pub seat: Seat,
    /// The mistake, or `None` when the player gave up, or timed out, in a position not yet lost.
    pub played: Option<Played>,
    /// On what the player faced.
    pub advice: Advice,
}

impl Review {
    /// Fails only if `moves` are not the moves of `game`.
    pub fn new(game: &Game, moves: &[Played]) -> Result<Self, Misplay> {
        let mut review = Self {
            first_holder: game.first().holder(game.start().outcome()),
            moves: Vec::with_capacity(moves.len()),
            tallies: Default::default(),
            turning_point: None,
            safe_sizes: game.start().safe_sizes(MOST_SAFE_SIZES),
            nim_sums: Vec::new(),
        };
        let turning_point = |seat: Seat, played: Option<Played>, state: &State| TurningPoint {
            seat,
            played,
            advice: Advice::on(state),
        };
        let winner = game.ending().and_then(Ending::winner);
        let mut state = game.start().clone();
        for &played in moves {
            let (next, seat) = (state.after(played.take)?, game.mover(played));
            let (before, after) = (state.outcome(), next.outcome().flipped());
            review.tallies[seat].count(before, after);
            if before != after {
                // A winner's slip decided nothing, and it undid whatever slip came before.
                review.turning_point =
                    (winner != Some(seat)).then(|| turning_point(seat, Some(played), &state));
            }
            review.moves.push(ReviewedMove { played, seat, before, after, left: next.clone() });
            state = next;
        }
        if let Some(Ending::Resigned(loser) | Ending::TimedOut(loser)) = game.ending()
            && loser == game.turn()
            && state.outcome() != Outcome::Loss
        {
            review.turning_point = Some(turning_point(loser, None, &state));
        }
        for seat in Seat::BOTH {
            let held_win = review.holders().any(|holder| holder == Some(seat));
            review.tallies[seat].held_win = held_win;
        }
        review.nim_sums = review.states(game).filter_map(State::nim_sum).collect();
        Ok(review)
    }

    pub fn has_mistake_by(&self, seat: Seat) -> bool {
        self.moves.iter().any(|reviewed| reviewed.seat == seat && reviewed.is_mistake())
    }

    /// The state of its `game` at the deal and after each move.
    pub fn states<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = &'a State> {
        std::iter::once(game.start()).chain(self.moves.iter().map(|reviewed| &reviewed.left))
    }

    /// Who held the win at the deal and after each move.
    pub fn holders(&self) -> impl Iterator<Item = Option<Seat>> {
        std::iter::once(self.first_holder).chain(self.moves.iter().map(ReviewedMove::holder))
    }
}
