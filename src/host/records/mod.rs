//! Finished games: their results, history and reviews, and the leaderboards that they add up to.

mod history;
pub(super) mod outcome;
pub(super) mod results;
mod reviews;
mod standings;
pub(super) mod subject;

use super::handler::{Handler, change, look};
use crate::command::{RecordsButton, RecordsCommand};

pub(super) fn command(command: &RecordsCommand) -> Handler<'_> {
    look(move |cx, actor| match command {
        RecordsCommand::History(player) => history::first_page(cx, actor, player.as_ref()),
        RecordsCommand::Review(game) => reviews::review(cx, actor, *game, false),
        RecordsCommand::Leaderboard { scope, season } => {
            standings::leaderboard(cx, actor, *scope, *season, 0)
        }
        RecordsCommand::Stats(player) => standings::stats(cx, actor, player.as_ref()),
    })
}

pub(super) fn button(button: RecordsButton) -> Handler<'static> {
    match button {
        RecordsButton::Review(game) => {
            look(move |cx, actor| reviews::review(cx, actor, Some(game), false))
        }
        RecordsButton::Share(game) => {
            look(move |cx, actor| reviews::review(cx, actor, Some(game), true))
        }
        RecordsButton::Retry(game) => change(move |tx, actor| reviews::retry(tx, actor, game)),
        RecordsButton::Replay(game) => look(move |cx, actor| reviews::replay(cx, actor, game)),
        RecordsButton::HistoryPage(player, page) => {
            look(move |cx, actor| history::turn_page(cx, actor, player, page))
        }
        RecordsButton::LeaderboardPage { scope, season, page } => {
            look(move |cx, actor| standings::leaderboard(cx, actor, scope, Some(season), page))
        }
    }
}
