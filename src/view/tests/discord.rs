//! Discord's limits, written out here so that they owe nothing to the views' own constants.

use std::collections::HashSet;

use crate::host::{Board, Outcome};
use crate::view::{Answer, Attachment, Message, Reply, Row, Style, render};

/// The reply as Discord would get it. Panics if Discord would refuse any part.
pub(crate) fn shown(outcome: &Outcome, news: &[Board]) -> Reply {
    let reply = render(Style::Discord, outcome, news);
    messages(&reply).for_each(check_message);
    match &reply.answer {
        Answer::Form(form) => {
            form.pile_hint.iter().chain([&form.count_hint]).for_each(|hint| fits(hint, 100));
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

fn check_message(message: &Message) {
    fits(&message.text, 2000);
    assert!(message.rows.len() <= 5, "{:?}", message.rows);
    let mut ids = HashSet::new();
    for row in &message.rows {
        let most = match row {
            Row::Buttons(_) => 5,
            Row::Menu { placeholder, .. } => {
                fits(placeholder, 150);
                25
            }
        };
        assert!((1..=most).contains(&row.controls().len()), "{row:?}");
        for control in row.controls() {
            let id = control.button.to_string();
            fits(&control.label, 80);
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
