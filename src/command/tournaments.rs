//! `/nim-admin tournament`, `/nim tournament` and their buttons.

use std::fmt;
use std::time::Duration;

use super::args::{Args, required};
use super::bad_input::BadInput;
use crate::domain::{Format, RuleOptions, Tournament};
use crate::id::TournamentId;
use crate::name::Title;

pub(super) const FORMATS: &[&str] = &["knockout", "arena"];

/// A command about this channel's tournament.
#[derive(Clone, Debug)]
pub(crate) enum TournamentCommand {
    Organise(Box<Organise>),
    Show,
}

/// What a moderator asks to hold.
#[derive(Clone, Debug)]
pub(crate) struct Organise {
    pub name: Title,
    pub format: Format,
    /// As it was typed, since reading it takes the server's zone and the time.
    pub starts: Option<String>,
    pub options: RuleOptions,
    pub turn: Duration,
}

impl Organise {
    pub(super) fn read(args: &Args) -> Result<Self, BadInput> {
        let name = required("name", args.title("name")?)?;
        let is_arena = args.choice::<String>("format", FORMATS)?.is_some_and(|it| it == "arena");
        let format = match args.number_within("minutes", Tournament::ARENA_MINUTES)? {
            minutes if is_arena => Format::Arena(Duration::from_mins(
                minutes.unwrap_or(Tournament::USUAL_ARENA_MINUTES),
            )),
            Some(_) => return Err(BadInput::MinutesInAKnockout),
            None => Format::Knockout,
        };
        Ok(Self {
            name,
            format,
            starts: args.text("starts").map(str::to_owned),
            options: args.rule_options()?,
            turn: args.turn("turn")?.unwrap_or(Tournament::USUAL_TURN),
        })
    }
}

/// A button under a tournament's post or page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TournamentButton(pub TournamentAction, pub TournamentId);

/// What that button does. Its name is in the button's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
    Show,
}

impl fmt::Display for TournamentButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tournament:{}:{}", self.0, self.1)
    }
}

impl TournamentButton {
    pub(super) fn read(parts: &[&str]) -> Option<Self> {
        let ["tournament", action, id] = parts else { return None };
        Some(Self(action.parse().ok()?, id.parse().ok()?))
    }
}
