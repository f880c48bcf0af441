//! What comes of asking for advice.

use crate::domain::{Advice, Shown, SizeTable, TaskKind};

/// Advice on a game in play, or on any position.
#[derive(Debug)]
pub(crate) enum AdviceOutcome {
    Hint { advice: Advice, game: Shown },
    Solution(Advice),
    Table(SizeTable),
}

/// Why there is no advice to be had.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AdviceRefusal {
    NoHintsInDuels,
    HintsAreOff,
    NoSolvingInATournament,
    TableTooLong,
    NoHelpDuringATry(TaskKind),
    /// The game is here, or else in this channel's parent or one of the threads.
    NoSolvingWhileRanked {
        is_here: bool,
    },
}
