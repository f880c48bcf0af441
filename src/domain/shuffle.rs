//! Drawing a game that nobody can know by heart, but that can be worked out in the head.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::nim::{Last, Rules, Sizes, Stuck, Takes};

const LARGEST_TAKE: u64 = 9;
const TAKES_IN_A_SET: RangeInclusive<usize> = 3..=4;
/// Each lasts about ten moves.
const SIZES: [&str; 3] = ["30-42", "15-22 15-22", "9-14 9-14 9-14"];

/// All that can be drawn. Dailies are picked by their place here, so the order never changes.
pub(super) static ALL_RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let members = |set: u64| (1..=LARGEST_TAKE).filter(move |count| set >> (count - 1) & 1 == 1);
    let sets = (0..1 << LARGEST_TAKE).filter_map(|set| take_set(members(set).collect()));
    let under_each_ending =
        |takes| [Last::Loses, Last::Wins].map(|last| Rules::new(takes, last, Stuck::LastMove));
    sets.flat_map(under_each_ending).collect()
});

/// Three or four takes, and either ending.
pub(super) fn rules(rng: &mut impl Rng) -> Rules {
    let last = if rng.random() { Last::Wins } else { Last::Loses };
    loop {
        let how_many = rng.random_range(TAKES_IN_A_SET);
        if let Some(takes) = take_set((1..=LARGEST_TAKE).sample(rng, how_many)) {
            return Rules::new(takes, last, Stuck::LastMove);
        }
    }
}

/// `None` unless these counts make a good game.
fn take_set(mut counts: Vec<u64>) -> Option<Takes> {
    counts.sort_unstable();
    // Without a small take a game is over too soon, and without neighbours few moves matter.
    let is_good = TAKES_IN_A_SET.contains(&counts.len())
        && counts[0] <= 2
        && counts.array_windows().any(|[count, next]| count + 1 == *next);
    is_good.then(|| format!("{counts:?}").parse().expect("a list of small counts"))
}

pub(super) fn sizes(rng: &mut impl Rng) -> Sizes {
    SIZES[rng.random_range(0..SIZES.len())].parse().expect("sizes in their own notation")
}
