//! People who play ROBO through the kills.
//!
//! Each game has a player of its own, and a player who is unsure whether a move was made tries
//! the same one again. So every game has just one history that agrees with its boards.

use std::collections::HashMap;
use std::time::Instant;

use rand::seq::IndexedRandom;
use tokio::sync::watch;

use super::stored::{Stored, number};
use crate::support::standin::{Action, Channel, Discord, Message, Person, Reply};
use crate::support::wait::PATIENCE;
use crate::support::wording;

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
pub struct Seat {
    discord: Discord,
    channel: Channel,
    player: Person,
    story: Story,
    told: Vec<Story>,
    board: Option<Message>,
    pub unanswered: Option<Reply>,
    /// Whether the player has to ask for the board to know where they stand.
    unsure: bool,
}

impl Seat {
    pub fn new(discord: &Discord, channel: Channel) -> Self {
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

    pub async fn keep_playing(&mut self, boards: &watch::Sender<usize>) {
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

pub fn audit(stored: &Stored, seats: &[Seat]) {
    let mut by_person = HashMap::new();
    for game in stored.games.values().filter(|game| game.is_for("ranked-solo")) {
        let turns: Vec<_> = game.turns().into_iter().map(|turn| (turn.pile, turn.take)).collect();
        let earlier = by_person.insert(number(&game.row, "home_person"), turns);
        assert!(earlier.is_none(), "doubled: one start made two games: {game:?}");
    }
    for story in seats.iter().flat_map(|seat| seat.told.iter().chain([&seat.story])) {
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
