//! `/nim-admin`.

use super::someone::Someone;
use crate::domain::Scope;

/// A moderator's command.
#[derive(Clone, Debug)]
pub(crate) enum AdminCommand {
    Void(Someone),
    Remove(Someone, Scope),
    CloseSeason(Scope),
    Export { scope: Scope, season: Option<u64> },
}
