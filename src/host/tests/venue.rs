//! A tournament in the hall, with the channel's messages as Discord would keep them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use super::{Club, HALL, ONE, Visitor};
use crate::command::{PlayButton, Stamp, TournamentAction, TournamentButton};
use crate::domain::{Contest, Game, Tournament};
use crate::host::{CommandOutcome, Errand, PostResult, WaitingChannel};
use crate::id::{MessageId, UserId};
use crate::store::tournaments::{self, events};
use crate::view::tests::{messages, posted, shown};
use crate::view::{Answer, ControlRow, Message};

pub(crate) const SECOND: Duration = Duration::from_secs(1);
/// Whoever starts wins with one move, so a match is two moves and goes to the quicker.
pub(crate) const QUICK: &str = "sizes:1 takes:any last:wins";
/// A game of many moves, with no choice in any.
pub(crate) const LONG: &str = "sizes:20 takes:exactly 1";

pub(crate) struct Venue<'a> {
    pub club: &'a Club,
    pub organiser: Visitor<'a>,
    /// In the order in which they joined, which is that of their seeds unless they have ratings.
    pub players: Vec<Visitor<'a>>,
    /// Each by its id, and `None` once deleted. The sign-up post is empty until it is edited.
    pub messages: RefCell<Vec<Option<Message>>>,
    nonces: RefCell<HashMap<String, MessageId>>,
}

impl<'a> Venue<'a> {
    /// Opens a tournament with these options and rules, which `players` people join.
    pub async fn open(club: &'a Club, options: &str, rules: &str, players: usize) -> Self {
        let organiser = club.visitor("referee").managing_the_server();
        club.tick().await;
        organiser.does(&*format!("rules save set {rules}")).await;
        organiser.does(&*format!("nim-admin tournament Cup rules:set {options}")).await;
        let players = (0..players).map(|number| club.visitor(&format!("p{number}"))).collect();
        let messages = RefCell::new(vec![None, None, Some(Message::public(""))]);
        let venue = Self { club, organiser, players, messages, nonces: RefCell::default() };
        for player in &venue.players {
            player.does(venue.button(TournamentAction::Join).await).await;
        }
        venue
    }

    /// As [`Self::open`], and started, with its first boards posted.
    pub async fn running(club: &'a Club, options: &str, rules: &str, players: usize) -> Self {
        let venue = Self::open(club, options, rules, players).await;
        venue.start().await;
        club.run_jobs().await;
        venue.pass(SECOND * players.div_ceil(2) as u32).await;
        venue
    }

    pub async fn start(&self) {
        self.organiser.does(self.button(TournamentAction::Start).await).await;
    }

    pub async fn tournament(&self) -> Tournament {
        self.club.read(|db| events::latest(db, HALL.channel)).await.expect("a tournament")
    }

    pub async fn contest(&self) -> Contest {
        let tournament = self.tournament().await;
        self.club.read(move |db| tournaments::contest(db, &tournament)).await
    }

    pub async fn button(&self, action: TournamentAction) -> TournamentButton {
        TournamentButton(action, self.tournament().await.id)
    }

    /// Lets time pass, and then does and posts all that is due.
    pub async fn pass(&self, length: Duration) {
        self.club.wait(length).await;
        for _ in 0..3 {
            self.club.run_jobs().await;
            while self.send(None).await {}
        }
    }

    /// Sends the next post, and says whether there was one. The host may be `told` another result.
    pub async fn send(&self, told: Option<PostResult>) -> bool {
        let (host, now) = (self.club.host(), self.club.now.get());
        let channel = WaitingChannel { place: HALL, shard: self.club.shard_of(HALL) };
        let Some(claimed) = host.claim_post(channel, now).await else { return false };
        let result = self.take(&claimed.errand);
        host.settle_post(channel, claimed, told.unwrap_or(result), now).await;
        true
    }

    pub fn take(&self, errand: &Errand) -> PostResult {
        let mut messages = self.messages.borrow_mut();
        match errand {
            Errand::Announce { announcement, nonce } => {
                assert!(nonce.len() <= 25, "{nonce}");
                let post = || {
                    messages.push(Some(posted(announcement)));
                    MessageId(messages.len() as u64 - 1)
                };
                PostResult::Posted(
                    *self.nonces.borrow_mut().entry(nonce.clone()).or_insert_with(post),
                )
            }
            Errand::Edit { announcement, message } => match &mut messages[message.0 as usize] {
                Some(shown) => {
                    *shown = posted(announcement);
                    PostResult::Posted(*message)
                }
                None => PostResult::MessageGone,
            },
            Errand::RemoveButtons(message) => PostResult::Posted(*message),
        }
    }

    /// The ids and texts of the messages that hold these words, without their bold type.
    pub fn saying(&self, words: &str) -> Vec<(usize, String)> {
        let all = self.messages.borrow();
        let texts = all
            .iter()
            .enumerate()
            .filter_map(|(id, it)| Some((id, it.as_ref()?.text.replace("**", ""))));
        texts.filter(|(_, text)| text.contains(words)).collect()
    }

    /// The one message that holds these words.
    #[track_caller]
    pub fn said(&self, words: &str) -> (usize, String) {
        let mut found = self.saying(words);
        assert_eq!(found.len(), 1, "{words:?} in {:#?}", self.saying(""));
        found.remove(0)
    }

    pub fn pings(&self, id: usize) -> Vec<UserId> {
        self.messages.borrow()[id].as_ref().unwrap().pings.clone()
    }

    pub fn ids(&self, players: &[usize]) -> Vec<UserId> {
        players.iter().map(|&number| self.players[number].who.id).collect()
    }

    pub fn to_move(&self, game: &Game) -> &Visitor<'a> {
        self.players.iter().find(|it| game.seat_of(it.who.id) == Some(game.turn())).unwrap()
    }

    /// The message whose buttons are for this game as it stands.
    pub fn board_of(&self, game: &Game) -> Option<usize> {
        let take = PlayButton::Take(Stamp::of(game), ONE).into();
        let has_it = |it: &Message| {
            it.rows.iter().flat_map(ControlRow::controls).any(|it| it.button == take)
        };
        self.messages.borrow().iter().position(|it| it.as_ref().is_some_and(has_it))
    }

    /// Takes one marble for whoever is to move in this player's game, by a click on its board.
    pub async fn click(&self, player: usize) -> CommandOutcome {
        let game = self.players[player].game().await.expect("a game");
        let board = self.board_of(&game).expect("a board that is up to date");
        let mut request = self.to_move(&game).request(PlayButton::Take(Stamp::of(&game), ONE));
        request.actor.pressed = Some(MessageId(board as u64));
        let outcome = self.club.delivers(request).await.outcome;
        let reply = shown(&outcome, &[]);
        assert_eq!(messages(&reply).map(|it| it.private).collect::<Vec<_>>(), [false]);
        let Answer::Update(update) = reply.answer else { panic!("a new message") };
        self.messages.borrow_mut()[board] = Some(update);
        outcome
    }

    /// Plays a [`QUICK`] match so that this player wins it, and lets the next begin.
    pub async fn wins(&self, player: usize) {
        for _ in 0..2 {
            let game = self.players[player].game().await.expect("a game");
            let is_slow = self.to_move(&game).who != self.players[player].who;
            self.club.wait(SECOND * u32::from(is_slow) * 10).await;
            self.click(player).await;
        }
        self.pass(2 * SECOND).await;
    }
}
