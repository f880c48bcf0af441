//! serenity's gateway client, and what it receives.

use std::sync::{Arc, OnceLock};

use serenity::all::{
    ApplicationId, Client, ClientBuilder, Context, Event, GatewayError, GatewayIntents,
    RawEventHandler,
};
use tokio::sync::mpsc;

use super::bot::Bot;
use super::error::ServeError;
use super::incoming::{Identity, Incoming, as_json};
use super::shards::Shards;
use crate::id::{Shard, UserId};

struct Listener {
    bot: Arc<Bot>,
    shard_count: u32,
    identity: OnceLock<Identity>,
    logins: mpsc::UnboundedSender<ApplicationId>,
}

/// The raw handler alone, since only it sees the events that serenity could not read.
#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let interaction = match event {
            Event::InteractionCreate(event) => as_json(event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => event.value,
            Event::Ready(event) => {
                let (user, application) =
                    (UserId(event.ready.user.id.get()), event.ready.application.id);
                self.identity.get_or_init(|| Identity { user, application });
                let _ = self.logins.send(application);
                return;
            }
            Event::Unknown(event) if event.kind == "READY" => {
                return tracing::warn!(
                    kind = event.kind,
                    "Discord sent an event that could not be read"
                );
            }
            _ => return,
        };
        let incoming = Incoming::read(&interaction, self.identity.get().copied());
        drop(interaction);
        let shard = Shard { index: context.shard_id.0, count: self.shard_count };
        match incoming {
            Ok(incoming) => self.bot.interact(incoming, shard).await,
            Err(unreadable) => self.bot.apologise(unreadable).await,
        }
    }
}

/// A client that has not yet connected, and the application's id each time that a shard logs in.
pub(crate) async fn client(
    bot: &Arc<Bot>,
    url: String,
    shards: Shards,
) -> Result<(Client, mpsc::UnboundedReceiver<ApplicationId>), ServeError> {
    let (logins, logged_in) = mpsc::unbounded_channel();
    let listener = Listener {
        bot: Arc::clone(bot),
        shard_count: shards.count,
        identity: OnceLock::new(),
        logins,
    };
    let builder = ClientBuilder::new_with_http(bot.rest.for_serenity(), GatewayIntents::empty());
    let client = builder
        .raw_event_handler(listener)
        .await
        .map_err(|error| ServeError::Gateway(error.to_string()))?;
    // Had its own look-up failed, serenity would have settled for Discord's real gateway.
    *client.ws_url.lock().await = url;
    Ok((client, logged_in))
}

/// Runs until the gateway refuses the bot for good.
pub(crate) async fn run(client: &mut Client, shards: Shards) -> ServeError {
    // serenity reads this range as including its end.
    match client.start_shard_range(shards.first..shards.last, shards.count).await {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => ServeError::BadToken,
        Err(error) => ServeError::Gateway(error.to_string()),
        Ok(()) => ServeError::Gateway("every shard has stopped".into()),
    }
}
