//! The sizes that a game's piles may be dealt.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::limits::MAX_PILE;
use super::notation::parse_piles;
use super::parse_error::{Fault, ParseError};
use super::position::Position;

/// A size, or a range of sizes, for each of 1 to [`MAX_PILES`](super::MAX_PILES) piles.
///
/// ```
/// use robonim::nim::Sizes;
///
/// let sizes: Sizes = "[3, 5..9]".parse()?;
/// assert_eq!(sizes.ranges(), [3..=3, 5..=9]);
/// assert_eq!(sizes.to_string(), "3 5-9");
/// # Ok::<(), robonim::nim::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sizes {
    ranges: Box<[RangeInclusive<u64>]>,
}

impl Sizes {
    /// The sizes that each pile may have. No range is empty.
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.ranges
    }

    /// The only deal, if every pile has just one size.
    pub fn exact(&self) -> Option<Position> {
        self.ranges.iter().all(|range| range.start() == range.end()).then(|| self.smallest())
    }

    /// The deal with every pile at its smallest.
    pub fn smallest(&self) -> Position {
        Position::within_limits(self.ranges.iter().map(|range| *range.start()))
    }

    /// The deal with every pile at its largest.
    pub fn largest(&self) -> Position {
        Position::within_limits(self.ranges.iter().map(|range| *range.end()))
    }

    /// A deal in which each pile is drawn uniformly from its range.
    pub(crate) fn deal(&self, rng: &mut impl Rng) -> Position {
        Position::within_limits(self.ranges.iter().map(|range| rng.random_range(range.clone())))
    }

    /// The same number of piles, with `min` and `max` as the ends of every range.
    ///
    /// An end that is not given stays where it was, unless the other has passed it: `10-99` with
    /// a `min` of 200 becomes `200`.
    ///
    /// # Errors
    ///
    /// If `min` is above `max`, or either is above [`MAX_PILE`].
    pub fn bounded(&self, min: Option<u64>, max: Option<u64>) -> Result<Self, ParseError> {
        if let Some(end) = min.max(max).filter(|&end| end > MAX_PILE) {
            return Err(ParseError::new(&end.to_string(), Fault::BoundTooLarge));
        }
        if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
            return Err(ParseError::new("", Fault::MinAboveMax { min, max }));
        }
        let bound = |range: &RangeInclusive<u64>| {
            let low = min.unwrap_or(max.unwrap_or(MAX_PILE).min(*range.start()));
            low..=max.unwrap_or(low.max(*range.end()))
        };
        Ok(Self { ranges: self.ranges.iter().map(bound).collect() })
    }
}

impl FromStr for Sizes {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self { ranges: parse_piles(text)?.into_iter().map(|item| item.range).collect() })
    }
}

impl From<&Position> for Sizes {
    fn from(position: &Position) -> Self {
        Self { ranges: position.piles().iter().map(|&pile| pile..=pile).collect() }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low}-{high}"),
        };
        f.pad(&self.ranges.iter().map(written).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn deals_reach_both_ends_of_a_range_and_no_further() {
        let sizes: Sizes = "2-4 7".parse().unwrap();
        let mut rng = StdRng::seed_from_u64(1);
        let deals: BTreeSet<_> = (0..100).map(|_| sizes.deal(&mut rng).to_string()).collect();
        assert_eq!(Vec::from_iter(deals), ["2 7", "3 7", "4 7"]);
    }
}
