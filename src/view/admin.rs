//! What moderators do. Each change is public, and names who made it.

use super::reply::{Attachment, File, Message};
use super::{Style, board, records, words};
use crate::game::{Ending, Game};
use crate::name::Name;
use crate::rating::Scope;
use crate::store::Entry;

pub(crate) fn voided(style: Style, by: &Name, game: &Game) -> Message {
    // A coached game's opponent is its owner's business.
    let people = words::people(style, game);
    let verdict = board::verdict(style, game, Ending::Voided);
    Message::public(format!("{} voided the game played by {}.\n{verdict}", style.name(by), people))
}

pub(crate) fn removed(style: Style, by: &Name, player: &Name, scope: Scope) -> Message {
    Message::public(format!(
        "{} removed {} from this season's {scope} leaderboard.",
        style.name(by),
        style.name(player)
    ))
}

pub(crate) fn season_closed(
    style: Style,
    by: &Name,
    scope: Scope,
    season: u64,
    podium: &[Entry],
) -> Message {
    let mut lines = vec![style.bold(&format!(
        "{} closed season {season} of this {scope}'s leaderboard.",
        style.name(by)
    ))];
    lines.extend(podium.iter().map(|entry| {
        let medal = ["🥇", "🥈", "🥉"].get(entry.rank as usize - 1).unwrap_or(&"");
        format!("{} {medal}", records::row(style, entry))
    }));
    let look_back = style.code(&format!("/nim leaderboard scope:{scope} season:{season}"));
    lines.push(format!(
        "Season {} begins now, with everyone level. {look_back} keeps the old board.",
        season + 1
    ));
    Message::public(lines.join("\n"))
}

pub(crate) fn standings(scope: Scope, season: u64, entries: &[Entry]) -> Message {
    let description = format!(
        "The standings of this {scope}, season {season}: {}.",
        words::counted(entries.len() as u64, "player")
    );
    let bytes = csv(entries).expect("writing to memory does not fail");
    let file = File {
        name: format!("standings-{scope}-season-{season}.csv"),
        bytes,
        description: description.clone(),
    };
    Message { attachment: Some(Attachment::File(file)), ..Message::private(description) }
}

fn csv(entries: &[Entry]) -> csv::Result<Vec<u8>> {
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
    for Entry { rank, person, standing } in entries {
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
