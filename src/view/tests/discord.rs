//! Discord's limits, written out here so that they owe nothing to the views' own constants.

use std::collections::HashSet;

use crate::host::{Announcement, Board, CommandOutcome};
use crate::language::Language;
use crate::view::reply::{Answer, Attachment, ControlRow, Message, Reply};
use crate::view::style::Style;
use crate::view::{announcement, render};

fn with_longest_ids<T>(say: impl FnOnce(Style) -> T) -> T {
    let longest_ids = ["nim", "nim-class", "nim-admin"].map(|name| (name.to_owned(), u64::MAX));
    say(Style::discord(Language::English).with_commands(&longest_ids))
}

/// As [`shown`], for a post.
pub(crate) fn posted(post: &Announcement) -> Message {
    let message = with_longest_ids(|style| announcement(style, post));
    check_message(&message);
    message
}

/// The reply as Discord would get it. Panics if Discord would refuse any part.
pub(crate) fn shown(outcome: &CommandOutcome, news: &[Board]) -> Reply {
    let reply = with_longest_ids(|style| render(style, outcome, news));
    messages(&reply).for_each(check_message);
    match &reply.answer {
        Answer::Form(form) => {
            fits(&form.title, 45);
            for field in form.pile.iter().chain([&form.count]) {
                fits(&field.label, 45);
                fits(&field.hint, 100);
            }
        }
        Answer::Choices(choices) => {
            assert!(choices.len() <= 25);
            choices.iter().flat_map(|(label, value)| [label, value]).for_each(|t| fits(t, 100));
        }
        Answer::New(_) | Answer::Update(_) => {}
    }
    reply
}

/// The answer, then its follow-ups.
pub(crate) fn messages(reply: &Reply) -> impl Iterator<Item = &Message> {
    let first = match &reply.answer {
        Answer::New(message) | Answer::Update(message) => Some(message),
        Answer::Form(form) => Some(&form.instead),
        Answer::Choices(_) => None,
    };
    first.into_iter().chain(&reply.follow_ups)
}

pub(super) fn check_message(message: &Message) {
    fits(&message.text, 2000);
    for sentence in message.text.replace("**", "").replace(". ", "\n").lines() {
        let is_lower_case =
            ["the crowd", "a former player"].iter().any(|it| sentence.starts_with(it));
        assert!(!is_lower_case, "{sentence:?} needs `players::subject`");
    }
    assert!(message.pings.len() <= 100);
    assert!(message.rows.len() <= 5, "{:?}", message.rows);
    let mut ids = HashSet::new();
    for row in &message.rows {
        let most = match row {
            ControlRow::Buttons(_) => 5,
            ControlRow::Menu { placeholder, .. } => {
                fits(placeholder, 150);
                25
            }
        };
        assert!((1..=most).contains(&row.controls().len()), "{row:?}");
        for control in row.controls() {
            let id = control.button.to_string();
            fits(&control.label, 80);
            control.detail.iter().for_each(|detail| fits(detail, 100));
            fits(&id, 100);
            assert!(ids.insert(id), "{control:?} is there twice");
        }
    }
    match &message.attachment {
        Some(Attachment::Picture(_, alt)) => fits(alt, 1024),
        Some(Attachment::File(file)) => fits(&file.description, 1024),
        None => {}
    }
}

fn fits(text: &str, most: usize) {
    let length = text.encode_utf16().count();
    assert!((1..=most).contains(&length), "{length} characters, not 1 to {most}:\n{text}");
}
