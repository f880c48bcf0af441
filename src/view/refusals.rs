//! The refusals that belong to no one feature. Each is private, and says what to do instead.

use crate::command::Button;
use crate::host::Refusal;
use crate::language::{Count, say};
use crate::view::reply::{Control, Message};
use crate::view::style::Style;
use crate::view::{admin, bad_input, duels, play, records, rules};

/// Any refusal. A feature's own are worded by that feature.
pub(crate) fn refusal(style: Style, refusal: &Refusal) -> Message {
    Message::private(match refusal {
        Refusal::Play(reason) => return play::refusals::refusal(style, reason),
        Refusal::Duel(reason) => return duels::refusal(style, reason),
        Refusal::Rules(reason) => return rules::refusal(style, reason),
        Refusal::Record(reason) => return records::refusals::refusal(style, reason),
        Refusal::Admin(reason) => return admin::refusals::refusal(style, reason),

        Refusal::BadInput(input) => bad_input::complaint(style, input),
        Refusal::Unplayable(reason) => reason.in_words(style.language),
        Refusal::NeedsExactSizes => {
            let (one, several) = (style.code("sizes:31"), style.code("sizes:3 5 7"));
            say!(style, "refused-needs-exact-sizes", one, several)
        }
        Refusal::MisleadingName(name) => {
            say!(style, "refused-misleading-name", name = style.name(name))
        }
        Refusal::NeedsServer => say!(style, "refused-needs-server", start = style.nim("start")),

        Refusal::TooFast { wait_seconds } => {
            say!(style, "refused-too-fast", seconds = Count(*wait_seconds))
        }
        Refusal::Busy => say!(style, "refused-busy"),
        Refusal::Unavailable { was_to_change: false } => say!(style, "refused-cannot-read"),
        Refusal::Unavailable { was_to_change: true } => say!(style, "refused-cannot-write"),
        Refusal::Unconfirmed => return unconfirmed(style),
        Refusal::Bug => say!(style, "refused-bug", board = style.nim("board")),
    })
}

fn unconfirmed(style: Style) -> Message {
    let show = Control::new(say!(style, "button-show-board"), Button::ShowBoard);
    Message::private(say!(style, "refused-unconfirmed", board = style.nim("board")))
        .with_buttons([show.primary()])
}
