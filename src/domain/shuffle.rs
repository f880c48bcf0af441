//! Drawing a game that nobody can know by heart, but that can be worked out in the head.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::nim::{Last, Rules, Sizes, Stuck, Takes};

const LARGEST_TAKE: u64 = 9;
/// Each lasts about ten moves.
const SIZES: [&str; 3] = ["30-42", "15-22 15-22", "9-14 9-14 9-14"];

/// Three or four takes, and either ending.
pub(super) fn rules(rng: &mut impl Rng) -> Rules {
    let last = if rng.random() { Last::Wins } else { Last::Loses };
    loop {
        let how_many = rng.random_range(3..=4);
        let mut counts = (1..=LARGEST_TAKE).sample(rng, how_many);
        counts.sort_unstable();
        // Without a small take a game is over too soon, and without neighbours few moves matter.
        if counts[0] <= 2 && counts.array_windows().any(|[count, next]| count + 1 == *next) {
            let takes: Takes = format!("{counts:?}").parse().expect("a list of small counts");
            return Rules::new(takes, last, Stuck::LastMove);
        }
    }
}

pub(super) fn sizes(rng: &mut impl Rng) -> Sizes {
    SIZES[rng.random_range(0..SIZES.len())].parse().expect("sizes in their own notation")
}
