//! One player goes through every command, and each answer is timed.

use std::time::Duration;

use crate::load::milliseconds;
use crate::report::Figure;
use crate::support::standin::{Action, Channel, Discord, Person, Reply, permission};
use crate::support::wording;

/// The player's commands that need no more than their words, with something that each answer says.
const LINES: [(&str, &str); 23] = [
    ("/nim history", "alice"),
    ("/nim leaderboard", "alice"),
    ("/nim stats", "Accuracy"),
    ("/nim solve sizes:20", "Best move"),
    ("/nim table", "Lost sizes"),
    ("/nim help", "marble"),
    ("/nim rules save name:mine sizes:50", "mine"),
    ("/nim rules list", "mine"),
    ("/nim rules show name:mine", "50"),
    ("/nim start rules:mine first:me", "Pile: 50"),
    ("/nim take count:1", "takes 1"),
    ("/nim hint", "move"),
    ("/nim board", "Pile:"),
    ("/nim resign", "Game over"),
    ("/nim learn", "Lesson 1"),
    ("/nim daily", "Daily Nim"),
    ("/nim homework", "Nim"),
    ("/nim puzzle", "Streak"),
    ("/nim coach opponent:Gran sizes:20", "Pile: 20"),
    ("/nim pause", "paused"),
    ("/nim games", "Gran"),
    ("/nim-admin settings", "play:ranked"),
    ("/nim-class results", "Nim"),
];

pub struct Round {
    discord: Discord,
    pub channel: Channel,
    pub player: Person,
    pub moderator: Person,
    times: Vec<(&'static str, Vec<Duration>)>,
}

impl Round {
    pub fn new(discord: &Discord) -> Self {
        let manager = |name| {
            discord
                .person(name)
                .with_permissions(permission::MANAGE_MESSAGES | permission::MANAGE_SERVER)
        };
        Self {
            discord: discord.clone(),
            channel: discord.channel(discord.server(), "general"),
            player: manager("alice"),
            moderator: manager("moderator"),
            times: Vec::new(),
        }
    }

    /// Copied results have no subtotal, until one of these games makes it.
    pub async fn warm_up(&mut self) {
        let mut slowest = Duration::ZERO;
        for _ in 0..50 {
            self.player.slash(self.channel, "/nim start robo:smart").await;
            slowest = slowest.max(latency(&self.player.slash(self.channel, "/nim resign").await));
        }
        self.note("once: a game that makes a first subtotal", slowest);
    }

    pub async fn play(&mut self) {
        self.play_a_ranked_game().await;
        for (line, says) in LINES {
            self.types(line, says).await;
        }
        self.tidy_up().await;
        self.play_others().await;
    }

    /// What cannot be repeated, or must read or rewrite all that it concerns.
    pub async fn finish(&mut self) {
        let (player, moderator) = (self.player.clone(), self.moderator.clone());
        for (label, who, line) in [
            ("once: /nim-admin export", &moderator, "/nim-admin export"),
            ("once: /nim-admin remove", &moderator, "/nim-admin remove"),
            ("once: /nim-admin season", &moderator, "/nim-admin season"),
            ("once: /nim-admin ban", &moderator, "/nim-admin ban"),
            ("once: /nim-admin unban", &moderator, "/nim-admin unban"),
            ("once: /nim-class close", &moderator, "/nim-class close title:Nim"),
            ("once: /nim-class delete", &moderator, "/nim-class delete title:Nim"),
            ("once: /nim forget", &player, "/nim forget"),
        ] {
            let mut action = who.slash(self.channel, line);
            if line.ends_with("ban") || line.ends_with("remove") {
                action = action.naming("player", &player);
            }
            let began = std::time::Instant::now();
            let reply = action.await;
            if reply.labels().contains(&"Confirm") {
                who.click(&reply, "Confirm").await;
            }
            self.note(label, began.elapsed());
        }
    }

    pub fn note(&mut self, label: &'static str, time: Duration) {
        match self.times.iter_mut().find(|(known, _)| *known == label) {
            Some((_, times)) => times.push(time),
            None => self.times.push((label, vec![time])),
        }
    }

    pub fn medians(self) -> impl Iterator<Item = (&'static str, Figure)> {
        self.times.into_iter().map(|(label, mut times)| {
            times.sort_unstable();
            (label, Figure::Measure(milliseconds(times[times.len() / 2])))
        })
    }

    async fn play_a_ranked_game(&mut self) {
        let mut board = self.types("/nim start", "Ranked").await;
        while let Some(most) = wording::takes(board.message()).pop() {
            board = self.player.click(&board, &format!("Take {most}")).await;
            let label = if wording::is_over(&board.text()) { "a last move" } else { "a move" };
            self.note(label, latency(&board));
        }
        let review = self.types("/nim review", "Review of game #").await.text();
        let game = review.split(['#', ':', '*']).find(|it| it.parse::<u64>().is_ok());
        let line = format!("/nim-admin void game:{}", game.expect("its number"));
        let question = self.moderator.slash(self.channel, &line).await;
        self.time("/nim-admin void game", self.moderator.click(&question, "Confirm"), "void").await;
    }

    /// Ends the coached game and the puzzle, so that the next round deals new ones.
    async fn tidy_up(&mut self) {
        let games = self.player.slash(self.channel, "/nim games").await;
        let resume = games.labels().into_iter().find(|it| it.starts_with("Resume"));
        self.time("Resume", self.player.click(&games, resume.expect("a game")), "Gran").await;
        for line in ["/nim resign", "/nim puzzle", "/nim resign"] {
            self.player.slash(self.channel, line).await;
        }
        let question = self.types("/nim rules delete name:mine", "mine").await;
        self.player.click(&question, "Confirm").await;
    }

    async fn play_others(&mut self) {
        for (line, label) in [("/nim challenge", "accepting a duel"), ("/nim match", "a match")] {
            let challenge = self.types(line, "alice").await;
            self.time(label, self.discord.person("bob").click(&challenge, "Accept"), "bob").await;
            let void = self.moderator.slash(self.channel, "/nim-admin void");
            self.time("/nim-admin void player", void.naming("player", &self.player), "void").await;
        }
        let post = self.types("/nim-admin tournament name:Cup", "Cup").await;
        self.time("joining it", self.player.click(&post, "Join"), "alice").await;
        let page = self.types("/nim tournament", "alice").await;
        self.time("cancelling it", self.player.click(&page, "Cancel"), "cancelled").await;
    }

    async fn types(&mut self, line: &'static str, says: &str) -> Reply {
        self.time(line, self.player.slash(self.channel, line), says).await
    }

    async fn time(&mut self, label: &'static str, action: Action, says: &str) -> Reply {
        let reply = action.await.until(|answer| answer.text().contains(says)).await;
        self.note(label, latency(&reply));
        reply
    }
}

fn latency(reply: &Reply) -> Duration {
    reply.latency.filter(|_| !reply.deferred()).expect("an answer in one call")
}
