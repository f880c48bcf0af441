//! Refusals of a moderator's command.

use crate::host::AdminRefusal;
use crate::language::say;
use crate::view::records::leaderboard::scope_selector;
use crate::view::reply::Message;
use crate::view::style::Style;

pub(crate) fn refusal(style: Style, reason: &AdminRefusal) -> Message {
    Message::private(match reason {
        AdminRefusal::NeedsManageServer => {
            say!(style, "refused-needs-manage-server", option = style.code("scope:channel"))
        }
        AdminRefusal::VoidedOwnGame => {
            say!(style, "refused-voided-own-game", resign = style.nim("resign"))
        }
        AdminRefusal::NothingToVoid(name) => {
            say!(style, "refused-nothing-to-void", name = style.name(name))
        }
        AdminRefusal::NotOnLeaderboard(name, scope) => {
            let (name, scope) = (style.name(name), scope_selector(*scope));
            say!(style, "refused-not-on-leaderboard", name, scope)
        }
        AdminRefusal::EmptySeason => say!(style, "refused-empty-season"),
        AdminRefusal::SeasonMovedOn => {
            say!(style, "refused-season-moved-on", leaderboard = style.nim("leaderboard"))
        }
    })
}
