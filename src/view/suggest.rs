//! What autocompletion shows. Discord draws these labels raw, so nothing in them is escaped.

use super::reply::{Answer, CHOICE_CHARS};
use super::{Style, records, words};
use crate::host::Suggestion;
use crate::name::clipped;

pub(crate) fn choices(suggestions: &[Suggestion]) -> Answer {
    let choice = |suggestion: &Suggestion| {
        let (value, detail) = match suggestion {
            Suggestion::Rules(rules) => (
                rules.name.as_typed().to_owned(),
                words::rules_in_brief(rules.set.rules, &rules.set.sizes),
            ),
            Suggestion::Takes(takes) => {
                (takes.to_string(), format!("take {}", words::rule(*takes, false)))
            }
            Suggestion::Game(game, seat) => {
                (game.id.to_string(), records::summary(Style::Plain, game, *seat))
            }
        };
        (clipped(&format!("{value}: {detail}"), CHOICE_CHARS), value)
    };
    Answer::Choices(suggestions.iter().map(choice).collect())
}
