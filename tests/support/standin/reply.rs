//! What a person sees come back from one action.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::timeout;

use super::Discord;
use super::cast::Channel;
use super::exchange::{Callback, DEADLINE};
use super::message::{Button, File, Message};
use crate::support::wait::PATIENCE;

/// How long to listen for something that the bot is free never to send.
const QUIET: Duration = Duration::from_millis(500);

/// All that the bot has sent for one interaction.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// `None` is Discord's "This interaction failed".
    pub callback: Option<Callback>,
    /// From the event to the callback.
    pub latency: Option<Duration>,
    /// The messages that it wrote or edited, as it left them.
    pub messages: Vec<Message>,
    pub modal: Option<Modal>,
    /// The name and value of each suggestion from autocomplete.
    pub choices: Vec<(String, String)>,
    /// How many callbacks reached Discord, accepted or not.
    pub callbacks_tried: usize,
}

#[derive(Clone, Debug)]
pub struct Modal {
    pub id: String,
    pub title: String,
    /// Each field's id and label.
    pub fields: Vec<(String, String)>,
    pub(super) opened_from: Option<Message>,
}

impl Answer {
    /// The last message.
    #[track_caller]
    pub fn message(&self) -> &Message {
        let Some(last) = self.messages.last() else { panic!("no message in {self:?}") };
        last
    }

    /// The text of all the messages.
    pub fn text(&self) -> String {
        self.messages.iter().map(|message| message.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// Whether there is an answer, and nobody else sees any of it.
    pub fn private(&self) -> bool {
        !self.messages.is_empty() && self.messages.iter().all(Message::private)
    }

    /// The last message that everyone sees.
    pub fn public_message(&self) -> Option<&Message> {
        self.messages.iter().rfind(|message| !message.private())
    }

    pub fn buttons(&self) -> Vec<&Button> {
        self.messages.iter().flat_map(|message| &*message.buttons).collect()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.messages.iter().flat_map(Message::labels).collect()
    }

    pub fn files(&self) -> Vec<&File> {
        self.messages.iter().flat_map(|message| &message.files).collect()
    }

    pub fn pinged(&self) -> Vec<u64> {
        self.messages.iter().flat_map(|message| &message.pinged).copied().collect()
    }

    pub fn deferred(&self) -> bool {
        matches!(self.callback, Some(Callback::DeferredMessage | Callback::DeferredUpdate))
    }

    pub fn thinking(&self) -> bool {
        self.messages.iter().any(|message| message.thinking)
    }
}

/// The [`Answer`] to an action as it stood when last awaited.
#[derive(Clone)]
pub struct Reply {
    answer: Answer,
    updates: watch::Receiver<Answer>,
    pub(super) interaction: Arc<Interaction>,
}

/// Keeps an interaction known to a lean stand-in.
pub struct Interaction {
    pub discord: Discord,
    pub id: u64,
    pub channel: Channel,
    pub sent: Instant,
}

impl Reply {
    pub(super) fn new(interaction: Interaction, updates: watch::Receiver<Answer>) -> Self {
        Self { answer: Answer::default(), updates, interaction: Arc::new(interaction) }
    }

    pub fn interaction_id(&self) -> u64 {
        self.interaction.id
    }

    /// Waits for the callback, or for the deadline to pass.
    pub async fn acknowledged(self) -> Self {
        let left = DEADLINE.saturating_sub(self.interaction.sent.elapsed());
        self.wait(left, |answer| answer.callback.is_some()).await
    }

    /// Waits for the callback and, if that is a deferral, for the answer that it promises.
    pub async fn settled(self) -> Self {
        let reply = self.acknowledged().await;
        if !reply.deferred() {
            return reply;
        }
        let shown = |answer: &Answer| !answer.messages.is_empty() && !answer.thinking();
        let reply = match reply.callback {
            Some(Callback::DeferredMessage) => reply.wait(PATIENCE, |it| !it.thinking()).await,
            _ => reply.wait(PATIENCE, shown).await,
        };
        // A private placeholder, once dealt with, may be followed by the public answer.
        reply.wait(QUIET, |answer| answer.public_message().is_some()).await
    }

    /// Waits until the answer meets a condition, and panics if it never does.
    pub async fn until(self, condition: impl Fn(&Answer) -> bool) -> Self {
        let reply = self.wait(PATIENCE, &condition).await;
        assert!(condition(&reply), "the reply never came to meet the condition: {reply:?}");
        reply
    }

    /// Waits for a second message.
    pub async fn followed_up(self) -> Self {
        self.until(|answer| answer.messages.len() > 1).await
    }

    /// Sends the same event again, and gives the bot a moment to react, which it need not.
    pub async fn redeliver(self) -> Self {
        let tried = self.updates.borrow().callbacks_tried;
        self.interaction.discord.world().deliver(self.interaction.id);
        self.wait(QUIET, |answer| answer.callbacks_tried > tried).await
    }

    async fn wait(mut self, limit: Duration, condition: impl Fn(&Answer) -> bool) -> Self {
        let _ = timeout(limit, self.updates.wait_for(condition)).await;
        self.answer = self.updates.borrow().clone();
        self
    }
}

impl Deref for Reply {
    type Target = Answer;

    fn deref(&self) -> &Answer {
        &self.answer
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.answer.fmt(f)
    }
}

impl AsRef<[Message]> for Reply {
    fn as_ref(&self) -> &[Message] {
        &self.messages
    }
}

impl AsRef<[Message]> for Message {
    fn as_ref(&self) -> &[Message] {
        std::slice::from_ref(self)
    }
}

impl Drop for Interaction {
    fn drop(&mut self) {
        let mut world = self.discord.world();
        if world.lean
            && let Some(neglect) =
                world.exchanges.remove(&self.id).and_then(|mut it| it.take_neglect())
        {
            world.violation(neglect);
        }
    }
}
