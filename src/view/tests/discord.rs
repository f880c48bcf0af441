//! Discord's limits, written out here so that they owe nothing to the views' own constants.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::host::{Announcement, Board, CommandOutcome};
use crate::language::Language;
use crate::view::render::kept_language;
use crate::view::reply::{Answer, Attachment, ControlRow, Message, Reply};
use crate::view::style::Style;
use crate::view::{announcement, render};

thread_local! {
    static CHECKED: RefCell<HashSet<String>> = RefCell::default();
}

/// The English, once `say` has passed in every language with no English sentence left. A direct
/// message's game `is_kept` in English.
fn in_every_language<T>(
    say: impl Fn(Style) -> T,
    words: impl Fn(&T) -> String,
    is_kept: bool,
) -> T {
    let longest_ids = ["nim", "nim-class", "nim-admin"].map(|name| (name.to_owned(), u64::MAX));
    let say_in = |language| say(Style::discord(language).with_commands(&longest_ids));
    let said = say_in(Language::ENGLISH);
    let english = words(&said);
    // Long tests say the same thousands of times, with other numbers.
    if !CHECKED.with_borrow_mut(|all| all.insert(english.replace(char::is_numeric, "9"))) {
        return said;
    }
    let is_prose = |phrase: &&str| {
        let is_common = |word| ["the", "is", "of", "you", "your", "and", "from"].contains(&word);
        phrase.trim().contains(' ') && phrase.split(' ').any(is_common)
    };
    let phrases = english.split(|c: char| !c.is_ascii_alphabetic() && c != ' ').filter(is_prose);
    let phrases: Vec<&str> = phrases.filter(|_| !is_kept).collect();
    for language in Language::all().skip(1) {
        let words = words(&say_in(language));
        assert_eq!(phrases.iter().find(|it| words.contains(*it)), None, "untranslated: {words}");
        assert!(!words.contains("{$"), "{words}");
    }
    said
}

/// All that can be read on a message.
fn words(message: &Message) -> String {
    let controls = message.rows.iter().flat_map(ControlRow::controls);
    let labels = controls.map(|control| control.label.as_str());
    let all = labels.chain([message.text.as_str()]).chain(description(message));
    all.collect::<Vec<_>>().join("\n")
}

fn description(message: &Message) -> Option<&str> {
    message.attachment.as_ref().map(|attachment| match attachment {
        Attachment::Picture(.., alt) => alt.as_str(),
        Attachment::File(file) => &file.description,
    })
}

/// As [`shown`], for a post.
pub(crate) fn posted(post: &Announcement) -> Message {
    let say = |style: Style| {
        let message = announcement(style, post);
        check_message(&message);
        message
    };
    let is_kept = post.board().is_some_and(|board| board.game.kept_language().is_some());
    in_every_language(say, words, is_kept)
}

/// The reply as Discord would get it in English. Panics if it would refuse any part, in any language.
pub(crate) fn shown(outcome: &CommandOutcome, news: &[Board]) -> Reply {
    let say = |style: Style| checked(render(style, outcome, news));
    let result = if let CommandOutcome::Confirmed(result) = outcome { result } else { outcome };
    let mut kept = news.iter().map(|it| it.game.kept_language()).chain([kept_language(result)]);
    let is_kept = kept.any(|language| language.is_some());
    in_every_language(
        say,
        |reply| messages(reply).map(words).collect::<Vec<_>>().join("\n"),
        is_kept,
    )
}

fn checked(reply: Reply) -> Reply {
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
    description(message).inspect(|text| fits(text, 1024));
}

fn fits(text: &str, most: usize) {
    let length = text.encode_utf16().count();
    assert!((1..=most).contains(&length), "{length} characters, not 1 to {most}:\n{text}");
}
