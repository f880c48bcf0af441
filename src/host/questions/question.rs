//! What a view needs in order to put a question.

use crate::domain::{Scope, Shown};
use crate::name::{Name, Title};

/// What Confirm is being asked about.
#[derive(Debug)]
pub(crate) enum Question {
    Resign(Shown),
    Hint,
    DeleteGame(Shown),
    DeleteRules(Name),
    DeleteAssignment { title: Title, pupils: u64 },
    CancelTournament(Title),
    Forget,
    VoidResult(Shown),
    Remove(Name, Scope),
    CloseSeason(Scope, u64),
}
