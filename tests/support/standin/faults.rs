//! Things that go wrong on Discord's side, on the test's cue.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::Discord;
use super::cast::Channel;
use super::gateway::Order;
use super::message::Message;
use super::rest::{Rejection, Route};
use super::world::World;

/// What happens to a request in place of its ordinary answer.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    effect: Effect,
    applied: bool,
    spares_text: bool,
    times: usize,
}

#[derive(Clone, Copy, Debug)]
enum Effect {
    Status(u16),
    RateLimit { wait: Duration, global: bool },
    LastCall(Duration),
    InvalidName,
    Delay(Duration),
    Hang,
}

impl Fault {
    /// An error such as 500, 403 or 413.
    pub fn status(status: u16) -> Self {
        Self::once(Effect::Status(status))
    }

    /// A 429.
    pub fn rate_limit(retry_after: Duration) -> Self {
        Self::once(Effect::RateLimit { wait: retry_after, global: false })
    }

    pub fn global_rate_limit(retry_after: Duration) -> Self {
        Self::once(Effect::RateLimit { wait: retry_after, global: true })
    }

    /// The request is served, and its headers say that no other may follow for this long.
    pub fn last_call(reset_after: Duration) -> Self {
        Self::once(Effect::LastCall(reset_after))
    }

    /// A 400 that rejects the first command's name.
    pub fn invalid_name() -> Self {
        Self::once(Effect::InvalidName)
    }

    /// The request is served, but only after this long.
    pub fn delay(delay: Duration) -> Self {
        Self::once(Effect::Delay(delay))
    }

    /// No answer ever comes.
    pub fn hang() -> Self {
        Self::once(Effect::Hang)
    }

    /// The request takes effect at once all the same: only the answer suffers.
    pub fn applied(self) -> Self {
        Self { applied: true, ..self }
    }

    /// Only a request with a file in it is struck.
    pub fn on_uploads(self) -> Self {
        Self { spares_text: true, ..self }
    }

    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    /// Until [`Discord::heal`].
    pub fn always(self) -> Self {
        self.times(usize::MAX)
    }

    fn once(effect: Effect) -> Self {
        Self { effect, applied: false, spares_text: false, times: 1 }
    }

    pub(super) async fn strike(self, carry_out: impl FnOnce() -> Response) -> Response {
        let served = if self.applied { Ok(carry_out()) } else { Err(carry_out) };
        match self.effect {
            Effect::Status(status) => {
                let code = match status {
                    403 => 50013,
                    413 => 40005,
                    _ => 0,
                };
                Rejection::blameless(status, code, "a fault set by the test").into_response()
            }
            Effect::LastCall(wait) => {
                let headers = [
                    ("x-ratelimit-remaining", "0".into()),
                    ("x-ratelimit-reset-after", wait.as_secs_f64().to_string()),
                ];
                (headers, served.unwrap_or_else(|carry_out| carry_out())).into_response()
            }
            Effect::InvalidName => {
                let errors =
                    json!({ "0": { "name": { "_errors": [{ "message": "It is taken." }] } } });
                let body =
                    json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
                (StatusCode::BAD_REQUEST, Json(body)).into_response()
            }
            Effect::RateLimit { wait, global } => {
                let seconds = wait.as_secs_f64();
                let body =
                    json!({ "message": "Slow down", "retry_after": seconds, "global": global });
                let header = [(RETRY_AFTER, seconds.ceil().to_string())];
                (StatusCode::TOO_MANY_REQUESTS, header, Json(body)).into_response()
            }
            Effect::Delay(delay) => {
                tokio::time::sleep(delay).await;
                served.unwrap_or_else(|carry_out| carry_out())
            }
            Effect::Hang => std::future::pending().await,
        }
    }
}

impl World {
    /// Counts a call, and returns the fault that is due to strike it.
    pub fn begin_call(&mut self, route: Route, id: u64, is_upload: bool) -> Option<Fault> {
        *self.calls.entry(route).or_default() += 1;
        let is_due = |fault: &Fault| fault.times > 0 && (is_upload || !fault.spares_text);
        let own = self.faults.iter_mut().find(|(at, it)| *at == route && is_due(it));
        let fault = own.map(|(_, fault)| fault).or(self.everywhere.as_mut())?;
        fault.times -= 1;
        if let Some(exchange) = self.exchanges.get_mut(&id) {
            exchange.excuse();
            exchange.faulted = true;
        }
        Some(*fault)
    }
}

impl Discord {
    /// Sets a fault for the next call to a route, after any that are already waiting there.
    pub fn fail(&self, route: Route, fault: Fault) {
        self.world().faults.push((route, fault));
    }

    /// Answers every call with this fault, until [`Self::heal`]. The gateway stays up.
    pub fn outage(&self, fault: Fault) {
        self.world().everywhere = Some(fault.always());
    }

    /// Has every call take effect at once and be answered this late, until [`Self::heal`].
    pub fn lag(&self, lag: Duration) {
        self.outage(Fault::delay(lag).applied());
    }

    /// Sets a field of the application, as its owner would in the Developer Portal.
    pub fn set_in_portal(&self, field: &str, value: Value) {
        self.world().application[field] = value;
    }

    pub fn add_an_activity(&self) {
        self.world().entry_point =
            Some(json!({ "id": "1", "type": 4, "name": "launch", "handler": 2 }));
    }

    /// Names this address as the gateway's.
    pub fn move_gateway(&self, url: &str) {
        self.world().gateway.url = url.into();
    }

    /// Withdraws all waiting faults, and accepts logins again.
    pub fn heal(&self) {
        let mut world = self.world();
        world.faults.clear();
        world.everywhere = None;
        world.gateway.refusal = None;
    }

    /// Deletes a channel with its threads, without telling the bot.
    pub fn delete_channel(&self, channel: Channel) {
        self.world().deleted_channels.insert(channel.id);
    }

    pub fn delete_message(&self, message: &Message) {
        self.world().messages.remove(&message.id);
    }

    /// Takes these permissions from the bot in a channel and its threads; 0 gives all back.
    pub fn deny(&self, channel: Channel, permissions: u64) {
        self.world().denied.insert(channel.id, permissions);
    }

    /// Drops every gateway socket without a word. The sessions can be resumed.
    pub fn cut_sockets(&self) {
        self.world().disconnect_all(&Order::Cut, true);
    }

    /// Sends op 7, which asks for a resume.
    pub fn ask_to_reconnect(&self) {
        self.world().disconnect_all(&Order::frame(&json!({ "op": 7, "d": null })), true);
    }

    /// Sends op 9.
    pub fn invalidate_sessions(&self, resumable: bool) {
        self.world().disconnect_all(&Order::frame(&json!({ "op": 9, "d": resumable })), resumable);
    }

    pub fn close_sockets(&self, code: u16) {
        let resumable = matches!(code, 4000..=4003 | 4005 | 4008);
        self.world().disconnect_all(&Order::Close(code), resumable);
    }

    pub fn close_sockets_without_a_code(&self) {
        self.world().disconnect_all(&Order::CloseWithoutCode, true);
    }

    /// Answers every IDENTIFY by closing with this code, until [`Self::heal`].
    pub fn refuse_logins(&self, code: u16) {
        self.world().gateway.refusal = Some(code);
    }

    /// Sets what remains of the day's 1000 logins.
    pub fn set_logins_left(&self, count: u64) {
        self.world().gateway.logins_left = count;
    }

    pub fn recommend_shards(&self, count: u64) {
        self.world().gateway.recommended_shards = count;
    }

    /// Sets the interval that later connections are told.
    pub fn set_heartbeat_interval(&self, interval: Duration) {
        self.world().gateway.heartbeat_interval = interval;
    }
}
