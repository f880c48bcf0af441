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

/// What came of the latest reply, or of asking when there has been none for a while.
pub(super) struct Reachability {
    is_up: Gauge,
    heard_at: Mutex<Instant>,
}

impl Reachability {
    pub fn new(is_up: Gauge) -> Self {
        is_up.set(1);
        Self { is_up, heard_at: Mutex::new(Instant::now()) }
    }

    pub fn is_up(&self) -> bool {
        self.is_up.get() == 1
    }

    /// A refusal of one call shows that Discord is there.
    pub fn note<T>(&self, result: &Result<T, RestError>) {
        *self.heard_at() = Instant::now();
        let failure = result.as_ref().err().filter(|error| error.is_passing());
        match (self.is_up.set(failure.is_none().into()), failure) {
            (1, Some(error)) => tracing::error!(%error, "Discord is failing; clocks have stopped"),
            (0, None) => tracing::info!("Discord is answering again"),
            _ => {}
        }
    }

    /// Runs until Discord refuses the token.
    pub async fn keep_asking(&self, rest: &Rest) -> ServeError {
        loop {
            sleep(ASK_WHILE_FAILING).await;
            let longest = if self.is_up() { ASK_AFTER_SILENCE } else { ASK_WHILE_FAILING };
            if self.heard_at().elapsed() >= longest {
                let request = Request::new(Route::UserMe, LightMethod::Get);
                match rest.send(request, Patience::brief()).await {
                    Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => {
                        return ServeError::BadToken;
                    }
                    answer => self.note(&answer),
                }
            }
        }
    }

    fn heard_at(&self) -> MutexGuard<'_, Instant> {
        self.heard_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
