//! Kayles, solved by Grundy values and a short list of exceptions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::endings::Last;
use super::kayles_exceptions::is_exception;
use super::outcome::Outcome;
use super::period::Period;
use super::position::Position;
use super::rules::IllegalMove;

/// A game of Kayles as it stands.
///
/// The marbles lie in rows. A move takes one marble, or two neighbours, from anywhere in a row. If
/// that splits the row, its left part keeps its place and its right part becomes the last row.
///
/// ```
/// use robonim::nim::{Kayles, KaylesMove, Last, Outcome};
///
/// let start = Kayles::new(&"8".parse()?, Last::Wins);
/// let middle = KaylesMove { pile: 0, count: 2, at: 3 };
/// assert!(start.best_moves().any(|best| best == middle));
///
/// let next = start.play(middle)?;
/// assert_eq!((next.rows(), next.outcome()), (&[3, 3][..], Outcome::Loss));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kayles {
    rows: Vec<u64>,
    last: Last,
}

/// A move in [`Kayles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KaylesMove {
    /// Which row, counting from 0.
    pub pile: usize,
    /// How many marbles: 1 or 2.
    pub count: u64,
    /// Where the first of them lies, counting from 0 at the row's left.
    pub at: u64,
}

impl Kayles {
    pub(crate) const PERIOD: Period = Period { start: 71, length: 12 };
    pub(crate) const LARGEST_TAKE: u64 = 2;

    /// A game with a row for each pile.
    pub fn new(position: &Position, last: Last) -> Self {
        Self { rows: position.piles().to_vec(), last }
    }

    /// The Grundy value of a row: the least number that is not the nim-sum of what a move leaves.
    pub fn value(row: u64) -> u64 {
        static VALUES: LazyLock<Vec<u64>> = LazyLock::new(first_values);
        VALUES[Self::PERIOD.first_like(row) as usize]
    }

    /// The length of each row. Splitting can make more than [`MAX_PILES`](super::MAX_PILES).
    pub fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// The legal moves, by row, count and place. A long row has too many to collect.
    pub fn moves(&self) -> impl Iterator<Item = KaylesMove> {
        self.rows_and_counts().flat_map(|(pile, count, places)| {
            (0..places).map(move |at| KaylesMove { pile, count, at })
        })
    }

    /// The game after a move.
    ///
    /// # Errors
    ///
    /// If there is no such row, the count is not 1 or 2, or the marbles are not all in the row.
    pub fn play(&self, chosen: KaylesMove) -> Result<Self, IllegalMove> {
        let KaylesMove { pile, count, at } = chosen;
        let &row = self.rows.get(pile).ok_or(IllegalMove::NoSuchPile { piles: self.rows.len() })?;
        let right = row.checked_sub(at.saturating_add(count));
        let right = right.filter(|_| (1..=Self::LARGEST_TAKE).contains(&count));
        let mut next = self.clone();
        match (at, right.ok_or(IllegalMove::NotAllowed { left: row })?) {
            (0, rest) | (rest, 0) => next.rows[pile] = rest,
            (left, right) => {
                next.rows[pile] = left;
                next.rows.push(right);
            }
        }
        Ok(next)
    }

    /// The result for the player to move.
    pub fn outcome(&self) -> Outcome {
        let is_lost = self.is_lost(self.nim_sum(), self.rows.iter().copied());
        if is_lost { Outcome::Loss } else { Outcome::Win }
    }

    /// The moves that keep a win, in the order of [`Self::moves`]. The first comes at once however
    /// long the rows are, but there may be too many to collect.
    pub fn best_moves(&self) -> impl Iterator<Item = KaylesMove> {
        let (Period { start: edge, length }, nim_sum) = (Self::PERIOD, self.nim_sum());
        self.rows_and_counts().flat_map(move |(pile, count, places)| {
            let (before, after) = (&self.rows[..pile], &self.rows[pile + 1..]);
            let of_others = nim_sum ^ Self::value(self.rows[pile]);
            let wins = move |&at: &u64| {
                let parts @ [left, right] = [at, places - 1 - at];
                let rows = before.iter().chain(after).copied().chain(parts);
                self.is_lost(of_others ^ Self::value(left) ^ Self::value(right), rows)
            };
            // Between its edges a row's moves repeat, so if none wins in one period, none does.
            let middle = edge.min(places)..places.saturating_sub(edge).max(edge.min(places));
            let is_barren = !middle.clone().take(length as usize).any(|at| wins(&at));
            let resume = if is_barren { middle.end } else { middle.start };
            let to_try = (0..middle.start).chain(resume..places);
            to_try.filter(wins).map(move |at| KaylesMove { pile, count, at })
        })
    }

    pub(crate) fn nim_sum(&self) -> u64 {
        self.rows.iter().fold(0, |sum, &row| sum ^ Self::value(row))
    }

    pub(crate) fn last(&self) -> Last {
        self.last
    }

    /// Each row and count, with how many places that count can be taken from.
    fn rows_and_counts(&self) -> impl Iterator<Item = (usize, u64, u64)> {
        self.rows.iter().enumerate().flat_map(|(pile, &row)| {
            (1..=row.min(Self::LARGEST_TAKE)).map(move |count| (pile, count, row + 1 - count))
        })
    }

    fn is_lost(&self, nim_sum: u64, rows: impl Iterator<Item = u64> + Clone) -> bool {
        (nim_sum == 0) != (self.last == Last::Loses && is_exception(rows))
    }
}

/// The values up to the end of their first period.
fn first_values() -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for row in 0..(Kayles::PERIOD.start + Kayles::PERIOD.length) as usize {
        let rests = row.saturating_sub(Kayles::LARGEST_TAKE as usize)..row;
        let splits = rests.flat_map(|rest| (0..=rest).map(move |left| (left, rest - left)));
        let reached: BTreeSet<u64> =
            splits.map(|(left, right)| values[left] ^ values[right]).collect();
        values.push((0..).zip(reached).take_while(|(least, value)| least == value).count() as u64);
    }
    values
}
