//! Wythoff's game, solved by the golden ratio in whole numbers.

use super::endings::Last;
use super::outcome::Outcome;
use super::position::{Move, Position};
use super::rules::IllegalMove;
use super::unplayable::Unplayable;

/// Wythoff's game as it stands.
///
/// There are two piles. A move takes any number from one of them, or the same number from both.
///
/// ```
/// use robonim::nim::{Last, Outcome, Wythoff, WythoffMove};
///
/// let start = Wythoff::new(&"7 8".parse()?, Last::Wins)?;
/// assert!(start.best_moves().contains(&WythoffMove::Both(6)));
///
/// let next = start.play(WythoffMove::Both(6))?;
/// assert_eq!((next.piles(), next.outcome()), ([1, 2], Outcome::Loss));
/// assert_eq!(Wythoff::lost_pair(4, Last::Wins), Some([6, 10]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wythoff {
    position: Position,
    last: Last,
}

/// A move in [`Wythoff`]'s game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WythoffMove {
    /// Some marbles from one pile.
    One(Move),
    /// This many from each pile.
    Both(u64),
}

impl Wythoff {
    /// A game on these piles.
    ///
    /// # Errors
    ///
    /// [`Unplayable::NeedsTwoPiles`], if there are more or fewer.
    pub fn new(position: &Position, last: Last) -> Result<Self, Unplayable> {
        let game = || Self { position: position.clone(), last };
        (position.piles().len() == 2).then(game).ok_or(Unplayable::NeedsTwoPiles)
    }

    /// The one lost pair of sizes that have this difference, smaller first. `None` if the
    /// difference is above [`MAX_PILE`](super::MAX_PILE).
    pub fn lost_pair(difference: u64, last: Last) -> Option<[u64; 2]> {
        let smaller = match (difference, last) {
            (0, Last::Loses) => 2,
            (1, Last::Loses) => 0,
            (..=super::MAX_PILE, _) => times_golden_ratio(difference),
            _ => return None,
        };
        Some([smaller, smaller + difference])
    }

    /// The size of each pile.
    pub fn piles(&self) -> [u64; 2] {
        [0, 1].map(|pile| self.position.piles()[pile])
    }

    /// The game after a move.
    ///
    /// # Errors
    ///
    /// If there is no such pile, or the count is nothing or more than a pile holds.
    pub fn play(&self, chosen: WythoffMove) -> Result<Self, IllegalMove> {
        let (piles, count) = match chosen {
            WythoffMove::One(Move { pile: 2.., .. }) => {
                return Err(IllegalMove::NoSuchPile { piles: 2 });
            }
            WythoffMove::One(Move { pile, count }) => (pile..=pile, count),
            WythoffMove::Both(count) => (0..=1, count),
        };
        let mut position = self.position.clone();
        for pile in piles {
            match position.piles()[pile] {
                left if (1..=left).contains(&count) => {
                    position = position.after(Move { pile, count });
                }
                left => return Err(IllegalMove::NotAllowed { left }),
            }
        }
        Ok(Self { position, last: self.last })
    }

    /// The result for the player to move.
    pub fn outcome(&self) -> Outcome {
        let [one, other] = self.piles();
        if self.partner(one) == other { Outcome::Loss } else { Outcome::Win }
    }

    /// Every move that keeps a win: from the first pile, from the second, then from both.
    pub fn best_moves(&self) -> Vec<WythoffMove> {
        let piles @ [one, other] = self.piles();
        let down_to = |size: u64, target: u64| size.checked_sub(target).filter(|&count| count > 0);
        let from_one = [0, 1].map(|pile| {
            let count = down_to(piles[pile], self.partner(piles[1 - pile]))?;
            Some(WythoffMove::One(Move { pile, count }))
        });
        let from_both = Self::lost_pair(one.abs_diff(other), self.last)
            .and_then(|[smaller, _]| down_to(one.min(other), smaller));
        from_one.into_iter().flatten().chain(from_both.map(WythoffMove::Both)).collect()
    }

    /// The other size in the one lost pair that holds `size`.
    pub(crate) fn partner(&self, size: u64) -> u64 {
        // Dividing by the golden ratio is multiplying by one less than it.
        let divided = times_golden_ratio(size) - size;
        match (size, self.last) {
            (0 | 1, Last::Loses) => 1 - size,
            (2, Last::Loses) => 2,
            _ if times_golden_ratio(divided + 1) == size => size + divided + 1,
            _ => divided,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn last(&self) -> Last {
        self.last
    }
}

/// Rounded down. Floating point would be wrong from about a hundred million.
fn times_golden_ratio(number: u64) -> u64 {
    let number = u128::from(number);
    u128::midpoint(number, (5 * number * number).isqrt()) as u64
}
