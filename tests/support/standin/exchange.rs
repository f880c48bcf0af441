//! The life of one interaction: a single acknowledgement in time, then edits and follow-ups for
//! as long as its token lasts.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::cast::Channel;
use super::limits::{self, controls, items, string};
use super::message::{Draft, Message};
use super::reply::{Answer, Modal};
use super::rest::Rejection;
use super::world::World;
use crate::support::wait::PATIENCE;

/// The time that a bot has to acknowledge an interaction.
pub const DEADLINE: Duration = Duration::from_secs(3);
pub const TOKEN_LIFETIME: Duration = Duration::from_mins(15);

/// The types of interaction, by Discord's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

/// The ways to acknowledge an interaction, by Discord's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Choices = 8,
    Modal = 9,
}

pub struct Exchange {
    pub kind: Kind,
    /// What the person did, to name it in a violation.
    pub description: String,
    pub person: u64,
    pub channel: Channel,
    /// The message that was clicked, and after the callback whichever is `@original`.
    pub original: Option<Message>,
    /// The event as it was sent, to send it again.
    pub event: Arc<str>,
    pub sent: Instant,
    pub token_lifetime: Duration,
    /// Whether the test has made it impossible to answer in time.
    pub excused: bool,
    /// How many times a bot has been handed the event.
    pub deliveries: usize,
    /// Whether a fault has given the bot cause to try something again.
    pub faulted: bool,
    pub answer: watch::Sender<Answer>,
}

impl Exchange {
    /// How the bot has left the person waiting, if it has. Each case is told once.
    pub fn take_neglect(&mut self) -> Option<String> {
        let neglect = self.neglect()?;
        self.excused = true;
        Some(format!("{}: {neglect}", self.description))
    }

    /// Forgives a failure to answer from now on, but not one that has already happened.
    pub fn excuse(&mut self) {
        self.excused |= self.neglect().is_none();
    }

    fn neglect(&self) -> Option<&'static str> {
        let (answer, waited) = (self.answer.borrow(), self.sent.elapsed());
        match answer.callback {
            _ if self.excused => None,
            None if waited >= DEADLINE => Some("not acknowledged within 3 s"),
            Some(_) if waited >= PATIENCE && answer.thinking() => Some("left thinking"),
            _ => None,
        }
    }

    fn repeated(&self) -> bool {
        self.deliveries > 1 || self.faulted
    }

    fn permitted(&self, number: &Value) -> Result<Callback, String> {
        let answers_in_words = self.kind != Kind::Autocomplete;
        Ok(match number.as_u64() {
            Some(4) if answers_in_words => Callback::Message,
            Some(5) if answers_in_words => Callback::DeferredMessage,
            Some(6) if self.original.is_some() => Callback::DeferredUpdate,
            Some(7) if self.original.is_some() => Callback::Update,
            Some(8) if !answers_in_words => Callback::Choices,
            Some(9) if matches!(self.kind, Kind::Command | Kind::Component) => Callback::Modal,
            _ => return Err(format!("callback type {number} cannot answer {:?}", self.kind)),
        })
    }

    fn reader(&self, draft: &Draft) -> Option<u64> {
        draft.private().then_some(self.person)
    }

    pub fn callback(&mut self, world: &mut World, mut draft: Draft) -> Result<Value, Rejection> {
        self.answer.send_modify(|answer| answer.callbacks_tried += 1);
        let latency = self.sent.elapsed();
        if self.answer.borrow().callback.is_some() {
            let reject = if self.repeated() { Rejection::blameless } else { Rejection::breach };
            return Err(reject(400, 40060, "Interaction has already been acknowledged"));
        } else if latency >= DEADLINE {
            // The lateness itself is told as neglect.
            return Err(Rejection::blameless(404, 10062, "Unknown interaction"));
        }
        world.ensure_exists(self.channel)?;
        let callback = self.permitted(&draft.json["type"])?;
        draft.json = draft.json["data"].take();

        let mut answer = self.answer.borrow().clone();
        let (data, reader) = (&draft.json, self.reader(&draft));
        match callback {
            Callback::Message => {
                answer.messages.push(world.publish(Message::blank(self.channel, reader), &draft)?);
            }
            Callback::DeferredMessage => {
                let placeholder = Message::placeholder(self.channel, reader);
                world.keep(&placeholder);
                answer.messages.push(placeholder);
            }
            Callback::DeferredUpdate => {}
            Callback::Update => answer.messages.push(world.publish(self.original(world)?, &draft)?),
            Callback::Choices => {
                limits::choices(data)?;
                let pair = |choice: &Value| (string(&choice["name"]), string(&choice["value"]));
                answer.choices = items(&data["choices"]).iter().map(pair).collect();
            }
            Callback::Modal => answer.modal = Some(self.modal(data)?),
        }
        if let Some(message) = answer.messages.first() {
            self.original = Some(message.clone());
        }
        (answer.callback, answer.latency) = (Some(callback), Some(latency));
        let message = answer.messages.first().map(|it| json!({ "id": it.id.to_string() }));
        self.answer.send_replace(answer);
        Ok(json!({ "resource": { "message": message } }))
    }

    pub fn get_original(&self, world: &World) -> Result<Value, Rejection> {
        self.ensure_token(world)?;
        Ok(self.original(world)?.to_json())
    }

    pub fn edit_original(&mut self, world: &mut World, draft: &Draft) -> Result<Value, Rejection> {
        self.ensure_token(world)?;
        let message = world.publish(self.original(world)?, draft)?;
        self.original = Some(message.clone());
        Ok(self.show(message))
    }

    pub fn delete_original(&mut self, world: &mut World) -> Result<Value, Rejection> {
        self.ensure_token(world)?;
        let id = self.original(world)?.id;
        self.original = None;
        world.messages.remove(&id);
        self.answer.send_modify(|answer| answer.messages.retain(|message| message.id != id));
        Ok(Value::Null)
    }

    pub fn follow_up(&mut self, world: &mut World, draft: &Draft) -> Result<Value, Rejection> {
        self.ensure_token(world)?;
        // Straight after a deferral, a follow-up only fills the placeholder, for the same eyes.
        if let Some(placeholder) = self.original.as_ref().filter(|original| original.thinking) {
            if placeholder.private() != draft.private() {
                world.violation("a follow-up filled a placeholder meant for other eyes");
            }
            let mut json = draft.json.clone();
            json["flags"].take();
            return self.edit_original(world, &Draft { json, uploads: draft.uploads.clone() });
        }
        let message = world.publish(Message::blank(self.channel, self.reader(draft)), draft)?;
        Ok(self.show(message))
    }

    fn ensure_token(&self, world: &World) -> Result<(), Rejection> {
        if self.answer.borrow().callback.is_none() {
            let reject = if self.excused { Rejection::blameless } else { Rejection::breach };
            return Err(reject(404, 10015, "Unknown Webhook: the interaction is unacknowledged"));
        } else if self.sent.elapsed() >= self.token_lifetime {
            return Err(Rejection::blameless(401, 50027, "Invalid Webhook Token"));
        }
        world.ensure_exists(self.channel)
    }

    fn original(&self, world: &World) -> Result<Message, Rejection> {
        let reject = if self.repeated() { Rejection::blameless } else { Rejection::breach };
        let known = self.original.as_ref().ok_or_else(|| reject(404, 10008, "Unknown Message"))?;
        world.current(known).ok_or_else(|| Rejection::blameless(404, 10008, "Unknown Message"))
    }

    fn modal(&self, json: &Value) -> Result<Modal, String> {
        limits::modal(json)?;
        let field = |input: &Value| (string(&input["custom_id"]), string(&input["label"]));
        Ok(Modal {
            id: string(&json["custom_id"]),
            title: string(&json["title"]),
            fields: controls(items(&json["components"])).map(field).collect(),
            opened_from: self.original.clone(),
        })
    }

    /// Adds a message to the answer, in place of its earlier form if it has one.
    fn show(&self, message: Message) -> Value {
        let json = message.to_json();
        self.answer.send_modify(|Answer { messages, .. }| {
            match messages.iter_mut().find(|earlier| earlier.id == message.id) {
                Some(earlier) => *earlier = message,
                None => messages.push(message),
            }
        });
        json
    }
}
