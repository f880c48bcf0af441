//! Autocompletion.

use super::class::teaching;
use super::context::{Actor, Context};
use super::games::find;
use super::handler::Decision;
use super::outcome::{CommandOutcome, Suggestion};
use super::rules::lookup;
use super::rules::outcome::NamedRules;
use crate::calendar::Zone;
use crate::command::label::unlabelled;
use crate::command::{Suggestions, lessons_like};
use crate::glyphs;
use crate::name::one_line;
use crate::nim::Taking;

/// As many as Discord shows.
const MOST: usize = 25;
const USUAL_TAKES: &str =
    "half;any;1-3;1-10;1,3,4;2-5;exactly 3;squares;primes;powers;fibonacci;wythoff;kayles";

pub(super) fn suggest(
    cx: &Context<'_>,
    actor: &Actor,
    source: Suggestions,
    typed: &str,
) -> Decision {
    let typed = one_line(typed).trim().to_lowercase();
    let mut found: Vec<Suggestion> = match source {
        Suggestions::RuleSets => named_like(lookup::all(cx, actor)?, &typed),
        Suggestions::SavedRuleSets => named_like(lookup::saved(cx, actor)?, &typed),
        Suggestions::Takes => {
            takes_like(unlabelled(&typed)).into_iter().map(Suggestion::Takes).collect()
        }
        Suggestions::Lessons => lessons_like(&typed).into_iter().map(Suggestion::Lesson).collect(),
        Suggestions::Assignments => {
            let typed = glyphs::visible(&typed);
            let titles = teaching::all_here(cx)?.into_iter().map(|assignment| assignment.title);
            titles.filter(|it| it.key().contains(&typed)).map(Suggestion::Assignment).collect()
        }
        Suggestions::Zones => Zone::like(&typed).map(Suggestion::Zone).collect(),
        Suggestions::FinishedGames => {
            let digits = unlabelled(&typed).trim_start_matches('#');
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

/// The sets whose names hold what was typed, or else the one whose label it is, whole or in part.
fn named_like(mut sets: Vec<NamedRules>, typed: &str) -> Vec<Suggestion> {
    let holds_it = |rules: &NamedRules| rules.name.key().contains(typed);
    match typed.rsplit_once(':').filter(|_| !sets.iter().any(holds_it)) {
        Some((name, _)) => sets.retain(|rules| rules.name.key() == name),
        None => sets.retain(holds_it),
    }
    sets.into_iter().map(Suggestion::Rules).collect()
}

/// What was typed, both readings of a lone number, and the usual rules that begin that way.
fn takes_like(typed: &str) -> Vec<Taking> {
    let readings = [typed.to_owned(), format!("up to {typed}"), format!("exactly {typed}")];
    let usual = USUAL_TAKES.split(';').filter(|usual| usual.starts_with(typed));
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
