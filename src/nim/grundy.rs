//! The Grundy value of one pile, and the moves that change it to another.
//!
//! A pile's value is the least number that is not the value of a pile one move away.

use std::sync::Arc;

use super::grundy_table::GrundyTable;
use super::period::Period;
use super::rules::Rules;
use super::takes::Family;

/// The values of every pile size under one rule.
#[derive(Clone)]
pub(super) enum Grundy {
    Half,
    Any,
    Cap(u64),
    /// No power of two is a multiple of 3, so the values are those of a cap of 2.
    Powers,
    Table(Arc<GrundyTable>),
}

impl Grundy {
    pub fn of(rules: Rules) -> Self {
        match rules.takes.family() {
            Family::Half => Self::Half,
            Family::Any => Self::Any,
            Family::Cap(cap) => Self::Cap(cap),
            Family::Powers => Self::Powers,
            Family::Set | Family::Squares | Family::Primes => Self::Table(rules.grundy_table()),
        }
    }

    pub fn value(&self, pile: u64) -> u64 {
        match self {
            Self::Half => half_value(pile),
            Self::Any => pile,
            Self::Cap(cap) => pile % (cap + 1),
            Self::Powers => pile % 3,
            Self::Table(table) => table.row(pile).value(),
        }
    }

    pub fn period(&self) -> Option<Period> {
        match self {
            Self::Half | Self::Any => None,
            Self::Cap(cap) => Some(Period { start: 0, length: cap + 1 }),
            Self::Powers => Some(Period { start: 0, length: 3 }),
            Self::Table(table) => table.period(),
        }
    }

    /// The legal counts that leave `pile` with the value `target`, in ascending order.
    ///
    /// The target may be above the pile's present value.
    pub fn counts_to(&self, pile: u64, target: u64) -> Vec<u64> {
        let only = match self {
            Self::Half => half_count(pile, target),
            Self::Any => pile.checked_sub(target),
            Self::Cap(cap) if target > *cap => None,
            Self::Cap(cap) => pile.checked_sub(target).map(|excess| excess % (cap + 1)),
            Self::Powers => {
                let powers = (0..u64::BITS).map(|exponent| 1 << exponent);
                let legal = powers.take_while(|&count| count <= pile);
                return legal.filter(|count| self.value(pile - count) == target).collect();
            }
            Self::Table(table) => return table.counts_to(pile, target),
        };
        Vec::from_iter(only.filter(|&count| count > 0))
    }
}

/// A pile of 2m + 1 has the value of m, so the trailing ones of a size do not matter. What is
/// left is even, and is worth half its size, apart from the irregular start.
fn half_value(pile: u64) -> u64 {
    match pile.unbounded_shr(pile.trailing_ones()) {
        0 => u64::from(pile > 0),
        2 => 0,
        even => even / 2,
    }
}

/// The sizes of one value form a chain m, 2m + 1, 4m + 3, …, and a move can reach only the first
/// link that is at least half the pile.
fn half_count(pile: u64, target: u64) -> Option<u64> {
    let mut left = match target {
        0 if pile == 1 => 0,
        0 => 2,
        1 => 1,
        _ => 2 * target,
    };
    while pile > 1 && 2 * left < pile {
        left = 2 * left + 1;
    }
    pile.checked_sub(left)
}
