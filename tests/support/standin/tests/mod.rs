//! The stand-in's own tests. Real serenity holds the gateway, and each test plays the bot by hand.

mod breaches;
mod conversation;
mod trouble;

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::{
    ClientBuilder, Context, EventHandler, GatewayIntents, Http, HttpBuilder, Interaction,
};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::{Action, BOT_ID, BOT_TOKEN, Channel, Discord, INTERACTION_TOKEN_PREFIX, Person, Reply};
use crate::support::wait::PATIENCE;

struct Stage {
    discord: Discord,
    alice: Person,
    general: Channel,
    puppet: Puppet,
}

/// A serenity client that does nothing but pass on what it hears.
struct Puppet {
    http: Arc<Http>,
    heard: UnboundedReceiver<Interaction>,
}

struct Ear(UnboundedSender<Interaction>);

#[serenity::async_trait]
impl EventHandler for Ear {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _ = self.0.send(interaction);
    }
}

impl Puppet {
    async fn connect(discord: &Discord, shard: u32, total: u32) -> Self {
        let http = http(discord, BOT_TOKEN);
        let (ear, heard) = mpsc::unbounded_channel();
        let gateway = http.get_bot_gateway().await.unwrap();
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
        let mut client = builder.event_handler(Ear(ear)).await.unwrap();
        // Had its own look-up failed, serenity would have fallen back on Discord's gateway.
        *client.ws_url.lock().await = gateway.url;

        let (http, sessions) = (client.http.clone(), discord.sessions());
        http.set_application_id(BOT_ID.into());
        tokio::spawn(async move { client.start_shard(shard, total).await });
        discord.wait_for_sessions(sessions + 1).await;
        Self { http, heard }
    }

    async fn hear(&mut self) -> Interaction {
        let heard = tokio::time::timeout(PATIENCE, self.heard.recv()).await;
        heard.expect("an event that serenity can read").unwrap()
    }
}

impl Stage {
    async fn new() -> Self {
        Self::on(Discord::start()).await
    }

    async fn on(discord: Discord) -> Self {
        let puppet = Puppet::connect(&discord, 0, 1).await;
        let options = json!([
            { "type": 4, "name": "count", "description": "-", "min_value": 1 },
            { "type": 3, "name": "sizes", "description": "-", "autocomplete": true },
            { "type": 6, "name": "opponent", "description": "-" },
        ]);
        let play = json!({ "type": 1, "name": "play", "description": "-", "options": options });
        let commands = json!([{ "name": "nim", "description": "-", "options": [play] }]);
        puppet.http.create_global_commands(&commands).await.unwrap();
        let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "hall"));
        Self { discord, alice, general, puppet }
    }

    fn command(&self) -> Action {
        self.alice.slash(self.general, "/nim play")
    }

    /// Makes a request as the bot. Returns the status, and Discord's code if it is an error.
    async fn call(&self, method: &str, path: &str, body: &Value) -> (u16, u64) {
        let url = format!("{}/api/v10/{path}", self.discord.url());
        let request = direct_client()
            .request(method.parse().unwrap(), url)
            .header("authorization", format!("Bot {BOT_TOKEN}"))
            .header("content-type", "application/json");
        let response = request.body(body.to_string()).send().await.unwrap();
        let status = response.status().as_u16();
        let body: Value = serde_json::from_str(&response.text().await.unwrap()).unwrap_or_default();
        (status, body["code"].as_u64().unwrap_or(0))
    }

    async fn callback(&self, reply: &Reply, kind: u8, data: Value) -> (u16, u64) {
        let id = reply.interaction_id();
        let path = format!("interactions/{id}/{INTERACTION_TOKEN_PREFIX}{id}/callback");
        self.call("POST", &path, &json!({ "type": kind, "data": data })).await
    }

    async fn follow_up(&self, reply: &Reply, body: &Value) -> (u16, u64) {
        let path =
            format!("webhooks/{BOT_ID}/{INTERACTION_TOKEN_PREFIX}{}", reply.interaction_id());
        self.call("POST", &path, body).await
    }

    async fn post(&self, body: &Value) -> (u16, u64) {
        self.call("POST", &format!("channels/{}/messages", self.general.id), body).await
    }

    /// Does the action, and answers it with this callback.
    async fn answer(&self, action: Action, kind: u8, data: Value) -> Reply {
        let reply = action.send().await;
        assert_eq!(self.callback(&reply, kind, data).await, (204, 0));
        reply.acknowledged().await
    }

    #[track_caller]
    fn assert_violation(&self, words: &str) {
        let violations = self.discord.take_violations();
        assert!(
            matches!(&violations[..], [only] if only.contains(words)),
            "{words}: {violations:?}"
        );
    }
}

fn http(discord: &Discord, token: &str) -> Http {
    // With its rate limiter on, serenity ignores the proxy and calls Discord itself.
    let builder = HttpBuilder::new(token).proxy(discord.url()).ratelimiter_disabled(true);
    builder.client(direct_client()).build()
}

/// A client that ignores any proxy in the developer's environment.
fn direct_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

/// A correct message.
fn saying(text: &str) -> Value {
    json!({ "content": text, "allowed_mentions": { "parse": [] } })
}

/// A correct message with one field set.
fn message_with(field: &str, value: Value) -> Value {
    let mut message = saying("hello");
    message[field] = value;
    message
}

fn row(controls: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": Value::from_iter(controls) })
}

fn button(id: &str) -> Value {
    json!({ "type": 2, "style": 1, "label": "Press", "custom_id": id })
}
