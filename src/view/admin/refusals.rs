//! Refusals of a moderator's command.

use crate::host::AdminRefusal;
use crate::language::say;
use crate::view::records::leaderboard::scope_selector;
use crate::view::reply::Message;
use crate::view::style::Style;

pub(crate) fn refusal(style: Style, reason: &AdminRefusal) -> Message {
    Message::private(match reason {
        AdminRefusal::NeedsManageServer => say!(style, "refused-needs-manage-server"),
        AdminRefusal::VoidedOwnGame => say!(style, "refused-voided-own-game"),
        AdminRefusal::NothingToVoid(name) => {
            say!(style, "refused-nothing-to-void", name = style.name(name))
        }
        AdminRefusal::NotOnLeaderboard(name, scope) => {
            let (name, scope) = (style.name(name), scope_selector(*scope));
            say!(style, "refused-not-on-leaderboard", name, scope)
        }
        AdminRefusal::PlayIsOff { open, .. } if !open.is_empty() => {
            let channels = style.language.or_list(open.iter().map(|&it| style.channel(it)));
            say!(style, "refused-play-is-in", channels)
        }
        AdminRefusal::PlayIsOff { in_the_server: false, .. } => {
            say!(style, "refused-play-is-off-here")
        }
        AdminRefusal::PlayIsOff { .. } => {
            say!(
                style,
                "refused-play-is-off",
                settings = style.command("nim-admin settings play:ranked")
            )
        }
        AdminRefusal::NotTheirGame(name, game) => {
            say!(style, "refused-not-their-game", name = style.name(name), game)
        }
        AdminRefusal::AlreadyVoided => say!(style, "refused-already-voided"),
        AdminRefusal::NoResultToVoid => {
            say!(style, "refused-no-result-to-void", player = style.code("player"))
        }
        AdminRefusal::ResultIsGone => say!(style, "refused-result-is-gone"),
        AdminRefusal::OwnBan => say!(style, "refused-own-ban"),
        AdminRefusal::AlreadyBanned(name) => {
            say!(style, "refused-already-banned", name = style.name(name))
        }
        AdminRefusal::NotBanned(name) => say!(style, "refused-not-banned", name = style.name(name)),
        AdminRefusal::EmptySeason => say!(style, "refused-empty-season"),
        AdminRefusal::SeasonMovedOn => {
            say!(style, "refused-season-moved-on", leaderboard = style.nim("leaderboard"))
        }
    })
}
