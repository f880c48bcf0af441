//! Solves the few rules that have no formula, by working through every position.
//!
//! In all of them the takes are a set, the last marble loses, and getting stuck is a draw.

use std::sync::Arc;

use super::cache::{Cache, Weigh};
use super::limits::SEARCH_LIMIT;
use super::outcome::Outcome;
use super::position::Position;
use super::takes::Takes;

static SEARCHES: Cache<Search> = Cache::new(256, 4 << 20);

/// The outcome of every position whose piles are no larger than those of a start.
///
/// A position's index is its piles read as the digits of a number, the first pile lowest, each in
/// the base of its starting size plus one. So every move leads to a lower index.
pub(super) struct Search {
    takes: Takes,
    start: Position,
    wins: Bits,
    losses: Bits,
}

/// Whether a search from `start` stays within [`SEARCH_LIMIT`].
pub(super) fn is_within_limit(start: &Position) -> bool {
    position_count(start) <= SEARCH_LIMIT
}

fn position_count(start: &Position) -> u64 {
    start.piles().iter().fold(1, |count, pile| count.saturating_mul(pile + 1))
}

impl Search {
    /// A search that covers `start`, which must be within the limit. It is run now if none is cached.
    pub fn covering(takes: Takes, start: &Position) -> Arc<Self> {
        let cached = SEARCHES.find(|search| search.takes == takes && search.covers(start.piles()));
        cached.unwrap_or_else(|| SEARCHES.insert(Self::run(takes, start)))
    }

    pub fn covers(&self, piles: &[u64]) -> bool {
        let largest = self.start.piles();
        piles.len() == largest.len() && piles.iter().zip(largest).all(|(pile, most)| pile <= most)
    }

    /// The outcome of piles that this search covers.
    pub fn outcome(&self, piles: &[u64]) -> Outcome {
        let digits = piles.iter().zip(self.start.piles());
        let index = digits.rfold(0, |index, (pile, most)| index * (most + 1) + pile);
        if self.wins.contains(index) {
            Outcome::Win
        } else if self.losses.contains(index) {
            Outcome::Loss
        } else {
            Outcome::Draw
        }
    }

    /// Works upwards from the empty table. Each loss marks every position that can move to it as
    /// a win, so most positions are already decided when their turn comes.
    fn run(takes: Takes, start: &Position) -> Self {
        let count = position_count(start);
        let (mut wins, mut losses) = (Bits::new(count), Bits::new(count));
        wins.insert(0);
        for index in 1..count {
            if wins.contains(index) {
                continue;
            }
            let mut after_moves = digits(start, index)
                .flat_map(|digit| digit.steps(takes, digit.pile))
                .map(|step| index - step)
                .peekable();
            if after_moves.peek().is_some() && after_moves.all(|next| wins.contains(next)) {
                losses.insert(index);
                digits(start, index)
                    .flat_map(|digit| digit.steps(takes, digit.most - digit.pile))
                    .for_each(|step| wins.insert(index + step));
            }
        }
        Self { takes, start: start.clone(), wins, losses }
    }
}

impl Weigh for Search {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(self.start.piles())
            + self.wins.bytes()
            + self.losses.bytes()
    }
}

/// One pile's part in an index.
#[derive(Clone, Copy)]
struct Digit {
    pile: u64,
    most: u64,
    /// How much one marble in this pile adds to the index.
    weight: u64,
}

impl Digit {
    /// How far each take of at most `room` marbles changes the index.
    fn steps(self, takes: Takes, room: u64) -> impl Iterator<Item = u64> {
        takes
            .members()
            .take_while(move |&count| count <= room)
            .map(move |count| count * self.weight)
    }
}

fn digits(start: &Position, index: u64) -> impl Iterator<Item = Digit> {
    start.piles().iter().scan(1, move |weight, &most| {
        let digit = Digit { pile: index / *weight % (most + 1), most, weight: *weight };
        *weight *= most + 1;
        Some(digit)
    })
}

/// A set of indexes, at one bit each.
struct Bits(Box<[u8]>);

impl Bits {
    fn new(count: u64) -> Self {
        Self(vec![0; count.div_ceil(8) as usize].into())
    }

    fn insert(&mut self, index: u64) {
        self.0[(index / 8) as usize] |= 1 << (index % 8);
    }

    fn contains(&self, index: u64) -> bool {
        self.0[(index / 8) as usize] & (1 << (index % 8)) != 0
    }

    fn bytes(&self) -> usize {
        self.0.len()
    }
}
