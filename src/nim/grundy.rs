//! The Grundy value of one pile, and the moves that change it to another.
//!
//! A pile's value is the least number that is not the value of a pile one move away.

use std::sync::Arc;

use super::grundy_table::GrundyTable;
use super::rules::Rules;
use super::takes::Family;

/// The values of every pile size under one rule.
#[derive(Clone)]
pub(super) enum Grundy {
    Half,
    Any,
    Cap(u64),
    Set(Arc<GrundyTable>),
}

impl Grundy {
    pub fn of(rules: Rules) -> Self {
        match rules.takes.family() {
            Family::Half => Self::Half,
            Family::Any => Self::Any,
            Family::Cap(cap) => Self::Cap(cap),
            Family::Set => Self::Set(rules.grundy_table()),
        }
    }

    pub fn value(&self, pile: u64) -> u64 {
        match self {
            Self::Half => half_value(pile),
            Self::Any => pile,
            Self::Cap(cap) => pile % (cap + 1),
            Self::Set(table) => table.row(pile).value(),
        }
    }

    /// The legal counts that leave `pile` with the value `target`, in ascending order.
    ///
    /// The target may be above the pile's present value. Only a set can have several answers.
    pub fn counts_to(&self, pile: u64, target: u64) -> impl Iterator<Item = u64> {
        let (by_formula, by_table) = match self {
            Self::Half => (half_count(pile, target), None),
            Self::Any => (pile.checked_sub(target), None),
            Self::Cap(cap) if target > *cap => (None, None),
            Self::Cap(cap) => (pile.checked_sub(target).map(|excess| excess % (cap + 1)), None),
            Self::Set(table) => (None, Some(table.counts_to(pile, target))),
        };
        by_formula.filter(|&count| count > 0).into_iter().chain(by_table.into_iter().flatten())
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
