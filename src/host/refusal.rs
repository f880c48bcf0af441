//! Every reason for which a command changes nothing.
//!
//! Each reason's name, here and in each feature, is a label in the metrics, so a released one is
//! never renamed.

use super::admin::outcome::AdminRefusal;
use super::advice::outcome::AdviceRefusal;
use super::class::outcome::ClassRefusal;
use super::duels::outcome::DuelRefusal;
use super::play::outcome::PlayRefusal;
use super::records::outcome::RecordsRefusal;
use super::rules::outcome::RulesRefusal;
use super::tasks::outcome::TaskRefusal;
use super::tournaments::outcome::TournamentRefusal;
use crate::command::BadInput;
use crate::domain::SetupError;
use crate::nim::{ParseError, Unplayable};

/// Why a command changed nothing, by feature.
#[derive(Debug, derive_more::From, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    #[from(BadInput, ParseError)]
    BadInput(BadInput),
    #[from]
    Unplayable(Unplayable),
    NeedsExactSizes,
    RulesAreDrawn,
    NeedsServer,
    #[strum(serialize = "needs_server")]
    NeedsCompany,
    QuestionClosed,

    #[from]
    #[strum(transparent)]
    Play(PlayRefusal),
    #[from]
    #[strum(transparent)]
    Advice(AdviceRefusal),
    #[from]
    #[strum(transparent)]
    Duels(DuelRefusal),
    #[from]
    #[strum(transparent)]
    Tasks(TaskRefusal),
    #[from]
    #[strum(transparent)]
    Class(ClassRefusal),
    #[from]
    #[strum(transparent)]
    Tournaments(TournamentRefusal),
    #[from]
    #[strum(transparent)]
    Rules(RulesRefusal),
    #[from]
    #[strum(transparent)]
    Records(RecordsRefusal),
    #[from]
    #[strum(transparent)]
    Admin(AdminRefusal),

    TooFast {
        wait_seconds: u64,
    },
    Busy,
    /// It waited too long behind other work for the database.
    #[strum(serialize = "busy")]
    Overloaded {
        was_to_change: bool,
    },
    /// The database is down, and nothing was changed.
    Unavailable {
        was_to_change: bool,
    },
    /// The database failed, and the change may or may not have been made.
    Unconfirmed,
    Bug,
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Unreadable(error) => error.into(),
            SetupError::RulesAreDrawn => Self::RulesAreDrawn,
        }
    }
}

impl Refusal {
    /// Whether it comes of this process's own state, so that another might have done as asked.
    pub fn is_a_failure(&self) -> bool {
        matches!(
            self,
            Self::TooFast { .. }
                | Self::Busy
                | Self::Overloaded { .. }
                | Self::Unavailable { .. }
                | Self::Unconfirmed
                | Self::Bug
        )
    }
}
