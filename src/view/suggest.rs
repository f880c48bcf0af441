//! What autocompletion shows.

use crate::command::label::is_longer_than_a_name;
use crate::host::Suggestion;
use crate::language::{Language, say};
use crate::view::length::{cut_to_length, length};
use crate::view::players;
use crate::view::records::history;
use crate::view::reply::{Answer, CHOICE_LENGTH};
use crate::view::style::Style;
use crate::view::tasks::lessons;
use crate::view::variant::{rules, takes};

pub(crate) fn choices(language: Language, suggestions: &[Suggestion]) -> Answer {
    let games = suggestions.iter().filter_map(|suggestion| match suggestion {
        Suggestion::Game(game, _) => Some(&**game),
        _ => None,
    });
    let company = players::company(games, []);
    // Discord draws these labels raw, so nothing in them is escaped.
    let style = Style::plain(language).among(&company);
    let choice = |suggestion: &Suggestion| {
        let (value, detail) = match suggestion {
            Suggestion::Zone(zone) => return (zone.to_string(), zone.to_string()),
            Suggestion::Assignment(title) => {
                return (title.as_typed().to_owned(), title.as_typed().to_owned());
            }
            Suggestion::Lesson(first) => {
                (first.number().to_string(), lessons::title(style, *first))
            }
            Suggestion::Rules(named) => {
                (named.name.as_typed().to_owned(), rules::in_brief(style, &named.set.recipe))
            }
            Suggestion::Takes(takes) => (takes.to_string(), takes::suggestion(style, *takes)),
            Suggestion::Game(game, seat) => {
                (game.id().to_string(), history::summary(style, game, *seat))
            }
        };
        let shown = match suggestion {
            Suggestion::Rules(named) => style.name(&named.name),
            _ => value.clone(),
        };
        let mut label = say!(style, "suggestion", value = shown, detail);
        // Its length is what tells a label that is sent back from a name with a colon in it.
        while matches!(suggestion, Suggestion::Rules(_)) && !is_longer_than_a_name(&label) {
            label.push('.');
        }
        if length(&label) > CHOICE_LENGTH {
            label = format!("{}…", cut_to_length(&label, CHOICE_LENGTH - 1));
        }
        (label, value)
    };
    // A long set of takes is no value that Discord would accept.
    Answer::Choices(
        suggestions
            .iter()
            .map(choice)
            .filter(|(_, value)| length(value) <= CHOICE_LENGTH)
            .collect(),
    )
}
