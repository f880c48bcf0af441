//! `/nim help`.

use super::outcome::CommandOutcome;
use crate::command::{Button, Command, HelpButton};
use crate::domain::{HOUSE_RULES, LocalSettings};

/// It needs no database, since it holds the host's contact, which is wanted when that is down.
pub(super) fn help(settings: &LocalSettings<'_>, page: HelpButton) -> CommandOutcome {
    let about = settings.about.clone();
    match page {
        HelpButton::FirstPage => {
            CommandOutcome::Help(about, settings.rule_sets[HOUSE_RULES].clone())
        }
        HelpButton::Topic(topic) => CommandOutcome::HelpTopic(about, topic),
    }
}

/// The page that a command asks for, if it asks for help.
pub(super) fn page_asked_for(command: &Command) -> Option<HelpButton> {
    match *command {
        Command::Help => Some(HelpButton::FirstPage),
        Command::Press(Button::Help(page)) => Some(page),
        _ => None,
    }
}
