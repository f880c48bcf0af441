//! What most stories start from, and the steps that they share.

use std::io::{self, Write};
use std::net::TcpStream;
use std::time::{Duration, UNIX_EPOCH};

use crate::support::bot::{Bot, Launch};
use crate::support::database::Database;
use crate::support::standin::{Answer, Channel, Discord, Message, Person, Reply};
use crate::support::wait::eventually;
use crate::support::wording;

/// A game with no choices in it: the pile is 40, and each round takes 2.
pub const COUNTDOWN: &str = "/nim start sizes:40 takes:exactly 1 first:me";
const TIME_TO_STOP: Duration = Duration::from_secs(5);

/// A running bot, two people and a channel. A story fails at its end if Discord's rules were broken.
pub struct Stage {
    pub bot: Bot,
    pub discord: Discord,
    pub database: Database,
    pub alice: Person,
    pub bob: Person,
    pub general: Channel,
}

impl Stage {
    pub async fn new() -> Self {
        Self::on(Database::sqlite()).await
    }

    pub async fn on(database: Database) -> Self {
        Self::launched(Discord::start(), database, |launch| launch).await
    }

    pub async fn with_settings(toml: &str) -> Self {
        Self::launched(Discord::start(), Database::sqlite(), |launch| launch.config(toml)).await
    }

    /// With its endpoints on a free port, and these settings too.
    pub async fn monitored(toml: &str) -> Self {
        let toml = format!("metrics.listen = '127.0.0.1:0'\n{toml}");
        let adjust = |launch: Launch| launch.config(&toml).env("RUST_LOG", "debug");
        Self::launched(Discord::start(), Database::sqlite(), adjust).await
    }

    /// Where the bot has logged that its endpoints are.
    pub fn address(&self) -> String {
        let log = self.bot.output();
        let (_, logged) = log.split_once("http://").expect("the log names the address");
        logged.split_once('/').expect("a path follows the address").0.into()
    }

    pub fn get(&self, path: &str) -> String {
        get_from(&self.address(), path)
    }

    pub async fn wait_for(&self, path: &str, text: &str) {
        eventually(&format!("{text:?} at {path}"), || self.get(path).contains(text)).await;
    }

    pub async fn launched(
        discord: Discord,
        database: Database,
        adjust: impl FnOnce(Launch) -> Launch,
    ) -> Self {
        let bot = adjust(Launch::new(&discord, &database)).start().await;
        bot.wait_for_output("invite the bot").await;
        let (alice, bob) = (discord.person("alice"), discord.person("bob"));
        let general = discord.channel(discord.server(), "general");
        Self { bot, discord, database, alice, bob, general }
    }

    pub async fn alice_types(&self, line: &str) -> Reply {
        self.alice.slash(self.general, line).await
    }

    /// Gives the person a ranked loss, and so a place on the leaderboards.
    pub async fn lose_a_ranked_game(&self, person: &Person, channel: Channel) -> Reply {
        person.slash(channel, "/nim start").await.says("Ranked");
        person.slash(channel, "/nim resign").await.says("Game over: ROBO COMPUTER wins")
    }

    /// The first board of a ranked duel between Alice and Bob.
    pub async fn duel_in(&self, channel: Channel) -> Message {
        let challenge = self.alice.slash(channel, "/nim challenge rules:twenty-one");
        let challenge = challenge.naming("opponent", &self.bob).await;
        self.bob.click(&challenge, "Accept").await.followed_up().await.message().clone()
    }

    /// A duel in which both have moved, so that a time-out is a loss.
    pub async fn duel_under_way(&self, channel: Channel) -> Message {
        let mut board = self.duel_in(channel).await;
        for player in self.in_turn(&board) {
            board = player.click(&board, "Take 1").with_expiring_token().await.message().clone();
        }
        board
    }

    /// Whoever is to move on a duel's board, and then the other.
    pub fn in_turn(&self, board: &Message) -> [&Person; 2] {
        let (alice, bob) = (&self.alice, &self.bob);
        if board.text.contains("Your turn, alice") { [alice, bob] } else { [bob, alice] }
    }

    /// As if that much time had passed with the bot up.
    pub fn let_pass(&self, time: Duration) {
        let now = UNIX_EPOCH.elapsed().expect("a clock that is set");
        let (from, to) = (now.saturating_sub(time).as_millis(), now.as_millis());
        self.database.sql(&format!("INSERT INTO uptime VALUES (1, 0, {from}, {to})"));
        self.backdate_clocks(time);
    }

    /// As if every game's turn had begun that much earlier.
    pub fn backdate_clocks(&self, time: Duration) {
        for update in [
            "games SET revision = revision + 1, clock_started_at = clock_started_at",
            "games SET shown_at = shown_at",
            "jobs SET due_at = due_at",
        ] {
            self.database.sql(&format!("UPDATE {update} - {}", time.as_millis()));
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_clean();
            assert!(!self.bot.output().contains("a bug"), "{}", self.bot.output());
        }
    }
}

/// An endpoint's whole answer, from its status line on.
pub fn get_from(address: &str, path: &str) -> String {
    let ask = |mut stream: TcpStream| {
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n")?;
        io::read_to_string(stream)
    };
    TcpStream::connect(address).and_then(ask).expect("the endpoint answers")
}

/// Presses the largest take on each board until the game is over.
pub async fn play_out(person: &Person, mut board: Reply) -> Reply {
    while !wording::is_over(&board.text()) {
        let largest = wording::takes(board.message()).pop();
        let take = largest.unwrap_or_else(|| panic!("no move on {board:?}"));
        board = person.click(&board, &format!("Take {take}")).await;
    }
    board
}

/// For a bot that has just been sent a signal.
pub async fn assert_stops_in_time(bot: &mut Bot) {
    assert_eq!(bot.exit_within(TIME_TO_STOP).await.and_then(|status| status.code()), Some(0));
}

/// Checks on a reply that hand it back, so that they chain.
pub trait Expect: Sized {
    fn answer(&self) -> &Answer;

    /// Emphasis is ignored.
    #[track_caller]
    fn says(self, words: &str) -> Self {
        let answer = self.answer();
        assert!(answer.text().replace("**", "").contains(words), "no {words:?} in {answer:?}");
        self
    }

    #[track_caller]
    fn shows_pile(self, pile: u64) -> Self {
        assert_eq!(wording::pile(&self.answer().text()), Some(pile), "{:?}", self.answer());
        self
    }

    #[track_caller]
    fn privately(self) -> Self {
        assert!(self.answer().private(), "not private: {:?}", self.answer());
        self
    }

    #[track_caller]
    fn publicly(self) -> Self {
        assert!(self.answer().public_message().is_some(), "not public: {:?}", self.answer());
        self
    }
}

impl Expect for Reply {
    fn answer(&self) -> &Answer {
        self
    }
}
