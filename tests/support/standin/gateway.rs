//! The gateway: sockets, the sessions that outlive them, and which of those get an event.

use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{self, CloseFrame, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::cast::bot_user_json;
use super::exchange::Exchange;
use super::world::{SharedWorld, World, new_id};
use super::{BOT_ID, BOT_TOKEN, Discord};
use crate::support::wait::eventually;

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    pub recommended_shards: u64,
    pub logins_left: u64,
    pub heartbeat_interval: Duration,
    /// The close code with which every IDENTIFY is answered.
    pub refusal: Option<u16>,
    sessions: Vec<Session>,
    logins: Vec<Login>,
    traffic: Traffic,
}

/// An IDENTIFY that was answered with READY.
#[derive(Clone, Copy, Debug)]
pub struct Login {
    pub shard: u64,
    pub total_shards: u64,
    pub at: Instant,
}

/// How many of each frame bots have sent, accepted or not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub identifies: usize,
    pub resumes: usize,
    pub heartbeats: usize,
    /// Sockets that the bot closed with 1000.
    pub logouts: usize,
}

struct Session {
    id: String,
    login: Login,
    sequence: usize,
    /// Every event so far, for a resume.
    history: Vec<Order>,
    socket: Option<Socket>,
}

/// The way to give orders to one connection.
type Socket = UnboundedSender<Order>;

#[derive(Clone)]
pub enum Order {
    Send(Utf8Bytes),
    Close(u16),
    CloseWithoutCode,
    Cut,
}

impl Order {
    pub fn frame(json: &Value) -> Self {
        Self::Send(json.to_string().into())
    }

    fn give(self, socket: &Socket) {
        // A socket that has just closed loses the frame, as a real one would.
        let _ = socket.send(self);
    }
}

impl Gateway {
    pub fn at(url: String) -> Self {
        let heartbeat_interval = Duration::from_millis(41_250);
        Self {
            url,
            recommended_shards: 1,
            logins_left: 1000,
            heartbeat_interval,
            ..Self::default()
        }
    }

    /// The answer to `GET /gateway/bot`.
    pub fn advice(&self) -> Value {
        let limit = json!({
            "total": 1000, "remaining": self.logins_left,
            "reset_after": 3_600_000, "max_concurrency": 1,
        });
        json!({ "url": self.url, "shards": self.recommended_shards, "session_start_limit": limit })
    }
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &str, lean: bool) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence);
        let order = Order::Send(frame.into());
        if !lean {
            self.history.push(order.clone());
        }
        if let Some(socket) = &self.socket {
            order.give(socket);
        }
    }

    fn is_on(&self, socket: &Socket) -> bool {
        self.socket.as_ref().is_some_and(|own| own.same_channel(socket))
    }
}

pub async fn connect(State(world): State<SharedWorld>, upgrade: WebSocketUpgrade) -> Response {
    // Bots say little, and the default buffer is costly to clear for each read.
    upgrade.read_buffer_size(4096).on_upgrade(|stream| converse(world, stream))
}

async fn converse(world: SharedWorld, mut stream: WebSocket) {
    let (socket, mut orders) = mpsc::unbounded_channel();
    let interval = world.lock().gateway.heartbeat_interval.as_millis() as u64;
    Order::frame(&json!({ "op": 10, "d": { "heartbeat_interval": interval } })).give(&socket);
    let mut resumable = true;
    loop {
        tokio::select! {
                   Some(order) = orders.recv() => {
                       let frame = match order {
                           Order::Send(text) => ws::Message::Text(text),
                           Order::Close(code) => {
                               ws::Message::Close(Some(CloseFrame { code, reason: "".into() }))
                           }
                           Order::CloseWithoutCode => ws::Message::Close(None),
                           Order::Cut => break,
                       };
                       if stream.send(frame).await.is_err() {
                           break;
                       }
                   }
                   received = stream.recv() => match received {
                       Some(Ok(ws::Message::Text(text))) => world.lock().receive(&text, &socket),
                       // Reading on sends the close frame's reply.
                       Some(Ok(ws::Message::Close(Some(frame)))) => {
        resumable = frame.code > 1001;
        world.lock().gateway.traffic.logouts += usize::from(frame.code == 1000);
        }
                       Some(Ok(_)) => {}
                       _ => break,
                   },
               }
    }
    world.lock().disconnect(|session| session.is_on(&socket), resumable);
}

impl World {
    /// Sends an interaction to every session on its shard.
    pub fn deliver(&mut self, id: u64) {
        let exchange = self.exchanges.get_mut(&id).unwrap();
        let mut heard = false;
        for session in &mut self.gateway.sessions {
            if exchange.channel.shard(session.login.total_shards) == session.login.shard {
                session.dispatch("INTERACTION_CREATE", &exchange.event, self.lean);
                exchange.deliveries += 1;
                heard |= session.socket.is_some();
            }
        }
        exchange.excused |= !heard;
    }

    /// Gives every socket a last order, after which it gets no more events.
    pub fn disconnect_all(&mut self, last: &Order, resumable: bool) {
        for socket in self.gateway.sessions.iter().filter_map(|it| it.socket.as_ref()) {
            last.clone().give(socket);
        }
        self.disconnect(|_| true, resumable);
    }

    fn disconnect(&mut self, chosen: impl Fn(&Session) -> bool, resumable: bool) {
        self.gateway.sessions.retain_mut(|session| {
            if !chosen(session) {
                return true;
            }
            session.socket = None;
            self.exchanges.values_mut().for_each(Exchange::excuse);
            resumable
        });
    }

    fn receive(&mut self, text: &str, socket: &Socket) {
        let frame: Value = serde_json::from_str(text).unwrap_or_default();
        let data = &frame["d"];
        let outcome = match frame["op"].as_u64() {
            Some(1) => {
                self.gateway.traffic.heartbeats += 1;
                Order::frame(&json!({ "op": 11 })).give(socket);
                Ok(())
            }
            Some(2) => self.identify(data, socket),
            Some(3) => Ok(()), // A change of presence.
            Some(6) => self.resume(data, socket),
            _ => Err(self.expel(4001, &format!("unknown gateway frame: {text:.60}"))),
        };
        if let Err(refusal) = outcome {
            refusal.give(socket);
        }
    }

    fn identify(&mut self, data: &Value, socket: &Socket) -> Result<(), Order> {
        self.gateway.traffic.identifies += 1;
        check_token(data)?;
        let Some(left) = self.gateway.logins_left.checked_sub(1) else {
            return Err(self.expel(4004, "IDENTIFY with none of the day's logins left"));
        };
        self.gateway.logins_left = left;
        let shard = data["shard"][0].as_u64().unwrap_or(0);
        let total_shards = data["shard"][1].as_u64().unwrap_or(1);
        if let Some(code) = self.gateway.refusal {
            return Err(Order::Close(code));
        } else if self.gateway.sessions.iter().any(|session| session.is_on(socket)) {
            return Err(self.expel(4005, "a second IDENTIFY on one socket"));
        } else if shard >= total_shards {
            return Err(self.expel(4010, "IDENTIFY with an impossible shard"));
        } else if data["intents"].as_u64().is_none_or(|asked| asked & PRIVILEGED_INTENTS != 0) {
            return Err(self.expel(4014, "IDENTIFY with missing or privileged intents"));
        }

        let login = Login { shard, total_shards, at: Instant::now() };
        let (id, socket) = (new_id().to_string(), Some(socket.clone()));
        let ready = json!({
            "v": 10, "user": bot_user_json(), "guilds": [], "shard": [shard, total_shards],
            "session_id": id, "resume_gateway_url": self.gateway.url,
            "application": { "id": BOT_ID.to_string(), "flags": 0 },
        });
        let mut session = Session { id, login, sequence: 0, history: Vec::new(), socket };
        session.dispatch("READY", &ready.to_string(), self.lean);
        // A bot that logs in afresh has given up the session that it lost.
        self.gateway.sessions.retain(|old| old.socket.is_some() || old.login.shard != shard);
        self.gateway.sessions.push(session);
        self.gateway.logins.push(login);
        Ok(())
    }

    fn resume(&mut self, data: &Value, socket: &Socket) -> Result<(), Order> {
        self.gateway.traffic.resumes += 1;
        check_token(data)?;
        let session = self.gateway.sessions.iter_mut().find(|it| data["session_id"] == it.id);
        let session = session.ok_or_else(|| Order::frame(&json!({ "op": 9, "d": false })))?;
        let seen = data["seq"].as_u64().filter(|seen| *seen <= session.sequence as u64);
        for missed in session.history.iter().skip(seen.ok_or(Order::Close(4007))? as usize) {
            missed.clone().give(socket);
        }
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", "{}", self.lean);
        Ok(())
    }

    fn expel(&mut self, code: u16, violation: &str) -> Order {
        self.violation(violation);
        Order::Close(code)
    }
}

fn check_token(data: &Value) -> Result<(), Order> {
    let token = data["token"].as_str().map(|token| token.trim_start_matches("Bot "));
    if token == Some(BOT_TOKEN) { Ok(()) } else { Err(Order::Close(4004)) }
}

impl Discord {
    /// Every login so far.
    pub fn logins(&self) -> Vec<Login> {
        self.world().gateway.logins.clone()
    }

    pub fn traffic(&self) -> Traffic {
        self.world().gateway.traffic
    }

    pub fn recommended_shards(&self) -> u64 {
        self.world().gateway.recommended_shards
    }

    /// How many sessions have a socket now.
    pub fn sessions(&self) -> usize {
        self.world().gateway.sessions.iter().filter(|session| session.socket.is_some()).count()
    }

    /// Waits until exactly this many sessions have a socket.
    pub async fn wait_for_sessions(&self, count: usize) {
        eventually(&format!("{count} gateway sessions"), || self.sessions() == count).await;
    }
}
