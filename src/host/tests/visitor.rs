//! One person in one channel, and the things that tests have them do.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Club;
use crate::command::{Button, Command, Someone, Stamp};
use crate::game::{Game, Mode, Seat};
use crate::host::{Board, Handled, Outcome, Request};
use crate::id::{ChallengeId, ConfirmationId, Place};
use crate::language::Language;
use crate::name::Person;
use crate::nim::Solver;
use crate::rating::{Ladder, Scope, Standing};
use crate::store::Db;
use crate::terminal::line;
use crate::view::tests::{messages, shown};
use crate::view::{self, Message, Style};

/// A typed line or a button.
pub(crate) trait Action {
    fn into_command(self) -> Command;
}

impl Action for &str {
    fn into_command(self) -> Command {
        line::parse(self).expect("a command").expect("options that parse")
    }
}

impl Action for Button {
    fn into_command(self) -> Command {
        Command::Press(self)
    }
}

impl Action for Command {
    fn into_command(self) -> Command {
        self
    }
}

/// Whom a typed command means by this name.
pub(crate) fn person(name: &str) -> Person {
    match format!("stats {name}").as_str().into_command() {
        Command::Stats(Some(Someone::Person(person))) => person,
        other => panic!("{other:?} names nobody"),
    }
}

#[derive(Clone)]
pub(crate) struct Visitor<'a> {
    pub club: &'a Club,
    pub who: Person,
    pub place: Place,
    pub manages_server: bool,
}

impl Visitor<'_> {
    pub fn at(&self, place: Place) -> Self {
        Self { place, ..self.clone() }
    }

    pub fn managing_the_server(self) -> Self {
        Self { manages_server: true, ..self }
    }

    pub fn request(&self, action: impl Action) -> Request {
        Request {
            id: Some(self.club.next_interaction()),
            who: self.who.clone(),
            manages_server: self.manages_server,
            place: self.place,
            shard: Some(self.club.shard_of(self.place)),
            at: self.club.now.get(),
            command: action.into_command(),
        }
    }

    pub async fn tries(&self, action: impl Action) -> Handled {
        self.club.delivers(self.request(action)).await
    }

    pub async fn does(&self, action: impl Action) -> Outcome {
        let command = action.into_command();
        match self.tries(command.clone()).await.outcome {
            Outcome::Refused(refusal) => panic!("{command:?} was refused: {refusal:?}"),
            outcome => outcome,
        }
    }

    /// Checks that the refusal is for `reason`, is private and changes nothing.
    pub async fn is_refused(&self, action: impl Action, reason: &str) -> Message {
        let (command, before) = (action.into_command(), self.club.contents().await);
        let outcome = self.tries(command.clone()).await.outcome;
        let Outcome::Refused(refusal) = &outcome else { panic!("{command:?} gave {outcome:?}") };
        assert_eq!(<&str>::from(refusal), reason, "{command:?}");
        assert_eq!(self.club.contents().await, before, "{command:?} changed something");
        let message = view::refusal(Style::discord(Language::English), refusal);
        assert!(message.private);
        message
    }

    /// The text of the answer.
    pub async fn reads(&self, action: impl Action) -> String {
        self.does(action).await.text()
    }

    pub async fn is_asked(&self, action: impl Action) -> ConfirmationId {
        match self.does(action).await {
            Outcome::Asked(id, _) => id,
            other => panic!("{other:?} is no question"),
        }
    }

    pub async fn confirms(&self, action: impl Action) -> Outcome {
        self.does(Button::Confirm(self.is_asked(action).await)).await
    }

    /// Returns the game that was dealt, as it is stored.
    pub async fn starts(&self, action: impl Action) -> Game {
        self.club.game(self.does(action).await.board().game.id).await
    }

    /// Deals until the hidden ROBO is in `mode`, and the win is held by `holder`.
    pub async fn starts_ranked(&self, mode: Mode, holder: Seat) -> Game {
        loop {
            let game = self.starts("start").await;
            let is_held = game.tallies[Seat::Home].held_win == (holder == Seat::Home);
            if game.robo().unwrap().mode() == Some(mode) && is_held {
                return game;
            }
            let void = Command::Void(Someone::Person(self.who.clone()));
            self.club.visitor("referee").at(self.place).does(void).await;
        }
    }

    /// Returns the challenge's id, and whether it pinged.
    pub async fn offers(&self, action: impl Action) -> (ChallengeId, bool) {
        match self.does(action).await {
            Outcome::Challenged { challenge, ping } => (challenge.id, ping),
            other => panic!("{other:?} is no challenge"),
        }
    }

    /// An open challenge with these options, which `opponent` accepts in this channel.
    pub async fn duels(&self, opponent: &Self, options: &str) -> Game {
        let (challenge, _) = self.offers(format!("challenge {options}").as_str()).await;
        opponent.at(self.place).starts(Button::Accept(challenge)).await
    }

    pub async fn game(&self) -> Option<Game> {
        let (person, channel) = (self.who.id, self.place.channel);
        self.club.read(move |db| db.seated_game(person, channel)).await
    }

    /// Presses the move that ROBO would make in this `manner`.
    pub async fn moves(&self, manner: Mode) -> Board {
        let game = self.game().await.expect("a game");
        let solver = Solver::new(game.setup.rules, &game.start).unwrap();
        let mut rng = StdRng::seed_from_u64(game.step);
        let take = manner.choose(game.setup.rules, &solver, &game.position, &mut rng).unwrap();
        self.does(Button::Take(Stamp::of(&game), take)).await.board()
    }

    /// Plays the game against ROBO to its last board.
    pub async fn finishes(&self, manner: Mode) -> Board {
        loop {
            let board = self.moves(manner).await;
            if board.game.ending().is_some() {
                return board;
            }
        }
    }

    /// On this season's board.
    pub async fn standing(&self, scope: Scope) -> Option<Standing> {
        let (ladder, person) = (Ladder::of(self.place, scope), self.who.id);
        let look = move |db: &mut Db<'_>| {
            let season = db.current_season(ladder)?;
            db.standing(season, person)
        };
        self.club.read(look).await
    }
}

impl Outcome {
    pub(crate) fn board(self) -> Board {
        match self {
            Self::Board(board) | Self::Accepted(_, board) => *board,
            Self::Confirmed(outcome) => outcome.board(),
            other => panic!("{other:?} is no board"),
        }
    }

    /// All that Discord would be sent, without its bold type.
    pub(crate) fn text(&self) -> String {
        let reply = shown(self, &[]);
        let texts: Vec<&str> = messages(&reply).map(|message| message.text.as_str()).collect();
        texts.join("\n").replace("**", "")
    }
}
