//! A strict stand-in for Discord: its REST API and its gateway, on loopback.
//!
//! ```ignore
//! let discord = Discord::start();
//! let _bot = Bot::start(&discord, &database).await;
//! let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));
//!
//! let board = alice.slash(general, "/nim start min:20 max:40").await;
//! let board = alice.click(&board, "Take 1").await;
//! assert!(board.text().contains("alice takes 1"));
//! discord.assert_clean();
//! ```
//!
//! What the bot does wrong is answered as Discord would answer it, and noted as a violation. What
//! no person could do, such as pressing a button that is not there, is the test's mistake and
//! panics. All of it is written from Discord's documentation, not from the service's behaviour.

mod action;
mod cast;
mod commands;
mod exchange;
mod faults;
mod gateway;
mod limits;
mod message;
mod picker;
mod reply;
mod rest;
#[cfg(test)]
mod tests;
mod world;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, MutexGuard};

use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::runtime::{self, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

pub use self::action::Action;
pub use self::cast::{Channel, Person, Server, permission};
pub use self::exchange::{Callback, DEADLINE};
pub use self::faults::Fault;
pub use self::message::{Button, File, Message, Select};
pub use self::reply::{Answer, Reply};
pub use self::rest::Route;
use self::world::{SharedWorld, World};
use super::wait::eventually;

/// The only bot token that the stand-in accepts.
pub const BOT_TOKEN: &str = "c3RhbmQtaW4.standin.this-token-opens-nothing-real";
/// How every interaction's token begins, for tests that none reaches a log.
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-secret-";
/// The id of the application, and of its bot user.
pub const BOT_ID: u64 = 900_000_000_000_000_001;

/// A handle on a running stand-in, which stops when the last one is dropped.
#[derive(Clone)]
pub struct Discord {
    world: SharedWorld,
    address: SocketAddr,
    runtime: Handle,
    _running: Arc<oneshot::Sender<()>>,
}

impl Discord {
    pub fn start() -> Self {
        Self::serve(false)
    }

    /// A stand-in for load, as strict but with no history: it knows an interaction only while its
    /// [`Reply`] is held, lists no channel's messages and replays nothing on a resume.
    pub fn lean() -> Self {
        Self::serve(true)
    }

    /// Serves from a thread of its own, so that a test which blocks does not stall Discord.
    fn serve(lean: bool) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = listener.local_addr().unwrap();
        let world = SharedWorld::new(World::new(format!("ws://{address}"), lean));
        let routes = rest::routes(world.clone());

        let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.spawn(async move {
            let listener = tokio::net::TcpListener::from_std(listener).unwrap();
            axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), routes).await
        });
        let (running, stopped) = oneshot::channel();
        let handle = runtime.handle().clone();
        std::thread::spawn(move || runtime.block_on(stopped));
        Self { world, address, runtime: handle, _running: Arc::new(running) }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Runs a task on the stand-in's thread, so that load leaves the other cores to the bot.
    pub fn spawn<T: Send + 'static>(
        &self,
        task: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<T> {
        self.runtime.spawn(task)
    }

    /// The commands as the bot registered them, once it has.
    pub async fn commands(&self) -> Arc<[Value]> {
        eventually("the bot to register its commands", || !self.world().commands.is_empty()).await;
        self.world().commands.clone()
    }

    /// The channel's public messages as they are now, oldest first.
    pub fn messages(&self, channel: Channel) -> Vec<Message> {
        self.messages_where(|message| message.channel == channel && !message.private())
    }

    /// The channel as one person sees it: the public messages and their own private ones.
    pub fn seen_by(&self, person: &Person, channel: Channel) -> Vec<Message> {
        self.messages_where(|message| message.channel == channel && message.visible_to(person))
    }

    /// Waits for a public message in the channel that contains `text`.
    pub async fn wait_for_message(&self, channel: Channel, text: &str) -> Message {
        let find = || self.messages(channel).into_iter().rfind(|found| found.text.contains(text));
        eventually(&format!("a message with {text:?}"), || find().is_some()).await;
        find().unwrap()
    }

    /// How many requests a route has had, failed ones included.
    pub fn calls(&self, route: Route) -> usize {
        self.world().calls.get(&route).copied().unwrap_or(0)
    }

    /// All that the bot has done wrong since this was last asked.
    pub fn take_violations(&self) -> Vec<String> {
        self.world().take_violations()
    }

    #[track_caller]
    pub fn assert_clean(&self) {
        let violations = self.take_violations();
        assert!(violations.is_empty(), "the bot broke Discord's rules:\n{}", violations.join("\n"));
    }

    fn messages_where(&self, wanted: impl Fn(&Message) -> bool) -> Vec<Message> {
        self.world().messages.values().filter(|message| wanted(message)).cloned().collect()
    }

    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }
}
