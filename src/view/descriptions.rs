//! What each command and option is for. The ids of these messages follow from the command table.

use crate::command::{Opt, Spec};
use crate::language::Language;

/// Describes the command or the group at `path`.
pub(crate) fn describe_command(language: Language, path: &str) -> String {
    language.messages().get(&command_id(path))
}

pub(crate) fn describe_option(language: Language, spec: &Spec, option: &Opt) -> String {
    language.messages().get(&option_id(language, spec, option))
}

/// Such as `about-nim-rules-save`.
pub(super) fn command_id(path: &str) -> String {
    format!("about-{}", path.replace(' ', "-"))
}

/// Such as `about-nim-coach-option-first` if there is such a message, or else `about-option-first`.
pub(super) fn option_id(language: Language, spec: &Spec, option: &Opt) -> String {
    let own = format!("{}-option-{}", command_id(spec.path), option.name);
    if language.messages().has(&own) { own } else { format!("about-option-{}", option.name) }
}
