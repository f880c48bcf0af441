//! The REST API: reads a request, finds its route, lets any fault strike, and answers.

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing};
use serde_json::{Value, json};

use super::cast::bot_user_json;
use super::exchange::Exchange;
use super::limits::{FILE_BYTES, REQUEST_BYTES, ensure};
use super::message::{Draft, File};
use super::world::{SharedWorld, World};
use super::{BOT_ID, BOT_TOKEN, INTERACTION_TOKEN_PREFIX, gateway};

/// The routes that the stand-in knows. A call to any other is a violation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    ListCommands,
    RegisterCommands,
    Callback,
    GetOriginal,
    EditOriginal,
    DeleteOriginal,
    FollowUp,
    PostMessage,
    EditMessage,
}

impl Route {
    /// The route, and the id of the interaction, channel or message that it concerns (else 0).
    fn of(method: &str, path: &str) -> Option<(Self, u64)> {
        let ours = |application: &str| application.parse() == Ok(BOT_ID);
        let owner = |token: &str| token.strip_prefix(INTERACTION_TOKEN_PREFIX)?.parse().ok();
        let segments: Vec<_> = path.strip_prefix("/api/v10/")?.split('/').collect();
        Some(match (method, segments.as_slice()) {
            ("GET", ["gateway"]) => (Self::Gateway, 0),
            ("GET", ["gateway", "bot"]) => (Self::GatewayBot, 0),
            ("GET", ["users", "@me"]) => (Self::CurrentUser, 0),
            ("GET", ["oauth2", "applications", "@me"]) => (Self::Application, 0),
            ("GET", ["applications", app, "commands"]) if ours(app) => (Self::ListCommands, 0),
            ("PUT", ["applications", app, "commands"]) if ours(app) => (Self::RegisterCommands, 0),
            ("POST", ["channels", id, "messages"]) => (Self::PostMessage, id.parse().ok()?),
            ("PATCH", ["channels", _, "messages", id]) => (Self::EditMessage, id.parse().ok()?),
            ("POST", ["interactions", id, token, "callback"])
                if id.parse().ok() == owner(token) =>
            {
                (Self::Callback, owner(token)?)
            }
            (_, ["webhooks", app, token, rest @ ..]) if ours(app) => match (method, rest) {
                ("POST", []) => (Self::FollowUp, owner(token)?),
                ("GET", ["messages", "@original"]) => (Self::GetOriginal, owner(token)?),
                ("PATCH", ["messages", "@original"]) => (Self::EditOriginal, owner(token)?),
                ("DELETE", ["messages", "@original"]) => (Self::DeleteOriginal, owner(token)?),
                _ => return None,
            },
            _ => return None,
        })
    }

    fn needs_bot_token(self) -> bool {
        use Route::{Callback, DeleteOriginal, EditOriginal, FollowUp, Gateway, GetOriginal};
        !matches!(self, Gateway | Callback | GetOriginal | EditOriginal | DeleteOriginal | FollowUp)
    }
}

/// An error as Discord reports it.
pub struct Rejection {
    status: u16,
    code: u32,
    reason: String,
    is_breach: bool,
}

impl Rejection {
    /// One that a correct bot never gets.
    pub fn breach(status: u16, code: u32, reason: &str) -> Self {
        Self { status, code, reason: reason.into(), is_breach: true }
    }

    /// One that the bot could not have foreseen.
    pub fn blameless(status: u16, code: u32, reason: &str) -> Self {
        Self { is_breach: false, ..Self::breach(status, code, reason) }
    }
}

/// A broken limit is Discord's "Invalid Form Body".
impl From<String> for Rejection {
    fn from(reason: String) -> Self {
        Self::breach(400, 50035, &reason)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let body = json!({ "code": self.code, "message": self.reason });
        (StatusCode::from_u16(self.status).unwrap(), Json(body)).into_response()
    }
}

pub fn routes(world: SharedWorld) -> Router {
    Router::new()
        .route("/", routing::get(gateway::connect))
        .fallback(handle)
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .with_state(world)
}

async fn handle(State(world): State<SharedWorld>, request: Request) -> Response {
    let (method, path) = (request.method().as_str(), request.uri().path());
    let Some((route, id)) = Route::of(method, path) else {
        world.lock().violation(format!("unknown route: {method} {path}"));
        return Rejection::breach(404, 0, "404: Not Found").into_response();
    };
    let fault = world.lock().begin_call(route, id, is_upload(&request));
    let token = request.headers().get(AUTHORIZATION).and_then(|it| it.to_str().ok());
    if route.needs_bot_token() && token.and_then(|it| it.strip_prefix("Bot ")) != Some(BOT_TOKEN) {
        return Rejection::blameless(401, 0, "401: Unauthorized").into_response();
    }

    let is_terse = route == Route::Callback
        && request.uri().query().is_none_or(|it| !it.contains("with_response=true"));
    let draft = read_body(request).await;
    let carry_out = move || {
        let mut world = world.lock();
        match draft.and_then(|draft| world.serve(route, id, draft)) {
            Ok(body) if is_terse || body.is_null() => StatusCode::NO_CONTENT.into_response(),
            Ok(body) => Json(body).into_response(),
            Err(rejection) => {
                if rejection.is_breach {
                    world.violation(format!("{route:?}: {}", rejection.reason));
                }
                rejection.into_response()
            }
        }
    };
    match fault {
        Some(fault) => fault.strike(carry_out).await,
        None => carry_out(),
    }
}

impl World {
    fn serve(&mut self, route: Route, id: u64, draft: Draft) -> Result<Value, Rejection> {
        match route {
            Route::Gateway => Ok(json!({ "url": self.gateway.url })),
            Route::GatewayBot => Ok(self.gateway.advice()),
            Route::CurrentUser => Ok(bot_user_json()),
            Route::Application => {
                let mut application = self.application.clone();
                application["id"] = json!(BOT_ID.to_string());
                Ok(application)
            }
            Route::ListCommands => {
                Ok(self.commands.iter().chain(&self.entry_point).cloned().collect())
            }
            Route::RegisterCommands => self.register(&draft.json),
            Route::PostMessage => self.post(id, &draft),
            Route::EditMessage => self.edit(id, &draft),
            Route::Callback => self.within(id, |it, world| it.callback(world, draft)),
            Route::GetOriginal => self.within(id, |it, world| it.get_original(world)),
            Route::EditOriginal => self.within(id, |it, world| it.edit_original(world, &draft)),
            Route::DeleteOriginal => self.within(id, Exchange::delete_original),
            Route::FollowUp => self.within(id, |it, world| it.follow_up(world, &draft)),
        }
    }

    /// Takes a step in an exchange, which is lifted out so that it may change the world.
    fn within(
        &mut self,
        id: u64,
        step: impl FnOnce(&mut Exchange, &mut Self) -> Result<Value, Rejection>,
    ) -> Result<Value, Rejection> {
        let reject = if self.lean { Rejection::blameless } else { Rejection::breach };
        let unknown = || reject(404, 10062, "Unknown interaction");
        let mut exchange = self.exchanges.remove(&id).ok_or_else(unknown)?;
        let result = step(&mut exchange, self);
        if result.as_ref().is_err_and(|rejection| !rejection.is_breach) {
            exchange.excuse();
        }
        self.exchanges.insert(id, exchange);
        result
    }
}

fn content_type(request: &Request) -> &str {
    request.headers().get(CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or("")
}

fn is_upload(request: &Request) -> bool {
    content_type(request).starts_with("multipart/form-data")
}

async fn read_body(request: Request) -> Result<Draft, Rejection> {
    // A bot that is killed in mid-sentence has done nothing wrong.
    let cut_short = || Rejection::blameless(400, 50035, "the body was cut short");
    let parse = |bytes: &[u8]| serde_json::from_slice(bytes).map_err(|error| error.to_string());
    let mut draft = Draft::default();

    if !is_upload(&request) {
        let is_json = content_type(&request).starts_with("application/json");
        let body = axum::body::to_bytes(request.into_body(), REQUEST_BYTES).await;
        let body = body.map_err(|_| cut_short())?;
        if !body.is_empty() {
            ensure(is_json, "the body is neither JSON nor multipart")?;
            draft.json = parse(&body)?;
        }
        return Ok(draft);
    }

    let too_large = || Rejection::breach(413, 40005, "Request entity too large");
    let unreadable = |error: axum::extract::multipart::MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => cut_short(),
    };
    let mut parts = Multipart::from_request(request, &()).await.map_err(|it| it.body_text())?;
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let field = part.name().unwrap_or_default().to_owned();
        let name = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.map_err(unreadable)?;
        let index = field.strip_prefix("files[").and_then(|it| it.strip_suffix(']')?.parse().ok());
        match (index, name) {
            _ if bytes.len() > FILE_BYTES => return Err(too_large()),
            _ if field == "payload_json" => draft.json = parse(&bytes)?,
            (Some(id), Some(name)) => draft.uploads.push(File { id, name, alt_text: None, bytes }),
            _ => return Err(format!("unexpected part {field:?}").into()),
        }
    }
    Ok(draft)
}
