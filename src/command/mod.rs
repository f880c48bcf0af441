//! What a person can ask, and how it is read from a slash command or a button.

mod args;
mod bad_input;
mod button;
mod intent;
mod spec;
mod table;
mod take;

pub(crate) use self::args::{Args, Value};
pub(crate) use self::bad_input::{BadInput, BadValue};
pub(crate) use self::button::{Button, Stamp};
pub(crate) use self::intent::{Command, Someone, Start, Suggestions};
pub(crate) use self::spec::{Group, Opt, OptKind, Spec};
pub(crate) use self::table::{COMMANDS, GROUPS, find_command};
pub(crate) use self::take::Take;
