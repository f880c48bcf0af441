//! All that the stand-in knows, behind one lock, and what it does with a channel's messages.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::cast::{Channel, permission};
use super::exchange::Exchange;
use super::faults::Fault;
use super::gateway::Gateway;
use super::limits;
use super::message::{Draft, Message};
use super::rest::{Rejection, Route};

/// Enough to learn from, and few enough that a broken bot under load fills no memory.
const VIOLATIONS_KEPT: usize = 100;

#[derive(Clone)]
pub struct SharedWorld(Arc<Mutex<World>>);

impl SharedWorld {
    pub fn new(world: World) -> Self {
        Self(Arc::new(Mutex::new(world)))
    }

    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct World {
    /// Whether history goes unrecorded.
    pub lean: bool,
    pub gateway: Gateway,
    pub commands: Arc<[Value]>,
    /// The command that launches an Activity, which no list may leave out.
    pub entry_point: Option<Value>,
    /// The settings in the Developer Portal.
    pub application: Value,
    pub channels: HashMap<u64, Channel>,
    pub deleted_channels: HashSet<u64>,
    /// The permissions that the bot has lost, by channel.
    pub denied: HashMap<u64, u64>,
    pub messages: BTreeMap<u64, Message>,
    pub exchanges: HashMap<u64, Exchange>,
    pub faults: Vec<(Route, Fault)>,
    /// Strikes every call that no other fault does.
    pub everywhere: Option<Fault>,
    pub calls: HashMap<Route, usize>,
    nonces: HashMap<String, Message>,
    violations: Vec<String>,
}

impl World {
    pub fn new(gateway_url: String, lean: bool) -> Self {
        Self { lean, gateway: Gateway::at(gateway_url), ..Self::default() }
    }

    pub fn violation(&mut self, what: impl Into<String>) {
        if self.violations.len() < VIOLATIONS_KEPT {
            self.violations.push(what.into());
        }
    }

    pub fn take_violations(&mut self) -> Vec<String> {
        let mut violations = std::mem::take(&mut self.violations);
        violations.extend(self.exchanges.values_mut().filter_map(Exchange::take_neglect));
        violations
    }

    pub fn bot_permissions(&self, channel: Channel) -> u64 {
        let denied = channel.and_parent().filter_map(|id| self.denied.get(&id));
        denied.fold(permission::OF_THE_BOT, |held, denied| held & !denied)
    }

    pub fn ensure_exists(&self, channel: Channel) -> Result<(), Rejection> {
        if channel.and_parent().any(|id| self.deleted_channels.contains(&id)) {
            return Err(Rejection::blameless(404, 10003, "Unknown Channel"));
        }
        Ok(())
    }

    /// The latest form of a message, unless it has been deleted.
    pub fn current(&self, message: &Message) -> Option<Message> {
        if self.lean { Some(message) } else { self.messages.get(&message.id) }.cloned()
    }

    /// Writes a draft onto a new or existing message, and shows the result in its channel.
    pub fn publish(&mut self, mut message: Message, draft: &Draft) -> Result<Message, Rejection> {
        limits::message(draft)?;
        message.apply(draft)?;
        if !draft.json["allowed_mentions"].is_object() {
            self.violation(format!("no allowed_mentions on {:?}", message.text));
        }
        self.keep(&message);
        Ok(message)
    }

    pub fn keep(&mut self, message: &Message) {
        if !self.lean {
            self.messages.insert(message.id, message.clone());
        }
    }

    /// An edit through the channel, which the bot must be able to see.
    pub fn edit(&mut self, id: u64, draft: &Draft) -> Result<Value, Rejection> {
        let unknown = || Rejection::blameless(404, 10008, "Unknown Message");
        let message = self.messages.get(&id).ok_or_else(unknown)?.clone();
        self.ensure_visible(message.channel)?;
        if message.private() {
            return Err(Rejection::breach(404, 10008, "a private message is in no channel"));
        }
        Ok(self.publish(message, draft)?.to_json())
    }

    fn ensure_visible(&self, channel: Channel) -> Result<(), Rejection> {
        self.ensure_exists(channel)?;
        if !channel.has_bot {
            return Err(Rejection::breach(403, 50001, "the bot is no member there"));
        } else if self.bot_permissions(channel) & permission::VIEW_CHANNEL == 0 {
            return Err(Rejection::blameless(403, 50001, "Missing Access"));
        }
        Ok(())
    }

    /// A message that answers no interaction, and so needs the bot's own permissions.
    pub fn post(&mut self, channel_id: u64, draft: &Draft) -> Result<Value, Rejection> {
        let unknown = || Rejection::breach(404, 10003, "Unknown Channel");
        let channel = *self.channels.get(&channel_id).ok_or_else(unknown)?;
        self.ensure_visible(channel)?;

        let held = self.bot_permissions(channel);
        let send = match channel.parent {
            Some(_) => permission::SEND_MESSAGES_IN_THREADS,
            None => permission::SEND_MESSAGES,
        };
        let needed = if draft.uploads.is_empty() { send } else { send | permission::ATTACH_FILES };
        if held & needed != needed {
            return Err(Rejection::blameless(403, 50013, "Missing Permissions"));
        } else if draft.private() {
            return Err("only an answer to an interaction can be private".to_owned().into());
        }

        let nonce = draft.nonce();
        let earlier = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce));
        if let Some(earlier) = earlier.filter(|_| draft.json["enforce_nonce"] == true) {
            return Ok(earlier.to_json());
        }
        let message = self.publish(Message::blank(channel, None), draft)?;
        self.nonces.extend(nonce.map(|nonce| (nonce, message.clone())));
        Ok(message.to_json())
    }
}

/// A new id that tells of being made `age` ago.
pub fn snowflake(age: Duration) -> u64 {
    const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
    static SERIAL: AtomicU64 = AtomicU64::new(0);

    let made = (SystemTime::now() - age).duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
    ((made - DISCORD_EPOCH_MS) << 22) + SERIAL.fetch_add(1, Ordering::Relaxed) % (1 << 22)
}

pub fn new_id() -> u64 {
    snowflake(Duration::ZERO)
}
