//! The standings as a file for a spreadsheet. Programs read it too, so it is never translated.

use crate::domain::LeaderboardEntry;

pub(super) fn standings(entries: &[LeaderboardEntry]) -> csv::Result<Vec<u8>> {
    // Without the byte order mark, Excel reads UTF-8 as something else.
    let mut bytes = Vec::from("\u{FEFF}");
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Quoted, a name with a semicolon stays in one cell where that is the separator.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(&mut bytes);
    writer.write_record([
        "rank",
        "name",
        "rating",
        "provisional",
        "wins",
        "losses",
        "draws",
        "rated_games",
        "user_id",
    ])?;
    for LeaderboardEntry { rank, person, standing } in entries {
        let (rating, record) = (standing.rating(), standing.record);
        writer.write_record([
            rank.to_string(),
            as_text(person.name.as_typed()),
            rating.points.to_string(),
            if rating.established { "no" } else { "yes" }.into(),
            record.wins.to_string(),
            record.losses.to_string(),
            record.draws.to_string(),
            standing.rated_games.to_string(),
            as_text(&person.id.to_string()),
        ])?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// Keeps a spreadsheet from running a cell as a formula, or rounding it as a number or a date.
fn as_text(cell: &str) -> String {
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
