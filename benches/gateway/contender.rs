//! The bots that are measured, each started afresh against a stand-in of its own.

use std::time::Duration;

use crate::bare;
use crate::support::bot::{Bot, Launch};
use crate::support::database::Database;
use crate::support::distance::far_from;
use crate::support::postgres::Setup;
use crate::support::standin::Discord;

#[derive(Clone, Copy)]
pub enum Contender {
    Bare,
    /// With boards about as large as robonim's, to tell their cost from that of storing moves.
    BareWithFullBoards,
    Sqlite,
    Postgres,
}

/// A contender that is ready to play.
pub struct Running {
    pub bot: Bot,
    pub discord: Discord,
    pub database: Database,
    pub start_up: Duration,
}

impl Contender {
    /// The yardstick comes first.
    pub const ALL: [Self; 4] = [Self::Bare, Self::BareWithFullBoards, Self::Sqlite, Self::Postgres];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bare => "bare, 3 buttons",
            Self::BareWithFullBoards => "bare, 20 buttons",
            Self::Sqlite => "SQLite",
            Self::Postgres => "PostgreSQL",
        }
    }

    /// A database that flushes every commit, or `None` if PostgreSQL is not installed.
    pub fn database(self) -> Option<Database> {
        match self {
            Self::Bare | Self::BareWithFullBoards | Self::Sqlite => Some(Database::sqlite()),
            Self::Postgres => Database::own_postgres(Setup { fsync: true, ..Setup::default() }),
        }
    }

    pub async fn start(self) -> Option<Running> {
        self.start_build(None).await
    }

    /// `program` is another build of robonim, to run in place of this one.
    pub async fn start_build(self, program: Option<&str>) -> Option<Running> {
        self.start_on(Discord::lean(), program).await
    }

    pub async fn start_on(self, discord: Discord, program: Option<&str>) -> Option<Running> {
        let database = self.database()?;
        let mut launch = Launch::new(&discord, &database).unthrottled();
        if let Self::Bare | Self::BareWithFullBoards = self {
            let most_buttons = if matches!(self, Self::Bare) { "3" } else { "20" };
            let this = std::env::current_exe().expect("the benchmark's own path");
            launch = launch.program(this).args(&[bare::MODE, most_buttons]);
        }
        if let Some(program) = program {
            launch = launch.program(std::fs::canonicalize(program).expect("the program exists"));
        }
        Some(Running::start(launch, discord, database).await)
    }
}

impl Running {
    /// On PostgreSQL, with this many milliseconds added to each round trip.
    pub async fn at_a_distance(delay: u64) -> Self {
        let (discord, database) =
            (Discord::lean(), Contender::Postgres.database().expect("PostgreSQL"));
        let url =
            database.url_through(far_from(database.cluster().port(), Duration::from_millis(delay)));
        let launch =
            Launch::new(&discord, &database).unthrottled().env("ROBONIM_DATABASE_URL", &url);
        Self::start(launch, discord, database).await
    }

    async fn start(launch: Launch, discord: Discord, database: Database) -> Self {
        let mut bot = launch.spawn();
        let start_up = bot.ready().await;
        discord.commands().await;
        Self { bot, discord, database, start_up }
    }

    /// Resident memory in MiB.
    pub fn memory(&self) -> f64 {
        self.bot.memory() as f64 / f64::from(1 << 20)
    }
}
