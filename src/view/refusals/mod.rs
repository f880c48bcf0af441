//! Refusals. Each is private, and says what is wrong and what to do.

mod others;
mod play;

use super::reply::{Control, Message};
use super::{Style, words};
use crate::command::Button;
use crate::host::{DuelRefusal, RecordRefusal, Refusal};

pub(crate) fn refusal(style: Style, refusal: &Refusal) -> Message {
    let text = match refusal {
        Refusal::BadInput(error) => style.quote(&error.0),
        Refusal::Unplayable(error) => error.to_string(),
        Refusal::NeedsExactSizes => format!(
            "That needs the exact size of each pile, not a range. Add, say, {} or {}.",
            style.code("sizes:31"),
            style.code("sizes:3 5 7")
        ),
        Refusal::MisleadingName(name) => {
            format!("“{}” would be taken for the bot. Choose another name.", style.name(name))
        }
        Refusal::NeedsServer => {
            format!("That works only in a server. Here, {} plays ROBO.", style.nim("start"))
        }

        Refusal::Play(reason) => return play::message(style, reason),
        Refusal::Duel(reason) => others::duel(style, reason),
        Refusal::Rules(reason) => others::rules(style, reason),
        Refusal::Record(reason) => others::record(style, reason),
        Refusal::Admin(reason) => others::admin(style, reason),

        Refusal::TooFast { wait_seconds } => format!(
            "You are going too fast, so nothing was changed. Try again in {}.",
            words::counted(*wait_seconds, "second")
        ),
        Refusal::Busy => {
            "I am too busy just now, so nothing was changed. Try again in a moment.".into()
        }
        Refusal::Unavailable { was_to_change: false } => {
            "I cannot use my database just now. Nothing is lost: try again in a moment.".into()
        }
        Refusal::Unavailable { was_to_change: true } => {
            "I cannot use my database just now, so that move or change was not made. \
             Your game is safe: try again in a moment."
                .into()
        }
        Refusal::Unconfirmed => format!(
            "My database did not answer, so I cannot tell whether that went through. \
             Look at {} before you try again.",
            style.nim("board")
        ),
        Refusal::Bug => format!(
            "Something went wrong on my side, and it has been logged. {} shows your \
             game as it stands.",
            style.nim("board")
        ),
    };
    let (label, button) = match refusal {
        Refusal::Duel(DuelRefusal::AlreadyChallenging(open)) => {
            ("Withdraw", Button::Withdraw(*open))
        }
        Refusal::Record(RecordRefusal::NothingToReview) => ("Start a game", Button::StartHouseGame),
        Refusal::Unconfirmed => ("Show the board", Button::ShowBoard),
        _ => return Message::private(text),
    };
    Message::private(text).with_buttons([Control::new(label, button).primary()])
}
