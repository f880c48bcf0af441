//! Players who never stop to think, and the tally of how they were served.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use tokio::time::sleep_until;

use crate::contender::Running;
use crate::support::standin::{Channel, Discord, Message, Person, Server};
use crate::support::wording;

const IN_FLIGHT: usize = 64;
const CHANNELS_PER_SERVER: usize = 100;

/// How hard and how long to play. Whichever of `count` and `time` runs out first ends it.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub count: u32,
    pub time: Duration,
    /// The least time between two interactions.
    pub gap: Duration,
    /// How old each interaction's id claims to be.
    pub age: Duration,
    /// Whether each new game is in a new channel, with a new player.
    pub roaming: bool,
    /// The command that starts each game, if not the house game's.
    pub start: Option<&'static str>,
}

/// Channels with one player each, who take it in turns to act.
#[derive(Clone)]
pub struct Crowd(Arc<Mutex<Floor>>);

struct Floor {
    discord: Discord,
    server: Server,
    opened: usize,
    waiting: VecDeque<Table>,
    tally: Tally,
}

struct Table {
    player: Person,
    channel: Channel,
    next: Next,
}

enum Next {
    Start,
    Move(Box<Message>),
    /// After a refusal or a silence, the player asks for the board.
    Look,
}

#[derive(Default)]
pub struct Tally {
    pub sent: u32,
    /// Not acknowledged within Discord's 3 s.
    pub missed: u32,
    /// Answered only in private.
    pub refused: u32,
    pub deferred: u32,
    elapsed: Duration,
    cpu_time: Duration,
    /// Until the answer was there to read, so a deferral does not stop the clock.
    latencies: Vec<Duration>,
}

impl Crowd {
    pub fn new(discord: &Discord, channels: usize) -> Self {
        let mut floor = Floor {
            discord: discord.clone(),
            server: discord.server(),
            opened: 0,
            waiting: VecDeque::new(),
            tally: Tally::default(),
        };
        floor.waiting = (0..channels).map(|_| floor.open_table()).collect();
        Self(Arc::new(Mutex::new(floor)))
    }

    pub async fn play(&self, running: &Running, plan: Plan) -> Tally {
        let (began, cpu_before) = (Instant::now(), running.bot.cpu_time());
        let work = || running.discord.spawn(self.clone().work(plan, began));
        for worker in [(); IN_FLIGHT].map(|()| work()) {
            worker.await.expect("no player panics");
        }
        let mut tally = std::mem::take(&mut self.floor().tally);
        tally.elapsed = began.elapsed();
        tally.cpu_time = running.bot.cpu_time().saturating_sub(cpu_before);
        tally.latencies.sort_unstable();
        tally
    }

    /// Keeps one interaction in flight until the plan is done.
    async fn work(self, plan: Plan, began: Instant) {
        while let Some((number, table)) = self.next_turn(plan, began) {
            let due = began + plan.gap * number;
            if due > Instant::now() {
                sleep_until(due.into()).await;
            }
            self.take_turn(table, plan).await;
        }
    }

    fn next_turn(&self, plan: Plan, began: Instant) -> Option<(u32, Table)> {
        let mut floor = self.floor();
        let number = floor.tally.sent;
        if number >= plan.count || began.elapsed() >= plan.time {
            return None;
        }
        let table = floor.waiting.pop_front()?;
        floor.tally.sent += 1;
        Some((number, table))
    }

    async fn take_turn(&self, mut table: Table, plan: Plan) {
        let action = match &table.next {
            Next::Start => table.player.slash(table.channel, plan.start.unwrap_or("/nim start")),
            Next::Look => table.player.slash(table.channel, "/nim board"),
            Next::Move(board) => {
                let take = wording::takes(board).choose(&mut rand::rng()).copied();
                table.player.click(&**board, &format!("Take {}", take.expect("a Take button")))
            }
        };
        let began = Instant::now();
        let reply = action.backdated(plan.age).await;
        let latency = if reply.deferred() { Some(began.elapsed()) } else { reply.latency };
        table.next = match (reply.public_message(), table.next) {
            (Some(board), _) if !wording::takes(board).is_empty() => {
                Next::Move(Box::new(board.clone()))
            }
            (Some(_), _) | (None, Next::Look) => Next::Start,
            (None, _) => Next::Look,
        };

        let mut floor = self.floor();
        floor.tally.latencies.extend(latency);
        floor.tally.missed += u32::from(reply.callback.is_none());
        floor.tally.refused += u32::from(reply.private());
        floor.tally.deferred += u32::from(reply.deferred());
        if plan.roaming && matches!(table.next, Next::Start) {
            table = floor.open_table();
        }
        floor.waiting.push_back(table);
    }

    fn floor(&self) -> MutexGuard<'_, Floor> {
        self.0.lock().expect("no player panics")
    }
}

impl Floor {
    fn open_table(&mut self) -> Table {
        if self.opened.is_multiple_of(CHANNELS_PER_SERVER) {
            self.server = self.discord.server();
        }
        self.opened += 1;
        Table {
            player: self.discord.person(&format!("player{}", self.opened)),
            channel: self.discord.channel(self.server, "arena"),
            next: Next::Start,
        }
    }
}

impl Tally {
    pub fn total(rounds: Vec<Self>) -> Self {
        let mut all = Self::default();
        for round in rounds {
            all.sent += round.sent;
            all.missed += round.missed;
            all.refused += round.refused;
            all.deferred += round.deferred;
            all.elapsed += round.elapsed;
            all.cpu_time += round.cpu_time;
            all.latencies.extend(round.latencies);
        }
        all.latencies.sort_unstable();
        all
    }

    /// Interactions a second that were answered in time and not refused.
    pub fn rate(&self) -> f64 {
        f64::from(self.sent - self.missed - self.refused) / self.elapsed.as_secs_f64()
    }

    /// Milliseconds of the bot's CPU for each interaction. A database server's are not counted.
    pub fn cpu_each(&self) -> f64 {
        milliseconds(self.cpu_time) / f64::from(self.sent)
    }

    /// The milliseconds within which this share of the answers came.
    pub fn latency(&self, percentile: usize) -> f64 {
        let rank = (self.latencies.len() * percentile).div_ceil(100);
        self.latencies.get(rank.saturating_sub(1)).copied().map_or(f64::NAN, milliseconds)
    }
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}
