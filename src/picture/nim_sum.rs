//! The nim-sum worked out: each pile's value in binary, added column by column without carrying.

/// A position's reasoning.
#[derive(Debug, Clone)]
pub(crate) struct NimSumPicture {
    pub piles: Vec<u64>,
    /// Each pile's Grundy value.
    pub values: Vec<u64>,
    /// What the best move leaves, if there is one. A move that splits a pile leaves two of it.
    pub best: Vec<Change>,
    pub labels: NimSumLabels,
}

/// What a move leaves of one pile.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Change {
    /// Counted from 0.
    pub pile: usize,
    pub size: u64,
    pub value: u64,
}

/// The words on a [`NimSumPicture`].
#[derive(Debug, Clone, Default)]
pub(crate) struct NimSumLabels {
    pub title: String,
    /// The key when the sum is 0.
    pub all_even: String,
    /// The key otherwise.
    pub odd_column: String,
    pub pile_column: String,
    pub size_column: String,
    pub value_column: String,
    pub sum_row: String,
    pub after_row: String,
    /// One short line of conclusion.
    pub verdict: String,
}
