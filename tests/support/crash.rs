//! Kills the bot at random moments under load, and holds what it stored against what people saw.
//!
//! Each game has a player of its own, and a player who is unsure whether a move was made tries
//! the same one again. So every game has just one history that agrees with its boards.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use serde_json::Value;
use tokio::sync::watch;

use super::bot::Launch;
use super::database::Database;
use super::standin::{Action, Channel, Discord, Message, Person, Reply};
use super::wait::{PATIENCE, within};
use super::wording;

const SEATS: usize = 16;
const CHANNELS: usize = 4;
/// An export grows with all the rounds before it, so not every round gets one.
const ROUNDS_PER_AUDIT: usize = 10;

/// What a run got through.
#[derive(Debug)]
pub struct Summary {
    pub games: usize,
    pub moves: usize,
    /// Interactions that a kill left unanswered.
    pub interrupted: usize,
}

/// Plays through `rounds` kills, and panics if a move is lost, doubled or half made.
pub async fn survive(database: &Database, rounds: usize) -> Summary {
    let discord = Discord::lean();
    discord.set_logins_left(rounds as u64 + 1000);
    let mut bot = Launch::new(&discord, database).unthrottled().start().await;
    let server = discord.server();
    let channels = [(); CHANNELS].map(|()| discord.channel(server, "arena"));
    let mut seats: Vec<_> =
        (0..SEATS).map(|seat| Seat::new(&discord, channels[seat % CHANNELS])).collect();
    let mut summary = Summary { games: 0, moves: 0, interrupted: 0 };

    for round in 1..=rounds {
        let (killed, stop) = watch::channel(false);
        let (boards, seen) = watch::channel(0);
        let playing: Vec<_> = seats
            .drain(..)
            .map(|it| discord.spawn(it.play(stop.clone(), boards.clone())))
            .collect();
        // However slow the machine, the kill must land among moves.
        let under_way = within(PATIENCE, || *seen.borrow() >= 2 * SEATS).await;
        tokio::time::sleep(Duration::from_micros(rand::random_range(0..200_000))).await;
        assert_eq!(bot.status(), None, "round {round}: the bot ended by itself");
        bot.kill();
        killed.send_replace(true);
        for seat in playing {
            seats.push(seat.await.unwrap());
        }
        assert!(under_way, "round {round}: play did not resume");
        summary.interrupted += seats.iter().filter(|seat| seat.unanswered.is_some()).count();

        bot.restart().await;
        if round % ROUNDS_PER_AUDIT == 0 || round == rounds {
            let export = Launch::new(&discord, database).args(&["export"]).run().await;
            assert!(export.status.success(), "the export failed: {}", export.stderr);
            let games = read_games(&export.stdout);
            audit(&games, seats.iter().flat_map(|seat| seat.told.iter().chain([&seat.story])));
            summary.games = games.len();
            summary.moves = games.iter().map(|game| game.moves.len()).sum();
        }
    }
    discord.assert_clean();
    summary
}

/// One game, as its player saw it.
#[derive(Debug, Default)]
struct Story {
    person: u64,
    /// The pile at each of the player's turns, and what they chose to take from it.
    turns: Vec<(u64, u64)>,
    /// Whether the last of those moves, or else the start, has been asked for.
    asked: bool,
    over: bool,
}

/// A place in a channel, where one player after another has a game.
struct Seat {
    discord: Discord,
    channel: Channel,
    player: Person,
    story: Story,
    told: Vec<Story>,
    board: Option<Message>,
    unanswered: Option<Reply>,
    /// Whether the player has to ask for the board to know where they stand.
    unsure: bool,
}

impl Seat {
    fn new(discord: &Discord, channel: Channel) -> Self {
        let player = discord.person("player");
        Self {
            discord: discord.clone(),
            channel,
            story: Story { person: player.id, ..Story::default() },
            player,
            told: Vec::new(),
            board: None,
            unanswered: None,
            unsure: false,
        }
    }

    async fn play(mut self, mut stop: watch::Receiver<bool>, boards: watch::Sender<usize>) -> Self {
        tokio::select! {
            () = self.keep_playing(&boards) => {}
            _ = stop.changed() => {}
        }
        self
    }

    async fn keep_playing(&mut self, boards: &watch::Sender<usize>) {
        if let Some(lost) = self.unanswered.take() {
            // Discord may deliver it again, the player may just try again, or they may look first.
            match rand::random_range(0..3) {
                0 => drop(lost.redeliver().await),
                1 if self.board.is_some() => self.unsure = false,
                _ => {}
            }
        }
        let began = Instant::now();
        while began.elapsed() < 2 * PATIENCE {
            let looking = self.unsure;
            let action = self.next_action();
            self.unsure = true;
            let sent = self.unanswered.insert(action.send().await).clone();
            let reply = sent.settled().await;
            self.unanswered = None;
            match reply.public_message() {
                Some(message) if wording::is_over(&message.text) => self.finish(),
                Some(message) if let Some(pile) = wording::pile(&message.text) => {
                    self.see(pile, message);
                    boards.send_modify(|count| *count += 1);
                }
                // There is no game: either the start was not made, or the last move ended it.
                _ if looking && reply.private() && self.board.is_none() => self.unsure = false,
                _ if looking && reply.private() => self.finish(),
                _ => {}
            }
        }
    }

    fn next_action(&mut self) -> Action {
        if self.unsure {
            return self.player.slash(self.channel, "/nim board");
        }
        self.story.asked = true;
        match (&self.board, self.story.turns.last()) {
            (Some(board), Some((_, take))) => self.player.click(board, &format!("Take {take}")),
            _ => self.player.slash(self.channel, "/nim start"),
        }
    }

    fn see(&mut self, pile: u64, board: &Message) {
        let story = &mut self.story;
        let before = story.turns.last().map(|(pile, _)| *pile);
        if before != Some(pile) {
            let follows = story.asked && before.is_none_or(|before| pile < before);
            assert!(follows, "a board shows a pile of {pile} after {story:?}");
            let take = *wording::takes(board).choose(&mut rand::rng()).expect("a Take button");
            story.turns.push((pile, take));
            story.asked = false;
        }
        (self.board, self.unsure) = (Some(board.clone()), false);
    }

    fn finish(&mut self) {
        assert!(self.story.asked, "a game ended or vanished with no move: {:?}", self.story);
        let Self { story, mut told, .. } =
            std::mem::replace(self, Self::new(&self.discord, self.channel));
        told.push(Story { over: true, ..story });
        self.told = told;
    }
}

/// One game, as the export has it.
#[derive(Debug, Default)]
struct Stored {
    row: Value,
    /// Each move's number and count.
    moves: Vec<(u64, u64)>,
    results: usize,
}

fn read_games(export: &str) -> Vec<Stored> {
    let mut games: BTreeMap<u64, Stored> = BTreeMap::new();
    for line in export.lines() {
        let line: Value = serde_json::from_str(line).expect("the export is JSON lines");
        let row = &line["row"];
        match line["table"].as_str() {
            Some("games") => games.entry(number(row, "id")).or_default().row = row.clone(),
            Some("results") => games.entry(number(row, "game")).or_default().results += 1,
            Some("moves") => {
                let moves = &mut games.entry(number(row, "game")).or_default().moves;
                let count =
                    row["take"].as_str().and_then(|take| take.strip_prefix("0:")?.parse().ok());
                moves.push((number(row, "number"), count.expect("a take from the one pile")));
                moves.sort_unstable();
            }
            _ => {}
        }
    }
    games.into_values().collect()
}

fn number(row: &Value, column: &str) -> u64 {
    let value = &row[column];
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
    number.unwrap_or_else(|| panic!("no number for {column} in {row}"))
}

impl Stored {
    /// Replays the game, checking that it is whole. Returns the pile at each of the person's
    /// turns and what they took, which is `None` while it is their turn.
    fn replay(&self) -> Vec<(u64, Option<u64>)> {
        assert!(!self.row.is_null(), "moves or results without their game: {self:?}");
        let check = |holds: bool, flaw: &str| assert!(holds, "half made: {flaw}: {self:?}");
        let (mut pile, mut seat) = (number(&self.row, "start"), number(&self.row, "first_seat"));
        let mut turns = Vec::new();
        for (expected, &(number, count)) in (1..).zip(&self.moves) {
            check(number == expected, "the moves are misnumbered");
            check(pile > 0 && (1..=(pile / 2).max(1)).contains(&count), "a move is illegal");
            if seat == 0 {
                turns.push((pile, Some(count)));
            }
            (pile, seat) = (pile - count, 1 - seat);
        }
        let over = self.row["status"] == "over";
        check(pile == number(&self.row, "state"), "the moves do not lead to the position");
        check(self.moves.len() as u64 == number(&self.row, "move_count"), "the count is off");
        check(over == (pile == 0), "the status does not fit the position");
        check(self.results == usize::from(over), "a game has one result, once it is over");
        if !over {
            check(seat == 0, "ROBO has not answered");
            turns.push((pile, None));
        }
        turns
    }
}

fn audit<'a>(games: &[Stored], stories: impl Iterator<Item = &'a Story>) {
    let mut by_person = HashMap::new();
    for game in games {
        let turns = game.replay();
        let earlier = by_person.insert(number(&game.row, "home_person"), turns);
        assert!(earlier.is_none(), "doubled: one start made two games: {game:?}");
    }
    for story in stories {
        let stored = by_person.remove(&story.person).unwrap_or_default();
        assert!(story.agrees_with(&stored), "lost or doubled: saw {story:?}, stored {stored:?}");
    }
    assert!(by_person.is_empty(), "games that nobody started: {by_person:?}");
}

impl Story {
    fn agrees_with(&self, stored: &[(u64, Option<u64>)]) -> bool {
        let all_made: Vec<_> = self.turns.iter().map(|&(pile, take)| (pile, Some(take))).collect();
        let mut last_unmade = all_made.clone();
        if let Some((_, take)) = last_unmade.last_mut() {
            *take = None;
        }
        match stored.strip_prefix(all_made.as_slice()) {
            _ if self.over => stored == all_made,
            _ if stored == last_unmade => true,
            // The last request took effect unseen: it ended the game, or led to one more turn.
            Some([] | [(_, None)]) => self.asked,
            _ => false,
        }
    }
}
