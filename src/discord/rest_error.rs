//! How a call to Discord can fail.

use std::time::Duration;

use reqwest::StatusCode;

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

/// Why a call failed. It says nothing of the request, so it is safe to log.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RestError {
    #[error("no answer: {0}")]
    Unreachable(String),
    #[error("rate limited")]
    RateLimited { wait: Option<Duration> },
    #[error("HTTP {0}")]
    ServerError(StatusCode),
    #[error("HTTP {status}, code {code}")]
    Refused { status: StatusCode, code: u32 },
    #[error("another process has answered")]
    AnsweredElsewhere,
    #[error("the request or its answer is malformed")]
    Malformed,
}

impl RestError {
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::RateLimited { .. } | Self::ServerError(_))
    }

    pub fn may_have_taken_effect(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::ServerError(_))
    }

    pub fn is_already_acknowledged(&self) -> bool {
        matches!(self, Self::Refused { code: ALREADY_ACKNOWLEDGED, .. })
    }

    pub fn is_message_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE, .. })
    }

    pub fn is_channel_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_CHANNEL, .. })
    }

    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } | Self::ServerError(status) => Some(*status),
            Self::RateLimited { .. } => Some(StatusCode::TOO_MANY_REQUESTS),
            Self::Unreachable(_) | Self::AnsweredElsewhere | Self::Malformed => None,
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Unreachable(cause.to_string())
    }
}
