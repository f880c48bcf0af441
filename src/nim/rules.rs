//! Which moves are legal, and how a game ends.

use std::sync::Arc;

use rand::{Rng, RngExt};

use super::endings::{Last, Stuck};
use super::grundy_table::GrundyTable;
use super::limits::MAX_PILE;
use super::outcome::Outcome;
use super::position::{Move, Position};
use super::search;
use super::sizes::Sizes;
use super::takes::Takes;
use super::unplayable::Unplayable;

/// Everything that decides a game once its piles are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How many marbles a move may take.
    pub takes: Takes,
    /// The fate of whoever takes the last marble.
    pub last: Last,
    /// What happens if marbles remain and nobody can move.
    pub stuck: Stuck,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The position has no such pile.
    #[error("There is no such pile: the last is pile {piles}.")]
    NoSuchPile {
        /// How many piles it has.
        piles: usize,
    },
    /// The rules do not allow that count from that pile.
    #[error("That many cannot be taken from a pile of {left}.")]
    NotAllowed {
        /// How many marbles the pile holds.
        left: u64,
    },
}

impl Rules {
    /// The rules with these three choices.
    pub const fn new(takes: Takes, last: Last, stuck: Stuck) -> Self {
        Self { takes, last, stuck }
    }

    /// How many legal moves there are.
    pub fn move_count(&self, position: &Position) -> u64 {
        position.piles().iter().map(|&size| self.takes.choices(size)).sum()
    }

    /// The legal moves, by pile and then by count. A large pile has too many to collect.
    pub fn moves<'a>(&self, position: &'a Position) -> impl Iterator<Item = Move> + use<'a> {
        let takes = self.takes;
        let piles = position.piles().iter().enumerate();
        piles.flat_map(move |(pile, &size)| {
            takes.counts(size).map(move |count| Move { pile, count })
        })
    }

    /// One of the legal moves, each as likely as any other.
    pub(crate) fn random_move(&self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let last_index = self.move_count(position).checked_sub(1)?;
        let mut index = rng.random_range(0..=last_index);
        for (pile, &size) in position.piles().iter().enumerate() {
            match self.takes.choice(size, index) {
                Some(count) => return Some(Move { pile, count }),
                None => index -= self.takes.choices(size),
            }
        }
        None
    }

    /// The position that a move leaves.
    ///
    /// # Errors
    ///
    /// If there is no such pile, or the count may not be taken from it.
    pub fn play(&self, position: &Position, chosen: Move) -> Result<Position, IllegalMove> {
        match position.piles().get(chosen.pile) {
            Some(&left) if self.takes.allows(left, chosen.count) => Ok(position.after(chosen)),
            Some(&left) => Err(IllegalMove::NotAllowed { left }),
            None => Err(IllegalMove::NoSuchPile { piles: position.piles().len() }),
        }
    }

    /// If nobody can move, the result for the player whose turn it would be.
    pub fn ending(&self, position: &Position) -> Option<Outcome> {
        if self.move_count(position) > 0 {
            None
        } else if self.stuck == Stuck::Draw && position.total() > 0 {
            Some(Outcome::Draw)
        } else {
            Some(self.last.for_next_player())
        }
    }

    /// Whether these rules can only be solved by a search, and so only within
    /// [`SEARCH_LIMIT`](super::SEARCH_LIMIT).
    ///
    /// That takes a set without 1, [`Last::Loses`] and [`Stuck::Draw`], and even then it is about
    /// one set in a thousand. `2,4,7,11` is the smallest.
    pub fn needs_search(&self) -> bool {
        self.has_solved_draws() && self.last == Last::Loses && self.grundy_table().needs_search()
    }

    /// Checks that every deal from `sizes` has a first move and can be solved.
    ///
    /// # Errors
    ///
    /// If the smallest deal has no legal move, or [`Solver::new`](super::Solver::new) would refuse
    /// the largest.
    pub fn check(&self, sizes: &Sizes) -> Result<(), Unplayable> {
        if self.move_count(&sizes.smallest()) == 0 {
            return Err(Unplayable::NoMove);
        }
        self.check_solvable(&sizes.largest())
    }

    pub(crate) fn check_solvable(&self, position: &Position) -> Result<(), Unplayable> {
        if self.can_draw() && !self.has_solved_draws() {
            Err(Unplayable::UnsolvedDraws)
        } else if position.piles().iter().any(|&pile| pile > self.takes.largest_pile()) {
            Err(Unplayable::PileTooLarge)
        } else if !search::is_within_limit(position) && self.needs_search() {
            Err(Unplayable::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Only a small set has them.
    fn has_solved_draws(&self) -> bool {
        self.can_draw() && self.takes.largest_pile() == MAX_PILE
    }

    /// The table for these rules, whose takes must have one.
    pub(super) fn grundy_table(&self) -> Arc<GrundyTable> {
        GrundyTable::of(self.takes, self.can_draw().then_some(self.last))
    }

    pub(super) fn can_draw(&self) -> bool {
        self.stuck == Stuck::Draw && self.takes.can_get_stuck()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn random_moves_are_uniform_over_moves_not_over_piles() {
        let rules = Rules { takes: Takes::ANY, last: Last::Wins, stuck: Stuck::LastMove };
        let position = Position::new(&[1, 0, 4]).unwrap();
        let mut rng = StdRng::seed_from_u64(1);
        let mut seen = BTreeMap::new();
        for _ in 0..5_000 {
            *seen.entry(rules.random_move(&position, &mut rng).unwrap()).or_insert(0) += 1;
        }
        assert!(seen.keys().copied().eq(rules.moves(&position)));
        assert!(seen.values().all(|times| (880..1_120).contains(times)), "{seen:?}");
        assert_eq!(rules.random_move(&Position::new(&[0]).unwrap(), &mut rng), None);
    }
}
