//! Refusals about a finished game or a leaderboard.

use crate::command::PlayButton;
use crate::host::RecordsRefusal;
use crate::language::say;
use crate::view::reply::{Control, Message};
use crate::view::style::Style;

pub(crate) fn refusal(style: Style, reason: &RecordsRefusal) -> Message {
    Message::private(match reason {
        RecordsRefusal::NothingToReview => {
            let start =
                Control::new(say!(style, "button-start-a-game"), PlayButton::StartHouseGame);
            return Message::private(say!(style, "refused-nothing-to-review"))
                .with_buttons([start.primary()]);
        }
        RecordsRefusal::NoSuchGame(game) => {
            say!(style, "refused-no-such-game", game, history = style.nim("history"))
        }
        RecordsRefusal::StillRunning => say!(style, "refused-still-running"),
        RecordsRefusal::NotAPlayer => say!(style, "refused-not-a-player"),
        RecordsRefusal::NoSuchSeason { current: 1 } => say!(style, "refused-still-first-season"),
        RecordsRefusal::NoSuchSeason { current } => say!(style, "refused-no-such-season", current),
    })
}
