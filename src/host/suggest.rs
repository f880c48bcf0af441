//! Autocompletion.

use super::context::{Actor, Context};
use super::games::find;
use super::handler::Decision;
use super::outcome::{CommandOutcome, Suggestion};
use super::rules::lookup;
use super::rules::outcome::NamedRules;
use crate::command::Suggestions;
use crate::nim::Takes;

/// As many as Discord shows.
const MOST: usize = 25;
const USUAL_TAKES: [&str; 7] = ["half", "any", "1-3", "1-10", "1,3,4", "2-5", "exactly 3"];

pub(super) fn suggest(
    cx: &Context<'_>,
    actor: &Actor,
    source: Suggestions,
    typed: &str,
) -> Decision {
    let typed = typed.trim().to_lowercase();
    let matching = |sets: Vec<NamedRules>| {
        let sets = sets.into_iter().filter(|rules| rules.name.key().contains(&typed));
        sets.map(Suggestion::Rules).collect()
    };
    let mut found: Vec<Suggestion> = match source {
        Suggestions::RuleSets => matching(lookup::all(cx, actor)?),
        Suggestions::SavedRuleSets => matching(lookup::saved(cx, actor)?),
        Suggestions::Takes => takes_like(&typed).into_iter().map(Suggestion::Takes).collect(),
        Suggestions::FinishedGames => {
            let digits = typed.trim_start_matches('#');
            (find::finished(cx, actor, MOST as u64)?.into_iter())
                .filter(|game| game.id().to_string().starts_with(digits))
                .filter_map(|game| {
                    game.seat_of(actor.id()).map(|seat| Suggestion::Game(game.into(), seat))
                })
                .collect()
        }
    };
    found.truncate(MOST);
    Ok(CommandOutcome::Suggestions(found))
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
