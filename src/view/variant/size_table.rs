//! A table of sizes, to read or for a spreadsheet.

use crate::domain::{Entries, SizeRow, SizeTable};
use crate::language::say;
use crate::nim::{Last, MAX_PILE, Outcome, Period, Taking};
use crate::view::style::Style;
use crate::view::variant::{piles, rules};

const VALUES_IN_A_LINE: usize = 10;

pub(crate) fn text(style: Style, table: &SizeTable) -> String {
    let largest = table.largest;
    let lines = match &table.entries {
        Entries::LostPairs(pairs) => vec![
            rules::in_words(style, table.rules, 2),
            say!(style, "table-of-pairs", largest),
            say!(
                style,
                "table-lost-pairs",
                pairs = list(style, pairs.iter().copied().map(piles::pair))
            ),
            style.aside(&say!(style, "table-how-to-use-pairs")),
        ],
        Entries::Piles { rows, period } => {
            let mut lines = vec![
                rules::in_words(style, table.rules, 1),
                say!(style, "table-of-piles", largest),
            ];
            lines.extend(outcomes(style, rows));
            match rows.iter().map(|row| row.value).collect::<Option<Vec<u64>>>() {
                Some(values) => lines.extend([
                    say!(style, "table-values"),
                    style.columns(&grid(&values)),
                    repetition(style, table.rules.takes, *period),
                    style.aside(&how_to_use_values(style, table.rules.last)),
                ]),
                None => lines.push(style.aside(&say!(style, "table-how-to-use-openings"))),
            }
            lines
        }
    };
    lines.join("\n")
}

/// Programs read it too, so it is never translated. No cell needs quoting.
pub(crate) fn csv(table: &SizeTable) -> String {
    let line = |&SizeRow { size, value, outcome }| {
        format!("{size},{},{outcome}\n", value.map(|it| it.to_string()).unwrap_or_default())
    };
    let (header, lines): (&str, String) = match &table.entries {
        Entries::Piles { rows, .. } => ("size,grundy,outcome", rows.iter().map(line).collect()),
        Entries::LostPairs(pairs) => {
            let lines: Vec<String> = pairs.iter().map(|[a, b]| format!("{a},{b}\n")).collect();
            ("smaller,larger", lines.concat())
        }
    };
    format!("{header}\n{lines}")
}

fn outcomes(style: Style, rows: &[SizeRow]) -> Vec<String> {
    let sizes = |outcome| {
        list(
            style,
            rows.iter().filter(|row| row.outcome == outcome).map(|row| row.size.to_string()),
        )
    };
    let mut lines = vec![say!(style, "table-lost-sizes", sizes = sizes(Outcome::Loss))];
    if rows.iter().any(|row| row.outcome == Outcome::Draw) {
        lines.push(say!(style, "table-drawn-sizes", sizes = sizes(Outcome::Draw)));
    }
    lines
}

fn how_to_use_values(style: Style, last: Last) -> String {
    let usual = say!(style, "table-how-to-use-values");
    match last {
        Last::Wins => usual,
        Last::Loses => format!("{usual} {}", say!(style, "table-values-when-last-loses")),
    }
}

fn list(style: Style, items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| list + ", " + &item).unwrap_or_else(|| say!(style, "table-none"))
}

/// Each line begins with the size that its first value belongs to.
fn grid(values: &[u64]) -> String {
    let digits = |number: u64| number.to_string().len();
    let (margin, width) =
        (digits(values.len() as u64 - 1), digits(values.iter().copied().max().unwrap_or(0)));
    let lines = values.chunks(VALUES_IN_A_LINE).enumerate().map(|(number, line)| {
        let cells: Vec<String> = line.iter().map(|value| format!("{value:width$}")).collect();
        format!("{:margin$} | {}", number * VALUES_IN_A_LINE, cells.join(" "))
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn repetition(style: Style, takes: Taking, period: Option<Period>) -> String {
    match (period, takes) {
        (Some(Period { start, length }), _) => say!(style, "table-period", length, start),
        (None, Taking::Subtraction(takes)) if takes.largest_pile() < MAX_PILE => {
            say!(style, "table-no-period-found", largest = takes.largest_pile())
        }
        (None, _) => say!(style, "table-no-period"),
    }
}
