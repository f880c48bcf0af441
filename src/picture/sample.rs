//! Choosing which of very many things to show.

use std::collections::BTreeSet;

/// Indices below `len`: all if there are at most `limit`, else `limit` of them, evenly spread and
/// with both ends.
pub(super) fn evenly(len: usize, limit: usize) -> BTreeSet<usize> {
    if len <= limit {
        return (0..len).collect();
    }
    (0..limit).map(|step| step * (len - 1) / (limit - 1).max(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_sample_has_both_ends() {
        assert_eq!(evenly(0, 5), BTreeSet::new());
        assert_eq!(evenly(3, 5), BTreeSet::from([0, 1, 2]));
        assert_eq!(evenly(101, 5), BTreeSet::from([0, 25, 50, 75, 100]));
    }
}
