//! Refusals about a finished game or a leaderboard.

use crate::command::Button;
use crate::host::RecordRefusal;
use crate::language::say;
use crate::view::reply::{Control, Message};
use crate::view::style::Style;

pub(crate) fn refusal(style: Style, reason: &RecordRefusal) -> Message {
    Message::private(match reason {
        RecordRefusal::NothingToReview => {
            let start = Control::new(say!(style, "button-start-a-game"), Button::StartHouseGame);
            return Message::private(say!(style, "refused-nothing-to-review"))
                .with_buttons([start.primary()]);
        }
        RecordRefusal::NoSuchGame(game) => {
            say!(style, "refused-no-such-game", game, history = style.nim("history"))
        }
        RecordRefusal::StillRunning => say!(style, "refused-still-running"),
        RecordRefusal::NotAPlayer => say!(style, "refused-not-a-player"),
        RecordRefusal::NoSuchSeason { current: 1 } => say!(style, "refused-still-first-season"),
        RecordRefusal::NoSuchSeason { current } => say!(style, "refused-no-such-season", current),
    })
}
