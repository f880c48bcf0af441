//! Calls to Discord, each bounded in time and in tries.
//!
//! serenity builds the requests, but they are sent from here. Its own sender either keeps a bucket
//! for every interaction and retries without end, or loses a 429's `Retry-After`; and its errors
//! hold URLs, which hold tokens.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use serenity::model::gateway::BotGateway;
use tokio::time::Instant;

use super::credentials::Credentials;
use super::error::ServeError;
use super::rest_error::RestError;
use crate::metrics::Metrics;

const RETRIES: usize = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const CALL_TIME: Duration = Duration::from_secs(5);

/// How long a call may take.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub each_try: Duration,
    pub until: Instant,
}

impl Patience {
    pub fn usual() -> Self {
        Self { each_try: CALL_TIME, until: Instant::now() + 3 * CALL_TIME }
    }
}

/// Sends requests to Discord's HTTP API.
pub(crate) struct Rest {
    client: Client,
    authorization: SecretString,
    api_url: Option<String>,
    metrics: Arc<Metrics>,
}

impl Rest {
    pub fn new(credentials: &Credentials, metrics: Arc<Metrics>) -> Result<Self, ServeError> {
        let mut client =
            Client::builder().timeout(CALL_TIME).redirect(reqwest::redirect::Policy::none());
        if credentials.api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build().map_err(|error| ServeError::Discord(error.into()))?,
            authorization: format!("Bot {}", credentials.token.expose_secret()).into(),
            api_url: credentials.api_url.clone(),
            metrics,
        })
    }

    /// What serenity's client is built on. It ignores a proxy unless its limiter is off.
    pub fn for_serenity(&self) -> Http {
        let http = HttpBuilder::new(self.authorization.expose_secret()).client(self.client.clone());
        match &self.api_url {
            Some(url) => http.proxy(url).ratelimiter_disabled(true).build(),
            None => http.ratelimiter_disabled(true).build(),
        }
    }

    /// Where the gateway is, and how many logins are left today. This also tries the token.
    pub async fn gateway(&self) -> Result<BotGateway, ServeError> {
        self.get(Route::GatewayBot).await.map_err(|error| match error.status() {
            Some(StatusCode::UNAUTHORIZED) => ServeError::BadToken,
            _ => ServeError::Discord(error),
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        let response = self.send(Request::new(route, LightMethod::Get), Patience::usual()).await?;
        serde_json::from_slice(&response.bytes().await?).map_err(|_| RestError::Malformed)
    }

    /// Tries again after a 5xx, a 429 or silence, and never after any other refusal.
    pub async fn send(
        &self,
        request: Request<'_>,
        patience: Patience,
    ) -> Result<Response, RestError> {
        let pauses = ExponentialBuilder::new().with_min_delay(FIRST_PAUSE).with_max_times(RETRIES);
        let pause = |error: &RestError, usual: Option<Duration>| {
            let asked = if let RestError::RateLimited { wait } = error { *wait } else { None };
            usual
                .map(|usual| asked.unwrap_or(usual))
                .filter(|&pause| pause < patience.until.saturating_duration_since(Instant::now()))
        };
        let may_have_landed = AtomicBool::new(false);
        let try_once = async || {
            self.counted_try(request.clone(), patience).await.map_err(|error| {
                let was_ours =
                    may_have_landed.fetch_or(error.may_have_taken_effect(), Ordering::Relaxed);
                if error.is_already_acknowledged() && !was_ours {
                    RestError::AnsweredElsewhere
                } else {
                    error
                }
            })
        };
        (|| try_once()).retry(pauses).when(RestError::is_passing).adjust(pause).await
    }

    /// For a caller that decides for itself when to try again.
    pub async fn send_once(&self, request: Request<'_>) -> Result<Response, RestError> {
        self.counted_try(request, Patience::usual()).await
    }

    async fn counted_try(
        &self,
        request: Request<'_>,
        patience: Patience,
    ) -> Result<Response, RestError> {
        let tried = self.try_once(request, patience).await;
        tried.inspect_err(|error| self.metrics.count_discord_error(error.into()))
    }

    async fn try_once(
        &self,
        request: Request<'_>,
        patience: Patience,
    ) -> Result<Response, RestError> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Complaint {
            code: u32,
            retry_after: Option<f64>,
        }

        let time = patience.each_try.min(patience.until.saturating_duration_since(Instant::now()));
        let request = request.build(
            &self.client,
            self.authorization.expose_secret(),
            self.api_url.as_deref(),
        );
        let response = request.map_err(|_| RestError::Malformed)?.timeout(time).send().await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let header =
            response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let complaint: Complaint =
            serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        Err(match status {
            StatusCode::TOO_MANY_REQUESTS => {
                let seconds = complaint.retry_after.or(header);
                RestError::RateLimited {
                    wait: seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
                }
            }
            _ if status.is_server_error() => RestError::ServerError(status),
            _ => RestError::Refused { status, code: complaint.code },
        })
    }
}
