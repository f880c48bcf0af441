//! Autocompletion.

use super::scene::{Scene, Stop};
use super::{NamedRules, Outcome, Suggestion};
use crate::command::Suggestions;
use crate::nim::Takes;

/// As many as Discord shows.
const MOST: usize = 25;
const USUAL_TAKES: [&str; 7] = ["half", "any", "1-3", "1-10", "1,3,4", "2-5", "exactly 3"];

impl Scene<'_, '_> {
    pub(super) fn suggest(&mut self, source: Suggestions, typed: &str) -> Result<Outcome, Stop> {
        let typed = typed.trim().to_lowercase();
        let matching = |sets: Vec<NamedRules>| {
            sets.into_iter()
                .filter(|rules| rules.name.key().contains(&typed))
                .map(Suggestion::Rules)
                .collect()
        };
        let mut found: Vec<Suggestion> = match source {
            Suggestions::RuleSets => matching(self.all_rule_sets()?),
            Suggestions::SavedRuleSets => matching(self.saved_rule_sets()?),
            Suggestions::Takes => takes_like(&typed).into_iter().map(Suggestion::Takes).collect(),
            Suggestions::FinishedGames => {
                let games = self.db.finished_games(
                    self.me(),
                    self.request.place.server,
                    true,
                    0,
                    MOST as u64,
                )?;
                let digits = typed.trim_start_matches('#');
                let games =
                    games.into_iter().filter(|game| game.id.to_string().starts_with(digits));
                games
                    .filter_map(|game| {
                        game.seat_of(self.me()).map(|seat| Suggestion::Game(game.into(), seat))
                    })
                    .collect()
            }
        };
        found.truncate(MOST);
        Ok(Outcome::Suggestions(found))
    }
}

/// What was typed, both readings of a lone number, and the usual rules that begin that way.
fn takes_like(typed: &str) -> Vec<Takes> {
    let readings = [typed.to_owned(), format!("up to {typed}"), format!("exactly {typed}")];
    let usual = USUAL_TAKES.into_iter().filter(|usual| usual.starts_with(typed));
    let mut found = Vec::new();
    for takes in
        readings.iter().map(String::as_str).chain(usual).filter_map(|text| text.parse().ok())
    {
        if !found.contains(&takes) {
            found.push(takes);
        }
    }
    found
}
