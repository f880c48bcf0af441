//! The primes that a pile can hold.

use std::sync::LazyLock;

use super::limits::LARGEST_TABULATED_PILE;

/// In ascending order. There are none past the largest pile that can be solved with them.
pub(super) fn up_to(most: u64) -> &'static [u64] {
    static PRIMES: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let is_prime = |number: &u64| !(2..=number.isqrt()).any(|by| number.is_multiple_of(by));
        (2..=LARGEST_TABULATED_PILE).filter(is_prime).collect()
    });
    &PRIMES[..PRIMES.partition_point(|&prime| prime <= most)]
}
