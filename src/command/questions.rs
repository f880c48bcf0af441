//! The buttons that answer a question.

use std::fmt;

use crate::id::QuestionId;

/// One of the two answers to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionButton {
    Confirm(QuestionId),
    Cancel(QuestionId),
}

impl fmt::Display for QuestionButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Confirm(question) => write!(f, "confirm:{question}"),
            Self::Cancel(question) => write!(f, "cancel:{question}"),
        }
    }
}

impl QuestionButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["confirm", question] => Self::Confirm(question.parse().ok()?),
            ["cancel", question] => Self::Cancel(question.parse().ok()?),
            _ => return None,
        })
    }
}
