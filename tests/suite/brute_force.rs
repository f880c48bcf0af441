//! Solves small games by trying everything, as an answer that owes nothing to the real solver.

use std::collections::HashMap;

use robonim::nim::{Family, Last, Move, Outcome, Rules, Stuck};

/// Remembers what it has solved, so keep one for all the positions of a game.
pub struct BruteForce {
    rules: Rules,
    solved: HashMap<Vec<u64>, Outcome>,
}

impl BruteForce {
    pub fn new(rules: Rules) -> Self {
        Self { rules, solved: HashMap::new() }
    }

    /// Every legal move, by pile and then by count.
    pub fn moves(&self, piles: &[u64]) -> Vec<Move> {
        let counts = |size: u64| -> Vec<u64> {
            match self.rules.takes.family() {
                Family::Half => (1..=size).filter(|&n| 2 * n <= size || size == 1).collect(),
                Family::Any => (1..=size).collect(),
                Family::Cap(cap) => (1..=size.min(cap)).collect(),
                Family::Squares => (1..=size).map(|n| n * n).filter(|&n| n <= size).collect(),
                Family::Primes => (2..=size).filter(|&n| (2..n).all(|by| n % by != 0)).collect(),
                Family::Powers => (1..=size).filter(|n| n.is_power_of_two()).collect(),
                _ => self.rules.takes.members().filter(|&n| n <= size).collect(),
            }
        };
        let from = |pile| counts(piles[pile]).into_iter().map(move |count| Move { pile, count });
        (0..piles.len()).flat_map(from).collect()
    }

    /// The result for the player to move.
    pub fn outcome(&mut self, piles: &[u64]) -> Outcome {
        let mut sorted = piles.to_vec();
        sorted.sort_unstable();
        if let Some(&known) = self.solved.get(&sorted) {
            return known;
        }
        let mut best = None;
        for legal in self.moves(piles) {
            match self.result_of(piles, legal) {
                Outcome::Loss if best.is_some() => {}
                result => best = Some(result),
            }
            if best == Some(Outcome::Win) {
                break;
            }
        }
        let outcome = best.unwrap_or(match (self.rules.stuck, self.rules.last) {
            (Stuck::Draw, _) if piles.iter().any(|&pile| pile > 0) => Outcome::Draw,
            (_, Last::Loses) => Outcome::Win,
            (_, Last::Wins) => Outcome::Loss,
        });
        self.solved.insert(sorted, outcome);
        outcome
    }

    /// Every move that keeps a win or a draw, by pile and then by count.
    pub fn best_moves(&mut self, piles: &[u64]) -> Vec<Move> {
        let outcome = self.outcome(piles);
        let mut moves = self.moves(piles);
        moves.retain(|&legal| outcome != Outcome::Loss && self.result_of(piles, legal) == outcome);
        moves
    }

    /// The result for the player who makes this move.
    fn result_of(&mut self, piles: &[u64], legal: Move) -> Outcome {
        let mut next = piles.to_vec();
        next[legal.pile] -= legal.count;
        self.outcome(&next).flipped()
    }
}
