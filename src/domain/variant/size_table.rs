//! A game's answers for every small size, in which to look for its pattern.

use super::rules::Variant;
use super::state::State;
use crate::nim::{
    Kayles, LARGEST_TABULATED_PILE, Outcome, Period, Position, Taking, Unplayable, Wythoff,
};

/// What is known of each size up to `largest`.
#[derive(Clone, Debug)]
pub(crate) struct SizeTable {
    pub rules: Variant,
    pub largest: u64,
    pub entries: Entries,
}

/// Wythoff's game has no single pile, so its table is of pairs.
#[derive(Clone, Debug)]
pub(crate) enum Entries {
    Piles { rows: Vec<SizeRow>, period: Option<Period> },
    LostPairs(Vec<[u64; 2]>),
}

/// One pile on its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SizeRow {
    pub size: u64,
    /// `None` in Fibonacci Nim, where it depends on the move before.
    pub value: Option<u64>,
    /// For the player to move.
    pub outcome: Outcome,
}

impl SizeTable {
    /// Ten lines of ten.
    pub const USUAL_LARGEST: u64 = 99;
    pub const LIMIT: u64 = LARGEST_TABULATED_PILE;

    /// `largest` is at most [`Self::LIMIT`].
    pub fn new(rules: Variant, largest: u64) -> Result<Self, Unplayable> {
        let entries = if rules.takes == Taking::Wythoff {
            let pairs = (0..=largest).filter_map(|gap| Wythoff::lost_pair(gap, rules.last));
            let mut pairs: Vec<[u64; 2]> = pairs.filter(|pair| pair[1] <= largest).collect();
            pairs.sort_unstable();
            Entries::LostPairs(pairs)
        } else {
            let pile = |size| rules.start(Position::new(&[size]).expect("a size within the limit"));
            // First, so that a search of the largest pile serves all the rest.
            let period = period(&pile(largest)?);
            let rows = (0..=largest).map(|size| pile(size).map(|state| row(&state)));
            Entries::Piles { rows: rows.collect::<Result<_, _>>()?, period }
        };
        Ok(Self { rules, largest, entries })
    }

    /// The beginning of this table.
    pub fn up_to(&self, largest: u64) -> Self {
        let mut entries = self.entries.clone();
        match &mut entries {
            Entries::Piles { rows, .. } => rows.retain(|row| row.size <= largest),
            Entries::LostPairs(pairs) => pairs.retain(|pair| pair[1] <= largest),
        }
        Self { rules: self.rules, largest: largest.min(self.largest), entries }
    }
}

fn row(state: &State) -> SizeRow {
    let size = state.position().total();
    let value = match state {
        State::Subtraction(piles) => Some(piles.solver().value(size)),
        State::Kayles(_) => Some(Kayles::value(size)),
        State::Fibonacci(_) | State::Wythoff(_) => None,
    };
    SizeRow { size, value, outcome: state.outcome() }
}

fn period(state: &State) -> Option<Period> {
    match state {
        State::Subtraction(piles) => piles.solver().period(),
        State::Kayles(_) => Some(Kayles::PERIOD),
        State::Fibonacci(_) | State::Wythoff(_) => None,
    }
}
