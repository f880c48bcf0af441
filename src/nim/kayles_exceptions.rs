//! The positions of Kayles whose outcome is reversed when the last marble loses.
//!
//! The list is from Sibert and Conway, "Mathematical Kayles" (1992).

use self::Rows::{Any, Even, Odd, One};

/// How many rows have one of some lengths.
#[derive(Clone, Copy)]
enum Rows {
    Any,
    Even,
    Odd,
    One,
}

/// A position fits a pattern if it has such rows and no others.
const PATTERNS: [&[(Rows, &[u64])]; 7] = [
    &[(Even, &[5]), (Any, &[1, 4])],
    &[(Odd, &[5]), (Odd, &[1, 4])],
    &[(Even, &[9, 12, 17]), (Any, &[1, 4, 20])],
    &[(Odd, &[9]), (Even, &[1, 4])],
    &[(One, &[12]), (Even, &[1, 4])],
    &[(One, &[25]), (Even, &[9, 12, 17]), (Odd, &[1, 4, 20])],
    &[(One, &[25]), (Odd, &[9]), (Odd, &[1, 4])],
];

pub(super) fn is_exception(rows: impl Iterator<Item = u64> + Clone) -> bool {
    let rows = rows.filter(|&row| row > 0);
    PATTERNS.iter().any(|pattern| {
        let is_named = |row: u64| pattern.iter().any(|(_, lengths)| lengths.contains(&row));
        let is_met = |&(wanted, lengths): &(Rows, &[u64])| {
            let count = rows.clone().filter(|row| lengths.contains(row)).count();
            match wanted {
                Any => true,
                Even => count % 2 == 0,
                Odd => count % 2 == 1,
                One => count == 1,
            }
        };
        rows.clone().all(is_named) && pattern.iter().all(is_met)
    })
}
