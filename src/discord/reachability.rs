//! Whether replies are getting through to Discord. While they are not, clocks stand still.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use reqwest::StatusCode;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep};

use super::error::ServeError;
use super::patience::Patience;
use super::rest::Rest;
use super::rest_error::RestError;

/// When Discord is down, its players' commands do not reach us, so silence proves nothing.
const ASK_AFTER_SILENCE: Duration = Duration::from_secs(8);
const ASK_WHILE_FAILING: Duration = Duration::from_secs(2);
/// When other calls work and replies still fail, a quiet bot has no way to learn that they are back.
const DISTRUST_FOR: Duration = Duration::from_mins(1);

/// What came of the latest reply, or of asking when there has been none for a while.
pub(super) struct Reachability {
    is_up: Gauge,
    evidence: Mutex<Evidence>,
}

struct Evidence {
    heard_at: Instant,
    replies_lost_in_a_row: u32,
    /// Whether asking has failed too, so that its success will mean something.
    is_wide: bool,
}

impl Reachability {
    pub fn new(is_up: Gauge) -> Self {
        is_up.set(1);
        let evidence =
            Evidence { heard_at: Instant::now(), replies_lost_in_a_row: 0, is_wide: false };
        Self { is_up, evidence: Mutex::new(evidence) }
    }

    pub fn is_up(&self) -> bool {
        self.is_up.get() == 1
    }

    pub fn note_reply(&self, result: &Result<(), RestError>) {
        let mut evidence = self.evidence();
        evidence.replies_lost_in_a_row =
            failure(result).map_or(0, |_| evidence.replies_lost_in_a_row + 1);
        self.conclude(&mut evidence, failure(result));
    }

    fn note_answer(&self, result: &Result<(), RestError>) {
        let mut evidence = self.evidence();
        evidence.is_wide |= failure(result).is_some();
        let only_replies_fail = evidence.replies_lost_in_a_row > 1 && !evidence.is_wide;
        if !only_replies_fail || evidence.heard_at.elapsed() > DISTRUST_FOR {
            self.conclude(&mut evidence, failure(result));
        }
    }

    fn conclude(&self, evidence: &mut Evidence, failure: Option<&RestError>) {
        evidence.heard_at = Instant::now();
        if failure.is_none() && std::mem::take(&mut evidence.is_wide) {
            evidence.replies_lost_in_a_row = 0;
        }
        match (self.is_up.set(failure.is_none().into()), failure) {
            (1, Some(error)) => tracing::error!(%error, "Discord is failing; clocks have stopped"),
            (0, None) => tracing::info!("Discord is answering again"),
            _ => {}
        }
    }

    /// Runs until Discord refuses the token.
    pub async fn keep_asking(&self, rest: &Rest) -> ServeError {
        let ask = |route| rest.send(Request::new(route, LightMethod::Get), Patience::brief());
        loop {
            sleep(ASK_WHILE_FAILING).await;
            let longest = if self.is_up() { ASK_AFTER_SILENCE } else { ASK_WHILE_FAILING };
            if self.evidence().heard_at.elapsed() < longest {
                continue;
            }
            let answer = match ask(Route::UserMe).await {
                // The limit may be that route's alone.
                Err(RestError::RateLimited { .. }) => ask(Route::GatewayBot).await,
                answer => answer,
            };
            if answer.as_ref().is_err_and(|it| it.status() == Some(StatusCode::UNAUTHORIZED)) {
                return ServeError::BadToken;
            }
            self.note_answer(&answer.map(drop));
        }
    }

    fn evidence(&self) -> MutexGuard<'_, Evidence> {
        self.evidence.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A refusal of one call shows that Discord is there.
fn failure(result: &Result<(), RestError>) -> Option<&RestError> {
    result.as_ref().err().filter(|error| error.is_passing())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAILED: Result<(), RestError> = Err(RestError::ServerError(StatusCode::BAD_GATEWAY));

    #[tokio::test(start_paused = true)]
    async fn asking_ends_an_outage_at_once_unless_only_replies_were_failing() {
        let discord = Reachability::new(Gauge::default());
        let is_up_after = |replies_lost: usize, answers: &[Result<(), RestError>]| {
            (0..replies_lost).for_each(|_| discord.note_reply(&FAILED));
            for answer in answers {
                discord.note_answer(answer);
            }
            discord.is_up()
        };
        assert!(is_up_after(3, &[FAILED, Ok(())]));
        assert!(is_up_after(1, &[Ok(())]));
        assert!(!is_up_after(1, &[Ok(())]));
        tokio::time::advance(2 * DISTRUST_FOR).await;
        assert!(is_up_after(0, &[Ok(())]));
        assert!(!is_up_after(1, &[Ok(())]));
        discord.note_reply(&Ok(()));
        assert!(discord.is_up());
    }
}
