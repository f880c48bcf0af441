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
        let label = format!("{value}: {detail}");
        // An emoji counts twice where Discord measures in UTF-16.
        let doubled = label.chars().filter(|c| c.len_utf16() > 1).count();
        (clipped(&label, CHOICE_CHARS - doubled), value)
    };
    Answer::Choices(suggestions.iter().map(choice).collect())
}
