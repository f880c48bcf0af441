//! The English Fluent file against the code. `say!` checks the other direction when it is compiled.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::course;
use crate::command::{COMMANDS, GROUPS};
use crate::language::Language;
use crate::view::descriptions::{command_id, option_id};

const ENGLISH: &str = include_str!("../../../locales/en/robonim.ftl");

/// Each id that the file defines, in order.
fn ids() -> impl Iterator<Item = &'static str> {
    let definitions = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    definitions.map(|line| line.split_once(" =").expect("a message").0)
}

/// Those that are put together when the program runs.
fn derived_ids() -> BTreeSet<String> {
    let paths = GROUPS.iter().map(|group| group.path).chain(COMMANDS.iter().map(|spec| spec.path));
    let options = COMMANDS.iter().flat_map(|spec| {
        spec.options.iter().map(move |option| option_id(Language::English, spec, option))
    });
    paths.map(command_id).chain(options).chain(course::message_ids()).collect()
}

fn all_text_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| all_text_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn source() -> String {
    all_text_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn every_command_option_and_lesson_has_its_messages() {
    for id in derived_ids() {
        assert!(Language::English.messages().has(&id), "{id} is missing");
    }
}

#[test]
fn every_message_is_defined_once_and_used() {
    let (source, derived, mut seen) = (source(), derived_ids(), BTreeSet::new());
    for id in ids() {
        assert!(seen.insert(id), "{id} is defined twice");
        assert!(Language::English.messages().has(id), "{id} does not parse");
        let is_used = source.contains(&format!("\"{id}\""))
            || derived.contains(id)
            || ENGLISH.contains(&format!("{{ {id} }}"));
        assert!(is_used, "{id} is unused");
    }
}

/// The compiler checks a message's arguments only where at least one is given.
#[test]
fn a_message_that_is_given_no_arguments_needs_none() {
    let source = source();
    for id in ids().filter(|id| source.contains(&format!(", \"{id}\")"))) {
        let said = Language::English.messages().get(id);
        assert!(!said.contains("{$"), "{id} says {said}");
    }
}
