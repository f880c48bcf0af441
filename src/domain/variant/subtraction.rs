//! The variant in which a move takes some marbles from one pile.

use std::iter;

use crate::nim::{
    Balance, IllegalMove, MAX_PILE, Move, Outcome, Position, Rules, Solver, Unplayable,
};

/// Under a small set, a safe size is at most two of the largest takes from the next.
const WIDEST_GAP: usize = 50;
/// As many safe sizes as advice has a use for.
const SAFE_SIZES_ADVISED: usize = 10;

/// Piles that are small enough to solve under their rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piles {
    rules: Rules,
    position: Position,
}

impl Piles {
    pub(super) fn new(rules: Rules, position: Position) -> Result<Self, Unplayable> {
        rules.check_solvable(&position).map(|()| Self { rules, position })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn nim_sum(&self) -> u64 {
        self.solver().balance(&self.position).nim_sum
    }

    /// The sizes that are safe to leave, being lost for whoever moves, from this pile's own down.
    ///
    /// Several piles have none.
    pub fn safe_sizes(&self) -> impl Iterator<Item = u64> + use<> {
        let solver = self.solver();
        let is_tabulated = self.rules.takes.largest_pile() < MAX_PILE;
        let widest_gap = if is_tabulated { usize::MAX } else { WIDEST_GAP };
        let nearest = move |size: u64| {
            let pile = |size: u64| Position::new(&[size]).expect("no larger than the game's own");
            // In the other families a wider gap is crossed by the one winning move.
            let by_winning = solver.best_move(&pile(size)).map(|take| size - take.count);
            let mut candidates = (0..=size).rev().take(widest_gap).chain(by_winning);
            candidates.find(|&size| solver.outcome(&pile(size)) == Outcome::Loss)
        };
        let first = if let [size] = *self.position.piles() { nearest(size) } else { None };
        iter::successors(first, move |size| nearest(size.checked_sub(1)?))
    }

    /// Cheap but for the one family of rules that needs a search, which is bounded and then cached.
    pub(super) fn solver(&self) -> Solver {
        Solver::new(self.rules, &self.position).expect("checked when made, and piles only shrink")
    }

    pub(super) fn after(&self, take: Move) -> Result<Self, IllegalMove> {
        Ok(Self { rules: self.rules, position: self.rules.play(&self.position, take)? })
    }
}

/// The explanation by Grundy values and their nim-sum.
#[derive(Clone, Debug)]
pub(crate) struct NimSum {
    pub rules: Rules,
    pub position: Position,
    /// For the player to move.
    pub outcome: Outcome,
    /// Each pile's Grundy value.
    pub values: Vec<u64>,
    pub balance: Balance,
    pub best: Option<BestMove>,
    /// For one pile, the first few safe sizes from where the best move, if any, leaves it.
    pub safe_sizes: Vec<u64>,
}

/// The best move, and what it does to the nim-sum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BestMove {
    pub take: Move,
    /// The size of that pile afterwards.
    pub leaves: u64,
    /// The Grundy value of that size.
    pub value: u64,
    pub balance: Balance,
}

impl NimSum {
    pub(super) fn of(piles: &Piles) -> Self {
        let (solver, position) = (piles.solver(), &piles.position);
        let best = solver.best_move(position).and_then(|take| {
            let after = piles.after(take).ok()?.position;
            let leaves = after.piles()[take.pile];
            let (value, balance) = (solver.value(leaves), solver.balance(&after));
            Some(BestMove { take, leaves, value, balance })
        });
        let after = best.and_then(|best| piles.after(best.take).ok());
        Self {
            rules: piles.rules,
            position: position.clone(),
            outcome: solver.outcome(position),
            values: position.piles().iter().map(|&pile| solver.value(pile)).collect(),
            balance: solver.balance(position),
            best,
            safe_sizes: after
                .as_ref()
                .unwrap_or(piles)
                .safe_sizes()
                .take(SAFE_SIZES_ADVISED)
                .collect(),
        }
    }
}
