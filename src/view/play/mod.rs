//! Games in play: their boards, their endings, the coach, and games put aside.

pub(crate) mod board;
mod buttons;
mod coach;
pub(crate) mod ending;
mod marbles;
pub(crate) mod picture;
pub(crate) mod refusals;
pub(crate) mod saved_games;
pub(crate) mod stakes;
