//! `/nim help`.

use crate::command::{COMMANDS, GROUPS, PlayButton, Spec};
use crate::domain::{About, RuleSet};
use crate::language::say;
use crate::name::ROBO_NAME;
use crate::view::descriptions::describe_command;
use crate::view::privacy;
use crate::view::reply::{Control, Message};
use crate::view::style::Style;
use crate::view::variant::rules;

pub(crate) fn help(style: Style, about: &About, house: &RuleSet) -> Message {
    let mut lines = vec![
        style.bold(&say!(style, "help-title")),
        rules::for_a_newcomer(style, house.rules, house.sizes.ranges().len()),
        say!(style, "help-robo", robo = ROBO_NAME),
        String::new(),
    ];
    lines.extend(commands(style));
    lines.extend([String::new(), privacy::notice(style, about)]);
    lines.extend(about.contact.iter().map(|contact| say!(style, "help-contact", contact)));
    let play = Control::new(say!(style, "button-play-now"), PlayButton::StartHouseGame);
    Message::private(lines.join("\n")).with_buttons([play.primary()])
}

/// A line for each command, except that a moderators' group shares one.
fn commands(style: Style) -> Vec<String> {
    let line = |typed: &str, path: &str| {
        format!("{} · {}", style.code(&format!("/{typed}")), describe_command(style.language, path))
    };
    let for_moderators = || GROUPS.iter().filter(|group| group.for_moderators);
    let is_for_everyone = |spec: &&Spec| for_moderators().all(|group| group.member(spec).is_none());
    let single = COMMANDS.iter().filter(is_for_everyone).map(|spec| line(spec.path, spec.path));
    let shared = for_moderators().map(|group| {
        let members: Vec<&str> = COMMANDS.iter().filter_map(|spec| group.member(spec)).collect();
        line(&format!("{} {}", group.path, members.join("|")), group.path)
    });
    single.chain(shared).collect()
}
