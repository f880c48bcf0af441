//! The nim-sum set out in columns, as text and as a picture.

use crate::domain::variant::subtraction::NimSum;
use crate::language::say;
use crate::picture::{Change, NimSumLabels, NimSumPicture, Picture, grouped};
use crate::view::style::Style;
use crate::view::variant::subtraction::moves;

/// Past this many binary digits, the table has no room for sizes and values in decimal too.
const MOST_DIGITS_WITH_DECIMALS: usize = 16;

/// The picture, with its alt text.
pub(crate) fn picture(style: Style, advice: &NimSum) -> (Picture, String) {
    let (verdict, sum) = (moves::verdict(style, advice), advice.balance.nim_sum);
    let alt = say!(style, "alt-nim-sum", sum = format!("{sum:b}"), verdict);
    let best = advice.best.map(|best| Change {
        pile: best.take.pile,
        size: best.leaves,
        value: best.value,
    });
    let labels = NimSumLabels {
        title: say!(style, "picture-nim-sum", sum = grouped(sum)),
        all_even: say!(style, "picture-all-even"),
        odd_column: say!(style, "picture-odd-column"),
        pile_column: say!(style, "column-pile"),
        size_column: say!(style, "column-size"),
        value_column: say!(style, "column-value"),
        sum_row: say!(style, "picture-sum-row"),
        after_row: say!(style, "picture-after-row"),
        verdict,
    };
    let (piles, values) = (advice.position.piles().to_vec(), advice.values.clone());
    (Picture::NimSum(NimSumPicture { piles, values, best: Vec::from_iter(best), labels }), alt)
}

/// `number` in binary, with as many digits as the largest of the piles' values has.
pub(super) fn binary(advice: &NimSum, number: u64) -> String {
    format!("{number:0digits$b}", digits = binary_digits(advice))
}

/// A line for each pile, between a heading and the sum.
pub(super) fn table(style: Style, advice: &NimSum) -> String {
    let sizes = advice.position.piles();
    let width = |text: &str| text.chars().count();
    let widest = |numbers: &[u64], heading: &str| {
        numbers.iter().map(|number| number.to_string().len()).fold(width(heading), usize::max)
    };
    let (pile, size, value) =
        (say!(style, "column-pile"), say!(style, "column-size"), say!(style, "column-value"));
    let sum = say!(style, "row-nim-sum");
    let (pile_width, sum_width) = (width(&pile), width(&sum));
    let (size_width, value_width) = (widest(sizes, &size), widest(&advice.values, &value));
    let decimals = |pile: &str, size: &str, value: &str| match binary_digits(advice) {
        ..=MOST_DIGITS_WITH_DECIMALS => {
            format!("{pile:>pile_width$}  {size:>size_width$}  {value:>value_width$}")
        }
        _ => format!("{pile:>sum_width$}"),
    };
    let heading = decimals(&pile, &size, &value);
    let mut lines = vec![format!("{heading}  {}", say!(style, "column-binary"))];
    for (index, (size, &value)) in sizes.iter().zip(&advice.values).enumerate() {
        let decimals = decimals(&(index + 1).to_string(), &size.to_string(), &value.to_string());
        lines.push(format!("{decimals}  {}", binary(advice, value)));
    }
    let indent = width(&heading);
    lines.push(format!("{sum:>indent$}  {}", binary(advice, advice.balance.nim_sum)));
    lines.join("\n")
}

fn binary_digits(advice: &NimSum) -> usize {
    advice.values.iter().map(|value| format!("{value:b}").len()).fold(1, usize::max)
}
