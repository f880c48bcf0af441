//! The pictures that explain a best move.

use crate::picture::{Change, NimSumLabels, NimSumPicture, Picture, grouped};

pub(super) fn nim_sum(piles: Vec<u64>, values: Vec<u64>) -> Picture {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let best = values.iter().position(|value| value ^ sum < *value).map(|pile| {
        let value = values[pile] ^ sum;
        Change { pile, size: value, value }
    });
    let labels = NimSumLabels {
        title: format!("Nim-sum {}", grouped(sum)),
        all_even: "every column even".into(),
        odd_column: "odd column".into(),
        pile_column: "pile".into(),
        size_column: "size".into(),
        value_column: "value".into(),
        sum_row: "sum".into(),
        after_row: "after".into(),
        verdict: best.map_or("No winning move".into(), |Change { pile, size, .. }| {
            format!("Best move: take {} from pile {}", piles[pile] - size, pile + 1)
        }),
    };
    Picture::NimSum(NimSumPicture { piles, values, best: Vec::from_iter(best), labels })
}
