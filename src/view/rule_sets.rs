//! Rule sets.

use super::pages::paged;
use super::reply::{Message, Reply};
use super::{Style, words};
use crate::command::Button;
use crate::host::{NamedRules, Page};
use crate::settings::{First, RuleSet};

pub(crate) fn saved(style: Style, rules: &NamedRules) -> Message {
    Message::private(format!("Saved, for use in any channel.\n{}", shown(style, rules).text))
}

pub(crate) fn shown(style: Style, rules: &NamedRules) -> Message {
    let RuleSet { sizes, first, .. } = &rules.set;
    let name = style.name(&rules.name);
    let first = match first {
        First::Coin => "A coin decides who starts.",
        First::Me => "You start.",
        First::Opponent => "Your opponent starts.",
    };
    let lines = [
        format!("{} ({})", style.bold(&name), standing(rules)),
        format!("{} {first}", words::terms(rules.set.rules, sizes)),
        format!("To play it: /nim start rules:{name}"),
    ];
    Message::private(lines.join("\n"))
}

pub(crate) fn list(style: Style, page: &Page<NamedRules>) -> Reply {
    let mut lines = vec![style.bold("Rule sets")];
    lines.extend(page.items.iter().map(|rules| {
        let brief = words::rules_in_brief(rules.set.rules, &rules.set.sizes);
        format!("{} ({}): {brief}", style.bold(&style.name(&rules.name)), standing(rules))
    }));
    let (play, save) = (style.nim("start rules:NAME"), style.nim("rules save"));
    lines.push(format!("Play one with {play}, or make your own with {save}."));
    paged(style, Message::private(lines.join("\n")), page, Button::RulesPage)
}

fn standing(rules: &NamedRules) -> &'static str {
    match (rules.built_in, rules.set.ranked) {
        (true, true) => "built in, ranked",
        (true, false) => "built in, practice",
        (false, _) => "yours, practice",
    }
}
