//! The standings as a file for a spreadsheet.

use crate::domain::LeaderboardEntry;
use crate::view::spreadsheet::{self, as_text};

const HEADER: &str = "rank,name,rating,provisional,wins,losses,draws,rated_games,user_id";

pub(super) fn standings(entries: &[LeaderboardEntry]) -> Vec<u8> {
    let rows = entries.iter().map(|LeaderboardEntry { rank, person, standing }| {
        let (rating, record) = (standing.rating(), standing.record);
        [
            rank.to_string(),
            as_text(person.name.as_typed()),
            rating.points.to_string(),
            if rating.established { "no" } else { "yes" }.into(),
            record.wins.to_string(),
            record.losses.to_string(),
            record.draws.to_string(),
            standing.rated_games.to_string(),
            as_text(&person.id.to_string()),
        ]
    });
    spreadsheet::csv(HEADER.split(','), rows)
}
