//! The people and places of a test.

use std::iter;

use serde_json::{Value, json};

use super::world::new_id;
use super::{BOT_ID, Discord};

/// Discord's permission bits.
pub mod permission {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;

    pub const OF_A_MEMBER: u64 = VIEW_CHANNEL | SEND_MESSAGES | SEND_MESSAGES_IN_THREADS;
    pub const OF_THE_BOT: u64 = OF_A_MEMBER | EMBED_LINKS | ATTACH_FILES;
}

/// Someone on Discord. A changed clone is the same person under a new name or role.
#[derive(Clone)]
pub struct Person {
    pub id: u64,
    pub username: String,
    pub display_name: Option<String>,
    pub nickname: Option<String>,
    pub locale: &'static str,
    pub is_bot: bool,
    pub permissions: u64,
    pub(super) discord: Discord,
}

impl Person {
    pub fn with_display_name(self, name: &str) -> Self {
        Self { display_name: Some(name.into()), ..self }
    }

    /// The name that they go by in servers.
    pub fn with_nickname(self, name: &str) -> Self {
        Self { nickname: Some(name.into()), ..self }
    }

    pub fn with_permissions(self, granted: u64) -> Self {
        Self { permissions: self.permissions | granted, ..self }
    }

    pub fn with_locale(self, locale: &'static str) -> Self {
        Self { locale, ..self }
    }

    pub fn into_bot(self) -> Self {
        Self { is_bot: true, ..self }
    }

    pub(super) fn user_json(&self) -> Value {
        user_json(self.id, &self.username, self.display_name.as_deref(), self.is_bot)
    }

    /// Their membership of a server, without the user inside.
    pub(super) fn member_json(&self) -> Value {
        json!({
            "nick": self.nickname, "permissions": self.permissions.to_string(), "roles": [],
            "joined_at": "2024-01-01T00:00:00Z", "deaf": false, "mute": false, "flags": 0,
        })
    }
}

pub fn bot_user_json() -> Value {
    user_json(BOT_ID, "robonim", None, true)
}

fn user_json(id: u64, username: &str, display_name: Option<&str>, is_bot: bool) -> Value {
    json!({
        "id": id.to_string(), "username": username, "global_name": display_name,
        "discriminator": "0", "avatar": null, "bot": is_bot,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Server {
    pub id: u64,
}

/// A text channel, a thread or a DM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: u64,
    pub name: &'static str,
    /// `None` for a DM.
    pub server: Option<Server>,
    /// The channel that a thread is in.
    pub parent: Option<u64>,
    /// If not, it is there only through a person's own install.
    pub has_bot: bool,
}

impl Channel {
    pub(super) fn and_parent(self) -> impl Iterator<Item = u64> {
        iter::once(self.id).chain(self.parent)
    }

    /// Discord's number for this kind of place.
    pub(super) fn context(self) -> u8 {
        self.server.map_or(if self.has_bot { 1 } else { 2 }, |_| 0)
    }

    pub(super) fn shard(self, total: u64) -> u64 {
        self.server.map_or(0, |server| (server.id >> 22) % total)
    }

    pub(super) fn to_json(self) -> Value {
        let id = self.id.to_string();
        let Some(server) = self.server else { return json!({ "id": id, "type": 1 }) };
        // An ordinary channel has a parent too, its category, to catch a bot that takes it for a
        // thread.
        let (kind, parent) = self.parent.map_or((0, server.id ^ 1 << 21), |parent| (11, parent));
        json!({ "id": id, "type": kind, "name": self.name, "parent_id": parent.to_string() })
    }
}

impl Discord {
    pub fn person(&self, username: &str) -> Person {
        Person {
            id: new_id(),
            username: username.into(),
            display_name: None,
            nickname: None,
            locale: "en-GB",
            is_bot: false,
            permissions: permission::OF_A_MEMBER,
            discord: self.clone(),
        }
    }

    /// The bot under test, as someone to name in a command.
    pub fn bot_user(&self) -> Person {
        Person { id: BOT_ID, ..self.person("robonim").into_bot() }
    }

    pub fn server(&self) -> Server {
        self.server_on_shard(0, 1)
    }

    #[expect(clippy::unused_self, reason = "the whole cast is made the same way")]
    pub fn server_on_shard(&self, shard: u64, total: u64) -> Server {
        let id = new_id();
        Server { id: id - (((id >> 22) % total) << 22) + (shard << 22) }
    }

    pub fn channel(&self, server: Server, name: &'static str) -> Channel {
        self.open(Channel { id: new_id(), name, server: Some(server), parent: None, has_bot: true })
    }

    pub fn thread(&self, parent: Channel, name: &'static str) -> Channel {
        self.open(Channel { id: new_id(), name, parent: Some(parent.id), ..parent })
    }

    /// The person's DM with the bot, which is the same each time.
    pub fn dm(&self, person: &Person) -> Channel {
        self.open(Channel {
            id: person.id ^ 1 << 21,
            name: "DM",
            server: None,
            parent: None,
            has_bot: true,
        })
    }

    /// A DM between friends, which the bot is not in.
    pub fn dm_among_friends(&self) -> Channel {
        self.open(Channel { id: new_id(), name: "DM", server: None, parent: None, has_bot: false })
    }

    /// Lets the bot post in a channel whose id the test chose.
    pub fn open(&self, channel: Channel) -> Channel {
        let mut world = self.world();
        if !world.lean {
            world.channels.insert(channel.id, channel);
        }
        channel
    }
}
