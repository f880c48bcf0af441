//! What autocompletion shows.

use crate::host::Suggestion;
use crate::language::{Language, say};
use crate::name::clipped;
use crate::view::length::length;
use crate::view::records::history;
use crate::view::reply::{Answer, CHOICE_LENGTH};
use crate::view::style::Style;
use crate::view::variant::rules;

pub(crate) fn choices(language: Language, suggestions: &[Suggestion]) -> Answer {
    // Discord draws these labels raw, so nothing in them is escaped.
    let style = Style::plain(language);
    let choice = |suggestion: &Suggestion| {
        let (value, detail) = match suggestion {
            Suggestion::Rules(named) => (
                named.name.as_typed().to_owned(),
                rules::in_brief(style, named.set.rules, &named.set.sizes),
            ),
            Suggestion::Takes(takes) => (takes.to_string(), rules::suggestion(style, *takes)),
            Suggestion::Game(game, seat) => {
                (game.id().to_string(), history::summary(style, game, *seat))
            }
        };
        let label = say!(style, "suggestion", value, detail);
        let counted_twice = length(&label) - label.chars().count();
        (clipped(&label, CHOICE_LENGTH - counted_twice), value)
    };
    Answer::Choices(suggestions.iter().map(choice).collect())
}
