//! `/nim help`.

use super::outcome::CommandOutcome;
use crate::domain::{HOUSE_RULES, LocalSettings};

/// It needs no database, since it holds the host's contact, which is wanted when that is down.
pub(super) fn help(settings: &LocalSettings<'_>) -> CommandOutcome {
    CommandOutcome::Help(settings.about.clone(), settings.rule_sets[HOUSE_RULES].clone())
}
