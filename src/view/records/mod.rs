//! What is known of finished games: leaderboards, statistics, history, reviews and replays.

mod chart;
pub(crate) mod history;
pub(crate) mod leaderboard;
mod lesson;
pub(crate) mod refusals;
mod replay;
mod review;
mod stats;

use crate::host::RecordsOutcome;
use crate::view::reply::Reply;
use crate::view::style::Style;

pub(super) fn reply(style: Style, outcome: &RecordsOutcome) -> Reply {
    match outcome {
        RecordsOutcome::History(player, page) => history::history(style, player, page),
        RecordsOutcome::Review { game, review, shared_by, allows_hints } => {
            review::review(style, game, review, shared_by.as_ref(), *allows_hints).into()
        }
        RecordsOutcome::Replay(game, moves) => replay::replay(style, game, moves).into(),
        RecordsOutcome::Leaderboard(page) => leaderboard::leaderboard(style, page),
        RecordsOutcome::Stats(stats) => stats::stats(style, stats),
    }
}
