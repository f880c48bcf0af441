//! `/nim rules`, and its button.

use std::fmt;

use crate::domain::RuleOptions;
use crate::name::Name;

/// A command on rule sets.
#[derive(Clone, Debug)]
pub(crate) enum RulesCommand {
    Save { name: Name, options: RuleOptions },
    List,
    Show(Name),
    Delete(Name),
}

/// A button in the list of rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RulesButton {
    Page(u64),
}

impl fmt::Display for RulesButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Page(page) => write!(f, "rules:{page}"),
        }
    }
}

impl RulesButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["rules", page] => Self::Page(page.parse().ok()?),
            _ => return None,
        })
    }
}
