//! A message from the bot: as it is sent, as people see it, and as Discord hands it back.

use std::fmt;
use std::sync::Arc;

use axum::body::Bytes;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::cast::{Channel, Person, bot_user_json};
use super::limits::{Verdict, controls, ensure, items, string};
use super::world::new_id;

const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

/// The body of a request.
#[derive(Default)]
pub struct Draft {
    pub json: Value,
    /// The parts `files[n]`, each with `n` for its id.
    pub uploads: Vec<File>,
}

impl Draft {
    pub fn private(&self) -> bool {
        self.json["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
    }

    pub fn nonce(&self) -> Option<String> {
        let nonce = &self.json["nonce"];
        (!nonce.is_null()).then(|| nonce.as_str().map_or_else(|| nonce.to_string(), str::to_owned))
    }
}

/// A message at one moment. A copy that is kept grows stale, as on a screen that lags.
#[derive(Clone)]
pub struct Message {
    pub id: u64,
    pub channel: Channel,
    pub text: String,
    pub buttons: Arc<[Button]>,
    pub selects: Arc<[Select]>,
    pub files: Vec<File>,
    /// The ids of those whom this form of the message notified. An edit notifies nobody.
    pub pinged: Vec<u64>,
    /// Whether it notified `@everyone`, `@here` or a role.
    pub pinged_many: bool,
    /// The one person who sees it, if it is private.
    pub only_for: Option<u64>,
    /// Whether it is the placeholder of a deferred answer.
    pub thinking: bool,
    /// Kept as text, so that under load a large board costs the stand-in little more than a small one.
    rows: Arc<RawValue>,
    written: bool,
}

/// A message as Discord hands it back.
#[derive(Serialize)]
pub(super) struct Echo {
    #[serde(flatten)]
    fields: Value,
    components: Box<RawValue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    /// Empty for a link.
    pub id: String,
    pub style: u64,
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Select {
    pub id: String,
    pub placeholder: String,
    /// Each entry's label and value.
    pub options: Vec<(String, String)>,
    pub disabled: bool,
}

#[derive(Clone)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt_text: Option<String>,
    pub bytes: Bytes,
}

impl Message {
    pub fn private(&self) -> bool {
        self.only_for.is_some()
    }

    pub fn visible_to(&self, person: &Person) -> bool {
        self.only_for.is_none_or(|id| id == person.id)
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|button| button.label.as_str()).collect()
    }

    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.label == label)
    }

    pub(super) fn blank(channel: Channel, only_for: Option<u64>) -> Self {
        Self {
            id: new_id(),
            channel,
            text: String::new(),
            buttons: Arc::default(),
            selects: Arc::default(),
            files: Vec::new(),
            pinged: Vec::new(),
            pinged_many: false,
            only_for,
            thinking: false,
            rows: as_text(&[]),
            written: false,
        }
    }

    pub(super) fn placeholder(channel: Channel, only_for: Option<u64>) -> Self {
        Self { thinking: true, written: true, ..Self::blank(channel, only_for) }
    }

    /// Writes or edits the message. Whatever the draft leaves out stays.
    pub(super) fn apply(&mut self, draft: &Draft) -> Verdict {
        ensure(self.private() || !draft.private(), "a public message cannot be made private")?;
        if let Some(content) = draft.json.get("content") {
            self.text = string(content);
        }
        if let Some(rows) = draft.json.get("components") {
            self.rows = as_text(items(rows));
            let of_type = |kind: u64| controls(items(rows)).filter(move |it| it["type"] == kind);
            self.buttons = of_type(2).map(Button::from_json).collect();
            self.selects = of_type(3).map(Select::from_json).collect();
        }
        self.attach(draft)?;
        let has_controls = !self.buttons.is_empty() || !self.selects.is_empty();
        let empty = self.text.trim().is_empty() && !has_controls && self.files.is_empty();
        ensure(!empty, "the message is empty")?;

        (self.pinged, self.pinged_many) = (Vec::new(), false);
        if !self.written {
            self.ping(&draft.json["allowed_mentions"]);
        }
        (self.written, self.thinking) = (true, false);
        Ok(())
    }

    /// Without a list of attachments new files join the old; with one, only those listed remain.
    fn attach(&mut self, draft: &Draft) -> Verdict {
        let stored = |upload: &File| File { id: new_id(), ..upload.clone() };
        let Some(listed) = draft.json["attachments"].as_array() else {
            self.files.extend(draft.uploads.iter().map(stored));
            return ensure(self.files.len() <= 10, "more than 10 files have piled up");
        };
        let is = |file: &File, entry: &Value| {
            entry["id"] == file.id || string(&entry["id"]).parse() == Ok(file.id)
        };
        let all_listed = draft.uploads.iter().all(|file| listed.iter().any(|it| is(file, it)));
        ensure(all_listed, "an upload is missing from attachments")?;
        let files = listed.iter().map(|entry| {
            let alt_text = entry["description"].as_str().map(str::to_owned);
            let new = draft.uploads.iter().find(|upload| is(upload, entry));
            let old = || self.files.iter().find(|file| is(file, entry)).cloned();
            new.map(|upload| File { alt_text, ..stored(upload) }).or_else(old)
        });
        self.files = files.collect::<Option<_>>().ok_or("attachments lists an unknown file")?;
        Ok(())
    }

    fn ping(&mut self, allowed: &Value) {
        let lists = |field: &str, item: &str| items(&allowed[field]).iter().any(|it| it == item);
        let parses = |kind| allowed.is_null() || lists("parse", kind);
        let mentions = self.text.split("<@").skip(1).filter_map(|rest| rest.split_once('>'));
        for mention in mentions.map(|(inside, _)| inside.trim_start_matches('!')) {
            if let Some(role) = mention.strip_prefix('&') {
                self.pinged_many |= parses("roles") || lists("roles", role);
            } else if let Ok(id) = mention.parse()
                && (parses("users") || lists("users", mention))
                && self.only_for.is_none_or(|reader| reader == id)
                && !self.pinged.contains(&id)
            {
                self.pinged.push(id);
            }
        }
        let calls_all = self.text.contains("@everyone") || self.text.contains("@here");
        self.pinged_many |= calls_all && parses("everyone");
    }

    pub(super) fn to_json(&self) -> Value {
        json!(self.echo())
    }

    pub(super) fn echo(&self) -> Echo {
        let flags = u64::from(self.private()) * EPHEMERAL + u64::from(self.thinking) * LOADING;
        let fields = json!({
            "id": self.id.to_string(), "channel_id": self.channel.id.to_string(), "type": 0,
            "author": bot_user_json(), "content": self.text,
            "attachments": self.files.iter().map(File::to_json).collect::<Value>(),
            "flags": flags, "timestamp": "2025-01-01T00:00:00Z", "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "embeds": [],
        });
        Echo { fields, components: (*self.rows).to_owned() }
    }
}

fn as_text(rows: &[Value]) -> Arc<RawValue> {
    to_raw_value(rows).unwrap().into()
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audience = if self.private() { "private" } else { "public" };
        let Self { text, selects, files, .. } = self;
        write!(f, "{audience} {text:?} {:?} {selects:?} {files:?}", self.labels())
    }
}

impl Button {
    fn from_json(json: &Value) -> Self {
        Self {
            label: string(&json["label"]),
            id: string(&json["custom_id"]),
            style: json["style"].as_u64().unwrap_or_default(),
            disabled: json["disabled"] == true,
        }
    }
}

impl Select {
    fn from_json(json: &Value) -> Self {
        let entry = |option: &Value| (string(&option["label"]), string(&option["value"]));
        Self {
            id: string(&json["custom_id"]),
            placeholder: string(&json["placeholder"]),
            options: items(&json["options"]).iter().map(entry).collect(),
            disabled: json["disabled"] == true,
        }
    }
}

impl File {
    fn to_json(&self) -> Value {
        let url = format!("attachment://{}", self.name);
        json!({
            "id": self.id.to_string(), "filename": self.name, "description": self.alt_text,
            "size": self.bytes.len(), "url": url, "proxy_url": url,
        })
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}
