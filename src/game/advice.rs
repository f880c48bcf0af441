//! What the solver has to say about one position, with its working.

use crate::nim::{Balance, Move, Outcome, Position, Rules, Solver};

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub rules: Rules,
    pub position: Position,
    /// For the player to move.
    pub outcome: Outcome,
    /// Each pile's Grundy value.
    pub values: Vec<u64>,
    pub balance: Balance,
    pub best: Option<BestMove>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BestMove {
    pub take: Move,
    /// The size of that pile afterwards, and its value.
    pub leaves: u64,
    pub value: u64,
    pub balance: Balance,
}

impl Advice {
    pub fn new(rules: Rules, solver: &Solver, position: &Position) -> Self {
        let best = solver.best_move(position).and_then(|take| {
            let after = rules.play(position, take).ok()?;
            let leaves = after.piles()[take.pile];
            Some(BestMove {
                take,
                leaves,
                value: solver.value(leaves),
                balance: solver.balance(&after),
            })
        });
        Self {
            rules,
            position: position.clone(),
            outcome: solver.outcome(position),
            values: position.piles().iter().map(|&pile| solver.value(pile)).collect(),
            balance: solver.balance(position),
            best,
        }
    }
}
