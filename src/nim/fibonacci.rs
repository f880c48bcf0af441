//! Fibonacci Nim, solved by Zeckendorf's sum.

use std::iter;

use super::endings::Last;
use super::limits::MAX_PILE;
use super::outcome::Outcome;
use super::position::{Move, Position};
use super::rules::IllegalMove;
use super::unplayable::Unplayable;

/// A game of Fibonacci Nim as it stands.
///
/// There is one pile. The first move takes anything but all of it, and each later move takes at
/// most twice what the one before took.
///
/// ```
/// use robonim::nim::{Fibonacci, Last, Outcome};
///
/// let start = Fibonacci::new(&"20".parse()?, None, Last::Wins)?;
/// assert_eq!(start.zeckendorf_sum(), [13, 5, 2]);
/// assert_eq!(start.best_moves(), [2]);
///
/// let next = start.play(2)?;
/// assert_eq!((next.pile(), next.largest_take()), (18, 4));
/// assert_eq!(next.outcome(), Outcome::Loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fibonacci {
    position: Position,
    limit: Option<u64>,
    last: Last,
}

impl Fibonacci {
    /// A game in which the next take is at most `limit`, or with `None` is the first.
    ///
    /// # Errors
    ///
    /// [`Unplayable::NeedsOnePile`], if the position has several.
    pub fn new(position: &Position, limit: Option<u64>, last: Last) -> Result<Self, Unplayable> {
        let game = || Self { position: position.clone(), limit, last };
        (position.piles().len() == 1).then(game).ok_or(Unplayable::NeedsOnePile)
    }

    /// How many marbles are left.
    pub fn pile(&self) -> u64 {
        self.position.total()
    }

    /// The next move may take from 1 to this many. It is 0 once no move is left.
    pub fn largest_take(&self) -> u64 {
        self.limit.unwrap_or(self.pile().saturating_sub(1)).min(self.pile())
    }

    /// The game after a move that takes `count`.
    ///
    /// # Errors
    ///
    /// If that is nothing, or more than the [largest take](Self::largest_take).
    pub fn play(&self, count: u64) -> Result<Self, IllegalMove> {
        if !(1..=self.largest_take()).contains(&count) {
            return Err(IllegalMove::NotAllowed { left: self.pile() });
        }
        let position = self.position.after(Move { pile: 0, count });
        Ok(Self { position, limit: Some(MAX_PILE.min(2 * count)), last: self.last })
    }

    /// The marbles to win as a sum of Fibonacci numbers, each the largest that still fits.
    ///
    /// They are the whole pile or, if the last marble loses, all but that one.
    pub fn zeckendorf_sum(&self) -> Vec<u64> {
        let mut rest = self.pile().saturating_sub((self.last == Last::Loses).into());
        let pairs = iter::successors(Some((1, 2)), |&(one, next)| Some((next, one + next)));
        let mut terms: Vec<u64> = pairs.map(|pair| pair.0).take_while(|&it| it <= rest).collect();
        terms.reverse();
        terms.retain(|&term| rest.checked_sub(term).map(|left| rest = left).is_some());
        terms
    }

    /// The result for the player to move, who wins if they may take the least term of the sum.
    ///
    /// With marbles left but no move, as before the first move on a lone marble, they lose under
    /// either ending.
    pub fn outcome(&self) -> Outcome {
        match self.zeckendorf_sum().last() {
            _ if self.pile() == 0 => self.last.for_next_player(),
            Some(&least) if least <= self.largest_take() => Outcome::Win,
            _ => Outcome::Loss,
        }
    }

    /// Every count that keeps a win, in ascending order.
    pub fn best_moves(&self) -> Vec<u64> {
        let (mut terms, mut count, mut best) = (self.zeckendorf_sum(), 0, Vec::new());
        // Each takes the least few terms, and leaves the next out of reach.
        while let Some(term) = terms.pop() {
            count += term;
            if count <= self.largest_take() && terms.last().is_none_or(|&next| next > 2 * count) {
                best.push(count);
            }
        }
        best
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// `None` before the first move.
    pub(crate) fn limit(&self) -> Option<u64> {
        self.limit
    }

    pub(crate) fn last(&self) -> Last {
        self.last
    }
}
