//! How a call to Discord can fail.

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;
use serde_json::Value;

use crate::name::clipped;

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const THREAD_IS_ARCHIVED: u32 = 50083;
const MOST_REASONS: usize = 10;

/// Why a call failed. It holds no URL, so it is safe to log.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RestError {
    #[error("no answer: {0}")]
    Unreachable(String),
    #[error("rate limited for {} s", wait.as_secs_f64().ceil())]
    RateLimited { wait: Duration },
    #[error("HTTP {0}")]
    ServerError(StatusCode),
    #[error("HTTP {status}, code {code}{reasons}")]
    Refused { status: StatusCode, code: u32, reasons: Reasons },
    #[error("another process has answered")]
    AnsweredElsewhere,
    #[error("the bot is stopping")]
    Stopped,
    #[error("the request or its answer is malformed")]
    Malformed,
}

/// Discord's own words for a refusal, with each field that it rejected.
#[derive(Debug)]
pub(crate) struct Reasons(Vec<String>);

impl Reasons {
    pub fn read(body: &Value) -> Self {
        let mut reasons = Self(Vec::from_iter(body["message"].as_str().map(str::to_owned)));
        reasons.add_fields("", &body["errors"]);
        reasons
    }

    fn add_fields(&mut self, path: &str, errors: &Value) {
        for (key, below) in errors.as_object().into_iter().flatten() {
            match below.as_array() {
                Some(own) => self.0.extend(own.iter().map(|error| {
                    format!(
                        "{}: {}",
                        path.trim_matches('.'),
                        error["message"].as_str().unwrap_or("?")
                    )
                })),
                None => self.add_fields(&format!("{path}.{key}"), below),
            }
        }
    }
}

impl fmt::Display for Reasons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().take(MOST_REASONS).try_for_each(|it| write!(f, "; {}", clipped(it, 200)))
    }
}

impl RestError {
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::RateLimited { .. } | Self::ServerError(_))
    }

    pub fn may_have_taken_effect(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::ServerError(_) | Self::Stopped)
    }

    pub fn is_already_acknowledged(&self) -> bool {
        matches!(self, Self::Refused { code: ALREADY_ACKNOWLEDGED, .. })
    }

    pub fn is_message_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE, .. })
    }

    /// A new message would still get there, and would reopen an archived thread.
    pub fn is_beyond_editing(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE | THREAD_IS_ARCHIVED, .. })
    }

    /// Whether it is gone or closed to the bot, so that no other post would get there either.
    pub fn is_about_the_channel(&self) -> bool {
        matches!(self.status(), Some(StatusCode::FORBIDDEN | StatusCode::NOT_FOUND))
    }

    pub fn is_channel_gone(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_CHANNEL, .. })
    }

    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { status, .. } | Self::ServerError(status) => Some(*status),
            Self::RateLimited { .. } => Some(StatusCode::TOO_MANY_REQUESTS),
            Self::Unreachable(_) | Self::AnsweredElsewhere | Self::Stopped | Self::Malformed => {
                None
            }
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
