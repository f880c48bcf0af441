//! The positions on which a program is tried.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::nim::{LARGEST_MEMBER, Position, Sizes, Takes};

const MOST: usize = 500;
/// A sample begins with this many of the smallest, since that is where programs go wrong.
const SMALLEST_IN_A_SAMPLE: usize = 100;

/// Piles, after their total, so that the smallest sort first.
type Ordered = (u64, Vec<u64>);

/// Each that play can reach and that has a move, or a fixed sample of those. Smallest first.
pub(super) fn to_try(takes: Takes, sizes: &Sizes) -> Vec<Position> {
    let reach = Reach::new(takes, sizes);
    let mut chosen = reach.smallest(MOST + 1);
    if chosen.len() > MOST {
        chosen = chosen.into_iter().take(SMALLEST_IN_A_SAMPLE).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        while chosen.len() < MOST {
            chosen.extend(reach.draw(&mut rng).map(ordered));
        }
    }
    let position = |(_, piles): Ordered| Position::new(&piles).expect("no larger than a deal");
    chosen.into_iter().map(position).collect()
}

fn ordered(piles: Vec<u64>) -> Ordered {
    (piles.iter().sum(), piles)
}

/// The sizes to which play can bring each pile. Piles are independent of one another.
struct Reach<'a> {
    dealt: &'a [RangeInclusive<u64>],
    smallest_take: u64,
    /// For each remainder by the smallest take, the least that some takes add up to.
    least_sums: Vec<u64>,
}

impl<'a> Reach<'a> {
    fn new(takes: Takes, sizes: &'a Sizes) -> Self {
        let counts: Vec<u64> = takes.counts(LARGEST_MEMBER).collect();
        let smallest_take = counts[0];
        let mut least_sums = vec![u64::MAX; smallest_take as usize];
        let mut sums = BTreeSet::from([0]);
        while let Some(sum) = sums.pop_first() {
            let least = &mut least_sums[(sum % smallest_take) as usize];
            if sum < *least {
                *least = sum;
                sums.extend(counts.iter().map(|count| sum + count));
            }
        }
        Self { dealt: sizes.ranges(), smallest_take, least_sums }
    }

    fn reaches(&self, pile: usize, size: u64) -> bool {
        let is_a_sum = |taken: u64| self.least_sums[(taken % self.smallest_take) as usize] <= taken;
        // A smaller deal with the same remainder reaches nothing that a larger does not.
        let deals = self.dealt[pile].clone().rev().take(self.least_sums.len());
        deals.filter_map(|deal| deal.checked_sub(size)).any(is_a_sum)
    }

    /// `piles` with one of them at the least size that it can reach from `least` up.
    fn raised(&self, piles: &[u64], pile: usize, least: u64) -> Option<Ordered> {
        let mut piles = piles.to_vec();
        piles[pile] = (least..=*self.dealt[pile].end()).find(|&size| self.reaches(pile, size))?;
        Some(ordered(piles))
    }

    /// Positions with no move are never visited, since there can be far too many.
    fn smallest(&self, most: usize) -> BTreeSet<Ordered> {
        let piles = 0..self.dealt.len();
        let floor = |pile| (0..self.smallest_take).find(|&size| self.reaches(pile, size));
        let floor: Vec<u64> = piles.clone().filter_map(floor).collect();
        let with_a_move = |pile| self.raised(&floor, pile, self.smallest_take);
        let mut next: BTreeSet<Ordered> = piles.clone().filter_map(with_a_move).collect();
        let mut found = BTreeSet::new();
        while found.len() < most
            && let Some((total, sizes)) = next.pop_first()
        {
            next.extend(
                piles.clone().filter_map(|pile| self.raised(&sizes, pile, sizes[pile] + 1)),
            );
            found.insert((total, sizes));
        }
        found
    }

    /// `None` if what was drawn has no move.
    fn draw(&self, rng: &mut impl Rng) -> Option<Vec<u64>> {
        let size = |pile: usize| loop {
            // Not `random_range`, which may change with the library's version.
            let size = rng.next_u64() % (self.dealt[pile].end() + 1);
            if self.reaches(pile, size) {
                break size;
            }
        };
        let piles: Vec<u64> = (0..self.dealt.len()).map(size).collect();
        piles.iter().any(|&size| size >= self.smallest_take).then_some(piles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::{Last, Rules, Stuck};

    fn tried(takes: &str, sizes: &str) -> Vec<Ordered> {
        let positions = to_try(takes.parse().unwrap(), &sizes.parse().unwrap());
        positions.iter().map(|it| ordered(it.piles().to_vec())).collect()
    }

    fn by_playing_every_game(takes: &str, sizes: &str) -> Vec<Ordered> {
        let rules = Rules::new(takes.parse().unwrap(), Last::Wins, Stuck::LastMove);
        let mut open = vec![Vec::new()];
        for range in sizes.parse::<Sizes>().unwrap().ranges() {
            let longer = |piles: &Vec<u64>| -> Vec<_> {
                range.clone().map(|size| [&piles[..], &[size]].concat()).collect()
            };
            open = open.iter().flat_map(longer).collect();
        }
        let mut seen = BTreeSet::new();
        while let Some(piles) = open.pop() {
            let position = Position::new(&piles).unwrap();
            if rules.move_count(&position) > 0 && seen.insert(ordered(piles)) {
                let after = rules.moves(&position).map(|it| rules.play(&position, it).unwrap());
                open.extend(after.map(|it| it.piles().to_vec()));
            }
        }
        seen.into_iter().collect()
    }

    #[test]
    fn a_small_game_is_tried_wherever_play_can_go() {
        assert_eq!(tried("half", "10-99").len(), 99);
        for (takes, sizes) in [
            ("half", "10-99"),
            ("any", "1 3 5 7"),
            ("any", "500"),
            ("primes", "9 0 12"),
            ("exactly 3", "20 10-11"),
            ("4,6", "31 2 17-18"),
            ("7,11,100", "400"),
        ] {
            assert_eq!(tried(takes, sizes), by_playing_every_game(takes, sizes), "{takes} {sizes}");
        }
    }

    #[test]
    fn a_larger_game_gets_its_smallest_positions_and_a_sample_of_the_rest() {
        for (takes, sizes) in [("any", "501"), ("any", "3-15 3-15 3-15"), ("4,6", "31 30 17")] {
            let (sample, all) = (tried(takes, sizes), by_playing_every_game(takes, sizes));
            assert_eq!((sample.len(), &sample[..100]), (500, &all[..100]));
            assert!(sample.is_sorted_by(|a, b| a < b) && sample.iter().all(|it| all.contains(it)));
            assert!(sample[499] > all[all.len() * 9 / 10]);
        }
    }

    #[test]
    fn the_sample_is_fixed_and_quick_however_large_the_game() {
        assert_eq!(tried("any", "3-15 3-15 3-15")[499], (42, vec![14, 13, 15]));
        assert_eq!(tried("any", &"1000000000000000 ".repeat(12)).len(), 500);
        assert_eq!(tried("exactly 100", &format!("100-101{}", " 0-99".repeat(11))).len(), 500);
    }
}
