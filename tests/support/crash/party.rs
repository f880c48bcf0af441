//! People who play matches, homework or an arena through the kills.
//!
//! They only press buttons, whose ids name a game and its step. So each stored move must be one
//! that was asked for at that very step, and each position that was seen must be stored.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::seq::IndexedRandom;
use tokio::sync::watch;

use super::stored::Stored;
use crate::support::standin::{Channel, Discord, Message, Person, Reply, Server, permission};
use crate::support::wording;

/// A game, and how many moves it had had.
type Stamp = (u64, u64);

/// What a party does whenever one of them has no game.
enum Pastime {
    Matches,
    /// With the assignment's post.
    Homework(Box<Reply>),
    Arena,
}

/// A few people, in a channel of their own.
pub struct Party {
    discord: Discord,
    channel: Channel,
    pastime: Pastime,
    people: Vec<Person>,
    /// The pile on each board.
    seen: HashMap<Stamp, u64>,
    asked: HashSet<(Stamp, u64)>,
    answered: HashSet<(Stamp, u64)>,
}

impl Party {
    pub fn for_matches(discord: &Discord, server: Server) -> Self {
        Self::new(discord, discord.channel(server, "matches"), Pastime::Matches, 2)
    }

    pub async fn for_homework(discord: &Discord, server: Server) -> Self {
        let (channel, line) =
            (discord.channel(server, "class"), "/nim-class assign title:Nim count:20 tries:10");
        let post = moderator(discord).slash(channel, line).await;
        Self::new(discord, channel, Pastime::Homework(Box::new(post)), 3)
    }

    pub async fn for_an_arena(discord: &Discord, server: Server) -> Self {
        let party = Self::new(discord, discord.channel(server, "arena"), Pastime::Arena, 8);
        let line = "/nim-admin tournament name:Cup format:arena minutes:180 rules:marbles turn:1h";
        let organiser = moderator(discord);
        let post = organiser.slash(party.channel, line).await;
        for person in &party.people {
            person.click(&post, "Join").await;
        }
        organiser.click(&post, "Start now").await;
        party
    }

    fn new(discord: &Discord, channel: Channel, pastime: Pastime, size: usize) -> Self {
        let people = (0..size).map(|number| discord.person(&format!("p{number}"))).collect();
        let (seen, asked, answered) = Default::default();
        Self { discord: discord.clone(), channel, pastime, people, seen, asked, answered }
    }

    /// Counts its moves as they are answered.
    pub async fn keep_playing(&mut self, moves: &watch::Sender<usize>) {
        for index in (0..self.people.len()).cycle() {
            let person = self.people[index].clone();
            let look = person.slash(self.channel, "/nim board").await;
            let Some((stamp, board)) = self.see(&look) else {
                self.begin(index).await;
                continue;
            };
            if board.text.contains(&format!("Your turn, {}:", person.username)) {
                let take = *wording::takes(board).choose(&mut rand::rng()).expect("a Take button");
                self.asked.insert((stamp, take));
                let reply = person.click(board, &format!("Take {take}")).await;
                if reply.text().contains(&format!("{} takes {take}", person.username)) {
                    self.answered.insert((stamp, take));
                    moves.send_modify(|count| *count += 1);
                }
                self.see(&reply);
            }
        }
    }

    fn see<'a>(&mut self, reply: &'a Reply) -> Option<(Stamp, &'a Message)> {
        let board = reply.messages.last()?;
        let numbers = board.button("Take 1")?.id.split(':').filter_map(|part| part.parse().ok());
        let [game, step, ..] = numbers.collect::<Vec<u64>>()[..] else { panic!("{board:?}") };
        let pile = wording::pile(&board.text).expect("a board has a pile");
        let earlier = self.seen.insert((game, step), pile);
        assert!(earlier.is_none_or(|it| it == pile), "lost: {earlier:?} has become {board:?}");
        Some(((game, step), board))
    }

    async fn begin(&mut self, index: usize) {
        let person = &self.people[index];
        match &self.pastime {
            Pastime::Matches => {
                let challenge = person.slash(self.channel, "/nim match").await;
                if challenge.labels().contains(&"Accept") {
                    let board = self.people[1 - index].click(&challenge, "Accept").await;
                    self.see(&board);
                }
            }
            Pastime::Homework(post) => {
                let (board, name) = (person.click(&**post, "Start").await, person.username.clone());
                // They have used up every try.
                if self.see(&board).is_none() {
                    self.people[index] = self.discord.person(&name);
                }
            }
            Pastime::Arena => tokio::time::sleep(Duration::from_millis(10)).await,
        }
    }
}

fn moderator(discord: &Discord) -> Person {
    discord.person("moderator").with_permissions(permission::MANAGE_MESSAGES)
}

pub fn audit(stored: &Stored, parties: &[Party]) {
    let mut turns = HashMap::new();
    for (&id, game) in stored.games.iter().filter(|(_, game)| !game.is_for("ranked-solo")) {
        turns.extend(game.turns().into_iter().map(|turn| ((id, turn.moves_before), turn)));
    }
    for (stamp, turn) in &turns {
        let was_asked = |take| parties.iter().any(|party| party.asked.contains(&(*stamp, take)));
        assert!(turn.take.is_none_or(was_asked), "doubled: nobody asked for {turn:?} at {stamp:?}");
    }
    for party in parties {
        for (stamp, &pile) in &party.seen {
            let stored = turns.get(stamp);
            assert!(stored.is_some_and(|it| it.pile == pile), "lost: {pile} at {stamp:?}");
        }
        for (stamp, take) in &party.answered {
            assert_eq!(turns[stamp].take, Some(*take), "lost: a move at {stamp:?}");
        }
    }
}
