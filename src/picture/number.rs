//! Numbers written to be taken in at a glance.

/// Every digit, grouped in threes from 10,000 up.
pub(crate) fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if digits.len() > 4 {
        for place in (1..=digits.len() - 3).rev().step_by(3) {
            digits.insert(place, ',');
        }
    }
    digits
}

/// A round number, short enough for an axis: `2500`, `25k`, `2.5M`, `2.5×10¹²`.
pub(super) fn compact(number: u64) -> String {
    let in_units_of = |exponent: u32| number as f64 / 10_u64.pow(exponent) as f64;
    match number.checked_ilog10().unwrap_or(0) {
        0..4 => number.to_string(),
        4..6 => format!("{}k", in_units_of(3)),
        6..9 => format!("{}M", in_units_of(6)),
        exponent if number == 10_u64.pow(exponent) => power(10, exponent),
        exponent => format!("{}×{}", in_units_of(exponent), power(10, exponent)),
    }
}

/// A power with its exponent raised: `2⁴⁹`.
pub(super) fn power(base: u32, exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raised: String =
        exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    format!("{base}{raised}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_grouped() {
        let written = [0, 9999, 10_000, 100_000, 1_234_567].map(grouped);
        assert_eq!(written, ["0", "9999", "10,000", "100,000", "1,234,567"]);
    }

    #[test]
    fn round_numbers_are_shortened() {
        let written = [0, 2500, 25_000, 2_500_000, 2_000_000_000, 10_u64.pow(15)].map(compact);
        assert_eq!(written, ["0", "2500", "25k", "2.5M", "2×10⁹", "10¹⁵"]);
    }
}
