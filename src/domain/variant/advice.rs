//! What the solver has to say about one state, with its working.

use super::moves::Move;
use super::state::State;
use super::subtraction::NimSum;
use crate::nim::{Fibonacci, Kayles, Outcome, Wythoff};

/// The best move in a state, and why.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub state: State,
    /// For the player to move.
    pub outcome: Outcome,
    pub best: Option<Move>,
    pub working: Working,
}

/// What an explanation is made from. Whatever may need a table or a search is worked out already.
#[derive(Clone, Debug)]
pub(crate) enum Working {
    NimSum(NimSum),
    Zeckendorf(Fibonacci),
    GoldenPairs(Wythoff),
    SplitRows(Kayles),
}

impl Advice {
    pub fn on(state: &State) -> Self {
        let working = match state {
            State::Subtraction(piles) => Working::NimSum(NimSum::of(piles)),
            State::Fibonacci(game) => Working::Zeckendorf(game.clone()),
            State::Wythoff(game) => Working::GoldenPairs(game.clone()),
            State::Kayles(rows) => Working::SplitRows(rows.game().clone()),
        };
        Self { state: state.clone(), outcome: state.outcome(), best: state.best_move(), working }
    }

    /// Whether the game is lost, but there is a choice of move and so some hope of a slip.
    pub fn is_worth_stalling(&self) -> bool {
        self.outcome == Outcome::Loss
            && self.state.pile_rules().move_count(self.state.position()) > 1
    }
}
