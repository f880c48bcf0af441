//! The same game at a keyboard: one server with one channel, and no clocks.

mod keyboard;
pub(crate) mod line;
pub(crate) mod people;
mod screen;

use std::io::{self, Write};

use tokio::runtime::Handle;

pub(crate) use self::keyboard::Keyboard;
pub(crate) use self::screen::Screen;
use crate::command::{BadInput, Button, Command, Start};
use crate::host::{Handled, Host, Outcome, Refusal, Request};
use crate::id::{ChannelId, Place, ServerId};
use crate::name::Person;
use crate::time::Time;
use crate::view::{self, Answer, Message};

const PLACE: Place = Place { server: ServerId(1), channel: ChannelId(1), parent: ChannelId(1) };
const KEYS: &str = "Enter deals a game, and 5 or 2 from 3 takes marbles. Type a [button]'s label to press it.\n\
    help lists the commands, /as NAME hands the keyboard over, and /quit leaves.";

pub(crate) struct Terminal<'a> {
    host: &'a Host,
    runtime: Handle,
    screen: Screen,
    who: Person,
}

/// Plays until the input ends. Every move is saved as it is made, so leaving loses nothing.
pub(crate) fn play(
    host: &Host,
    runtime: Handle,
    mut keyboard: Keyboard,
    screen: Screen,
    name: Option<String>,
) -> io::Result<()> {
    let name = match name {
        Some(name) => Some(name),
        None => keyboard.read("What is your name? ", Vec::new())?,
    };
    let Some(name) = name else { return Ok(()) };
    let mut terminal = Terminal { host, runtime, screen, who: people::person(&name) };
    terminal.say(format!("Welcome to Nim, {}.\n{KEYS}", terminal.who.name.as_typed()))?;
    if let Some(game) = terminal.game_in_play() {
        terminal.show(&game)?;
    }
    loop {
        let labels =
            terminal.screen.buttons(terminal.who.id).map(|control| control.label.clone()).collect();
        match keyboard.read(&format!("{}> ", terminal.who.name.as_typed()), labels)? {
            Some(line)
                if !matches!(line.to_lowercase().trim_start_matches('/'), "quit" | "exit") =>
            {
                terminal.obey(&line)?;
            }
            _ => return writeln!(io::stdout(), "Goodbye. Any game in play is saved."),
        }
    }
}

impl Terminal<'_> {
    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (first_word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let handled = match first_word {
            "" => self.game_in_play().unwrap_or_else(|| self.ask(Command::Start(Start::default()))),
            "/as" if rest.trim().is_empty() => {
                return self.say("Say who takes the keyboard, as in /as bob.".into());
            }
            "/as" => {
                self.who = people::person(rest);
                return self.say(format!("{} has the keyboard.", self.who.name.as_typed()));
            }
            _ => self
                .understand(line)
                .map_or_else(|error| Refusal::from(error).into(), |command| self.ask(command)),
        };
        self.show(&handled)
    }

    /// `Resign` is the button, which asks first, and `resign` the command. Failing both, case is ignored.
    fn understand(&self, line: &str) -> Result<Command, BadInput> {
        let text =
            line.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(line).trim();
        let loosely = |label: &str| label.to_lowercase().replace(['#', '…', '.'], "");
        let press = |matches: &dyn Fn(&str) -> bool| {
            let control = self.screen.buttons(self.who.id).find(|control| matches(&control.label));
            control.map(|control| Ok(Command::Press(control.button)))
        };
        (press(&|label| label == text))
            .or_else(|| line::parse(text))
            .or_else(|| press(&|label| loosely(label) == loosely(text)))
            .unwrap_or_else(|| Err(line::unknown(text)))
    }

    fn game_in_play(&self) -> Option<Handled> {
        let handled = self.ask(Command::Press(Button::ShowBoard));
        (!matches!(handled.outcome, Outcome::Refused(Refusal::NoGame { .. }))).then_some(handled)
    }

    fn ask(&self, command: Command) -> Handled {
        let (who, at) = (self.who.clone(), Time::now());
        let request =
            Request { id: None, who, manages_server: true, place: PLACE, shard: None, at, command };
        self.runtime
            .block_on(self.host.handle(request))
            .expect("a request with no id is never a repeat")
    }

    fn show(&mut self, handled: &Handled) -> io::Result<()> {
        let reply = view::render(self.screen.style, &handled.outcome, &handled.news);
        let first = match reply.answer {
            Answer::New(message) | Answer::Update(message) => Some(message),
            Answer::Form(form) => Some(form.instead),
            Answer::Choices(_) => None,
        };
        for message in first.into_iter().chain(reply.follow_ups) {
            self.screen.show(message, self.who.id)?;
        }
        if matches!(handled.outcome, Outcome::Help(_)) { self.say(KEYS.into()) } else { Ok(()) }
    }

    fn say(&mut self, text: String) -> io::Result<()> {
        self.screen.show(Message::private(text), self.who.id)
    }
}
