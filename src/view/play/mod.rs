//! Games in play: their boards, their endings, the coach, and games put aside.

pub(crate) mod board;
pub(crate) mod buttons;
mod coach;
pub(crate) mod ending;
mod first_win;
pub(crate) mod picture;
pub(crate) mod placing;
pub(crate) mod refusals;
mod saved_games;
pub(crate) mod stakes;
mod tips;

use crate::host::PlayOutcome;
use crate::view::reply::Reply;
use crate::view::style::Style;

pub(super) fn reply(style: Style, outcome: &PlayOutcome) -> Reply {
    match outcome {
        PlayOutcome::Board(board) => placing::reply(style, board),
        PlayOutcome::MoveForm(stamp, game) => board::move_form(style, *stamp, game).into(),
        PlayOutcome::Paused(game) => saved_games::paused(style, game).into(),
        PlayOutcome::Games(page) => saved_games::list(style, page),
        PlayOutcome::GameDeleted(game) => saved_games::deleted(style, *game).into(),
    }
}
