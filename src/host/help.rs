//! `/nim help`.

use super::context::{Actor, Transaction};
use super::handler::Decision;
use super::outcome::{CommandOutcome, FirstPage};
use crate::command::{Button, Command, HelpButton, LanguagePick};
use crate::domain::{HOUSE_RULES, LocalSettings};
use crate::store::languages;

/// It needs no database, since it holds the host's contact, which is wanted when that is down.
pub(super) fn help(settings: &LocalSettings<'_>, page: HelpButton) -> CommandOutcome {
    match page {
        HelpButton::FirstPage => first_page(settings, None),
        HelpButton::Topic(topic) => CommandOutcome::HelpTopic(settings.about.clone(), topic),
    }
}

pub(super) fn pick_language(tx: &Transaction<'_>, actor: &Actor, pick: LanguagePick) -> Decision {
    languages::pick(tx.db, actor.id(), pick.0)?;
    Ok(first_page(&tx.settings, Some(pick)))
}

fn first_page(settings: &LocalSettings<'_>, just_picked: Option<LanguagePick>) -> CommandOutcome {
    let (about, house) = (settings.about.clone(), settings.rule_sets[HOUSE_RULES].clone());
    let offers_languages = settings.clocks.is_some();
    CommandOutcome::Help(Box::new(FirstPage { about, house, offers_languages, just_picked }))
}

/// The page that a command asks for, if it asks for help.
pub(super) fn page_asked_for(command: &Command) -> Option<HelpButton> {
    match *command {
        Command::Help => Some(HelpButton::FirstPage),
        Command::Press(Button::Help(page)) => Some(page),
        _ => None,
    }
}
