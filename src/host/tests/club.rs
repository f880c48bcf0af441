//! A host on a throwaway database, with a few channels and a clock that moves only when told to.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::config::Config;
use crate::domain::{Game, PlaySettings, Post};
use crate::host::{CommandOutcome, Handled, Host, PostResult, Request};
use crate::id::{
    ChannelId, GameId, InteractionId, MessageId, Place, SNOWFLAKE_SHIFT, ServerId, Shard,
};
use crate::store::tests::{self as store, Database};
use crate::store::{Reader, StoreError, games, uptime};
use crate::time::Time;
use crate::view::Awaited;
use crate::view::tests::{messages, shown};

/// Two channels and a thread of the first, in a server that falls on shard 0 of 2.
pub(crate) const HALL: Place = place(2, 10, 10);
pub(crate) const LOUNGE: Place = place(2, 11, 11);
pub(crate) const THREAD: Place = place(2, 12, 10);
/// In another server, on shard 1 of 2.
pub(crate) const ELSEWHERE: Place = place(3, 20, 20);
pub(crate) const DIRECT: Place = place(0, 30, 30);

pub(crate) const POSTED: PostResult = PostResult::Posted(MessageId(1));
pub(crate) const SIGN_UP: MessageId = MessageId(2);

const fn place(server: u64, channel: u64, parent: u64) -> Place {
    let server = ServerId(server << SNOWFLAKE_SHIFT);
    Place { server, channel: ChannelId(channel), parent: ChannelId(parent) }
}

pub(crate) struct Club {
    host: RefCell<Rc<Host>>,
    pub database: Database,
    settings: Arc<PlaySettings>,
    pub now: Cell<Time>,
    pub shard_count: Cell<u32>,
    serial: Cell<u64>,
}

impl Club {
    /// On SQLite, for rules that do not depend on the database.
    pub async fn new() -> Self {
        Self::on(Database::sqlite()).await
    }

    pub async fn on(database: Database) -> Self {
        Self::with_settings(database, "").await
    }

    pub async fn with_settings(database: Database, overrides: &str) -> Self {
        // The host logs why a command failed, and a failing test should show that.
        let _ = tracing_subscriber::fmt().with_test_writer().try_init();
        let settings = Arc::new(Config::with_overrides(overrides).unwrap().play_settings());
        let host = Host::new(store::open(&database).await, Arc::clone(&settings), Some(0));
        Self {
            host: RefCell::new(Rc::new(host)),
            database,
            settings,
            now: Cell::new(Time::from_millis(1_800_000_000_000)),
            shard_count: Cell::new(1),
            serial: Cell::new(0),
        }
    }

    pub fn host(&self) -> Rc<Host> {
        Rc::clone(&self.host.borrow())
    }

    /// Whatever comes of a request must be no failure, and must fit Discord.
    pub async fn delivers(&self, request: Request) -> Handled {
        let mut handled = self.host().handle(request.clone()).await.expect("no repeat");
        handled.showings.clear();
        if let CommandOutcome::Refused(failure) = &handled.outcome
            && failure.is_a_failure()
        {
            panic!("{failure:?}: {request:?}");
        }
        let reply = shown(&handled.outcome, &handled.news);
        let (place, shard, now) = (request.place, self.shard_of(request.place), self.now.get());
        for awaited in messages(&reply).filter(|it| !it.private).filter_map(|it| it.awaited) {
            match awaited {
                Awaited::Board { stamp, starts_thinking: true } => {
                    self.host().note_shown(place, shard, stamp, None, now).await;
                }
                Awaited::Board { .. } => {}
                Awaited::SignUp(id) => {
                    self.host().note_sign_up(place, shard, id, Some(SIGN_UP), now).await;
                }
            }
        }
        handled
    }

    /// Another process on the same database.
    pub async fn second_host(&self) -> Rc<Host> {
        let store = store::open(&self.database).await;
        Rc::new(Host::new(store, Arc::clone(&self.settings), Some(self.next_serial())))
    }

    /// Sends later requests to `host`, and returns the one that had them.
    pub fn switch_to(&self, host: Rc<Host>) -> Rc<Host> {
        self.host.replace(host)
    }

    pub async fn restart_after(&self, downtime: Duration) {
        self.host().store().close().await;
        self.now.set(self.now.get() + downtime);
        self.switch_to(self.second_host().await);
    }

    pub fn shard_of(&self, place: Place) -> Shard {
        let count = self.shard_count.get();
        Shard { index: (place.server.0 >> SNOWFLAKE_SHIFT) as u32 % count, count }
    }

    fn shards(&self) -> impl Iterator<Item = Shard> {
        let count = self.shard_count.get();
        (0..count).map(move |index| Shard { index, count })
    }

    /// Lets time pass with the bot up. One stored span stands for all the ticks between.
    pub async fn wait(&self, length: Duration) {
        let (from, now) = (self.now.get(), self.now.get() + length);
        self.now.set(now);
        for shard in self.shards() {
            let record =
                store::write(self.host().store(), move |db| uptime::record(db, shard, from..now))
                    .await;
            record.unwrap();
        }
        self.tick().await;
    }

    pub async fn tick(&self) {
        for shard in self.shards() {
            self.host().tick(shard, self.now.get()).await.unwrap();
        }
    }

    pub async fn run_jobs(&self) {
        for shard in self.shards() {
            while self.host().run_jobs(shard, self.now.get()).await.may_have_jobs {}
        }
    }

    /// Tries the next post of each channel, with this result.
    pub async fn try_posts(&self, result: PostResult) -> Vec<Post> {
        let (host, now, mut posts) = (self.host(), self.now.get(), Vec::new());
        for channel in host.waiting_channels(self.shards().collect(), now, 100).await.unwrap() {
            let Some(claimed) = host.claim_post(channel, now).await else { continue };
            posts.push(claimed.post);
            host.settle_post(channel, claimed, result, now).await;
        }
        posts
    }

    /// As [`Self::try_posts`]. Returns the games whose endings or lost boards they are.
    pub async fn send_posts(&self, result: PostResult) -> Vec<GameId> {
        announced(self.try_posts(result).await)
    }

    /// Runs what is due and empties the outbox.
    pub async fn posts(&self) -> Vec<Post> {
        self.run_jobs().await;
        let mut posts = Vec::new();
        loop {
            match self.try_posts(POSTED).await {
                round if round.is_empty() => return posts,
                round => posts.extend(round),
            }
        }
    }

    /// As [`Self::posts`]. Returns the games whose endings or lost boards were announced.
    pub async fn sweep(&self) -> Vec<GameId> {
        announced(self.posts().await)
    }

    pub fn next_interaction(&self) -> InteractionId {
        InteractionId(InteractionId::first_at(self.now.get()).0 + self.next_serial())
    }

    fn next_serial(&self) -> u64 {
        self.serial.set(self.serial.get() + 1);
        self.serial.get()
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reader<'_>) -> Result<T, StoreError> + Send + 'static,
    ) -> T {
        store::read(self.host().store(), work).await
    }

    /// As it is stored, with ROBO's secret.
    pub async fn game(&self, id: GameId) -> Game {
        self.read(move |db| games::find(db, id)).await.expect("a stored game")
    }

    pub async fn numbers(&self, sql: &'static str) -> Vec<Vec<u64>> {
        store::numbers(self.host().store(), sql).await
    }

    /// All that is stored, but for the bookkeeping that even a refused command does.
    pub async fn contents(&self) -> BTreeMap<String, Vec<String>> {
        let mut tables = store::contents(self.host().store()).await;
        tables.retain(|name, _| !["receipts", "uptime", "former_seats"].contains(&name.as_str()));
        tables
    }
}

fn announced(posts: Vec<Post>) -> Vec<GameId> {
    let game = |post| match post {
        Post::Ending(game) | Post::Board(game) => Some(game),
        Post::Reminder(..) | Post::OldBoard(_) | Post::Daily(_) | Post::Tournament(_) => None,
    };
    posts.into_iter().filter_map(game).collect()
}
