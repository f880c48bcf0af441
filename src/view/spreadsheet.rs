//! CSV that a spreadsheet opens rightly. Programs read it too, so it is never translated.

/// Every row is as long as the `header`.
pub(super) fn csv(
    header: impl IntoIterator<Item: AsRef<[u8]>>,
    rows: impl IntoIterator<Item: IntoIterator<Item = String>>,
) -> Vec<u8> {
    const CANNOT_FAIL: &str = "rows of one length, written to memory";
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Quoted, a name with a semicolon stays in one cell where that is the separator.
        .quote_style(csv::QuoteStyle::NonNumeric)
        // Without the byte order mark, Excel reads UTF-8 as something else.
        .from_writer(Vec::from("\u{FEFF}"));
    writer.write_record(header).expect(CANNOT_FAIL);
    for row in rows {
        writer.write_record(row).expect(CANNOT_FAIL);
    }
    writer.into_inner().expect(CANNOT_FAIL)
}

/// Keeps a spreadsheet from running a cell as a formula, or rounding it as a number or a date.
pub(super) fn as_text(cell: &str) -> String {
    const PARTS_OF_NUMBERS: &str = "e am pm sept january february march april may june july \
        august september october november december";
    let belongs_in_a_number = |word: &str| {
        PARTS_OF_NUMBERS.split(' ').any(|part| part == word || part.get(..3) == Some(word))
    };
    let lower = cell.to_lowercase();
    let words = lower.split(|c: char| c.is_ascii_digit() || " .,:/-+%$€£()".contains(c));
    let is_number = cell.contains(|c: char| c.is_ascii_digit())
        && words.filter(|word| !word.is_empty()).all(belongs_in_a_number);
    let is_formula = cell.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠']);
    let is_truth = ["true", "false"].contains(&lower.as_str());
    if is_formula || is_number || is_truth { format!("'{cell}") } else { cell.to_owned() }
}
