//! How long and how hard to guess the win is, in every small position of a game with a take set.

use crate::nim::{Last, Move, Position, Rules};

/// The rest of a game that the winner plays without a mistake, against the toughest replies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// For the player to move.
    pub is_won: bool,
    /// The fewest of the winner's moves that it takes.
    pub length: u64,
    /// How likely the winner is to make no mistake, if they move at random.
    pub luck: f64,
}

/// A [`Prospect`] for each position of some piles, up to a largest size.
///
/// A position's index is its sizes, as the digits of a number in base `base`. So every move leads
/// to a lower index, and the whole is filled in from the end of the game.
pub(super) struct Survey {
    takes: Vec<usize>,
    base: usize,
    piles: usize,
    prospects: Vec<Prospect>,
}

impl Survey {
    pub fn new(rules: Rules, piles: usize, largest: u64) -> Self {
        let takes = rules.takes.counts(largest).map(|count| count as usize).collect();
        let mut survey = Self { takes, base: largest as usize + 1, piles, prospects: Vec::new() };
        let over = Prospect { is_won: rules.last == Last::Loses, length: 0, luck: 1.0 };
        for index in 0..survey.base.pow(piles as u32) {
            let prospect = survey.work_out(index).unwrap_or(over);
            survey.prospects.push(prospect);
        }
        survey
    }

    /// In a lost position: the move that holds out longest, and then leaves the least to luck.
    pub fn toughest_reply(rules: Rules, position: &Position) -> Option<Move> {
        let sizes = position.piles();
        let survey = Self::new(rules, sizes.len(), *sizes.iter().max()?);
        let mut toughest: Option<(Move, Prospect)> = None;
        survey.each_move(survey.index(sizes), |take, next| {
            if toughest.is_none_or(|(_, so_far)| next.is_tougher_than(so_far)) {
                toughest = Some((take, next));
            }
        });
        toughest.map(|(take, _)| take)
    }

    pub fn prospect(&self, sizes: &[u64]) -> Prospect {
        self.prospects[self.index(sizes)]
    }

    /// `None` if there is no move.
    fn work_out(&self, index: usize) -> Option<Prospect> {
        let (mut moves, mut luck, mut shortest) = (0_u32, 0.0, u64::MAX);
        let mut toughest: Option<Prospect> = None;
        self.each_move(index, |_, next| {
            moves += 1;
            if !next.is_won {
                (luck, shortest) = (luck + next.luck, shortest.min(next.length));
            } else if toughest.is_none_or(|so_far| next.is_tougher_than(so_far)) {
                toughest = Some(next);
            }
        });
        if shortest == u64::MAX {
            return toughest.map(|next| Prospect { is_won: false, ..next });
        }
        Some(Prospect { is_won: true, length: shortest + 1, luck: luck / f64::from(moves) })
    }

    fn each_move(&self, index: usize, mut visit: impl FnMut(Move, Prospect)) {
        let mut place = 1;
        for pile in 0..self.piles {
            let size = index / place % self.base;
            for &count in self.takes.iter().take_while(|&&count| count <= size) {
                visit(Move { pile, count: count as u64 }, self.prospects[index - count * place]);
            }
            place *= self.base;
        }
    }

    fn index(&self, sizes: &[u64]) -> usize {
        sizes.iter().rfold(0, |index, &size| index * self.base + size as usize)
    }
}

impl Prospect {
    fn is_tougher_than(self, other: Self) -> bool {
        (self.length, other.luck) > (other.length, self.luck)
    }
}
