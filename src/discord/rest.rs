//! Calls to Discord, each bounded in time and in tries.
//!
//! serenity builds the requests, but they are sent from here. Its own sender either keeps a bucket
//! for every interaction and retries without end, or loses a 429's `Retry-After`; and its errors
//! hold URLs, which hold tokens.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::DATE;
use reqwest::{Client, Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use serenity::model::gateway::BotGateway;
use tokio::sync::Semaphore;

use super::credentials::Credentials;
use super::error::ServeError;
use super::patience::{Patience, SLOWEST_ANSWER};
use super::rate_limits::{RateLimits, Scope, seconds};
use super::rest_error::{Reasons, RestError};
use crate::id::MessageId;
use crate::metrics::Metrics;
use crate::time::Time;

const RETRIES: usize = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// For a 429 that names no wait.
const USUAL_WAIT: Duration = Duration::from_secs(1);

/// Sends requests to Discord's HTTP API.
pub(crate) struct Rest {
    client: Client,
    authorization: SecretString,
    api_url: Option<String>,
    limits: RateLimits,
    /// It has no permits, and is closed to end every call.
    stopped: Semaphore,
    metrics: Arc<Metrics>,
}

impl Rest {
    pub fn new(credentials: &Credentials, metrics: Arc<Metrics>) -> Result<Self, ServeError> {
        let mut client =
            Client::builder().timeout(SLOWEST_ANSWER).redirect(reqwest::redirect::Policy::none());
        if credentials.api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build().map_err(|error| ServeError::Discord(error.into()))?,
            authorization: format!("Bot {}", credentials.token.expose_secret()).into(),
            api_url: credentials.api_url.clone(),
            limits: RateLimits::default(),
            stopped: Semaphore::new(0),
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

    /// What Discord's clock says, to the second.
    pub async fn time(&self) -> Option<Time> {
        let response = self.send_once(Request::new(Route::UserMe, LightMethod::Get)).await.ok()?;
        let date = jiff::fmt::rfc2822::parse(response.headers().get(DATE)?.to_str().ok()?).ok()?;
        Some(Time::from_millis(date.timestamp().as_millisecond()))
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        self.read(Request::new(route, LightMethod::Get)).await
    }

    pub async fn read<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, RestError> {
        let response = self.send(request, Patience::usual()).await?;
        serde_json::from_slice(&response.bytes().await?).map_err(|_| RestError::Malformed)
    }

    /// Tries again after a 5xx, a 429 or silence, and never after any other refusal.
    pub async fn send(
        &self,
        request: Request<'_>,
        patience: Patience,
    ) -> Result<Response, RestError> {
        self.send_observed(request, patience, |_, _| ()).await
    }

    /// As [`Self::send`], telling `on_retry` of each failed try and the pause before the next.
    pub async fn send_observed(
        &self,
        request: Request<'_>,
        patience: Patience,
        on_retry: impl FnMut(&RestError, Duration),
    ) -> Result<Response, RestError> {
        let pauses = ExponentialBuilder::new().with_min_delay(FIRST_PAUSE).with_max_times(RETRIES);
        let pause = |error: &RestError, usual: Option<Duration>| {
            let asked =
                if let RestError::RateLimited { wait } = error { Some(*wait) } else { None };
            usual.map(|usual| asked.unwrap_or(usual)).filter(|&pause| patience.allows(pause))
        };
        let try_once = || self.counted_try(request.clone(), patience);
        try_once.retry(pauses).when(RestError::is_passing).adjust(pause).notify(on_retry).await
    }

    /// For a caller that decides for itself when to try again.
    pub async fn send_once(&self, request: Request<'_>) -> Result<Response, RestError> {
        self.counted_try(request, Patience::unhurried(0)).await
    }

    /// Makes every call fail at once, so that what was lost can be noted before the process ends.
    pub fn give_up(&self) {
        self.stopped.close();
    }

    async fn counted_try(
        &self,
        request: Request<'_>,
        patience: Patience,
    ) -> Result<Response, RestError> {
        if let Some(wait) = self.limits.wait_for(Scope::of(request.route_ref())) {
            return Err(RestError::RateLimited { wait });
        }
        let tried = tokio::select! {
            biased;
            _ = self.stopped.acquire() => Err(RestError::Stopped),
            tried = self.try_once(request, patience) => tried,
        };
        tried.inspect_err(|error| self.metrics.count_discord_error(error.into()))
    }

    async fn try_once(
        &self,
        request: Request<'_>,
        patience: Patience,
    ) -> Result<Response, RestError> {
        let scope = Scope::of(request.route_ref());
        let request = request.build(
            &self.client,
            self.authorization.expose_secret(),
            self.api_url.as_deref(),
        );
        let request = request.map_err(|_| RestError::Malformed)?.timeout(patience.for_next_try());
        let response = request.send().await?;
        self.limits.note_answer(scope, response.headers());
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        } else if status.is_server_error() {
            return Err(RestError::ServerError(status));
        }
        let headers = response.headers().clone();
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status != StatusCode::TOO_MANY_REQUESTS {
            let code = body["code"].as_u64().unwrap_or(0) as u32;
            return Err(RestError::Refused { status, code, reasons: Reasons::read(&body) });
        }
        let wait = body["retry_after"].as_f64().and_then(|it| Duration::try_from_secs_f64(it).ok());
        let wait = wait.or_else(|| seconds(&headers, "retry-after")).unwrap_or(USUAL_WAIT);
        // One with no body comes from in front of Discord, and bars the whole address.
        let is_global =
            body["global"] == true || headers.contains_key("x-ratelimit-global") || body.is_null();
        self.limits.note_refusal(scope, wait, is_global);
        Err(RestError::RateLimited { wait })
    }
}

/// The id of the message that a call made or edited, if its answer says.
pub(super) async fn message_in(response: Response) -> Option<MessageId> {
    let body: Value = serde_json::from_slice(&response.bytes().await.ok()?).ok()?;
    body.pointer("/resource/message").unwrap_or(&body)["id"].as_str()?.parse().ok()
}
