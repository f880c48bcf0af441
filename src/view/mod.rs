//! All the words: an [`Outcome`] in, a [`Reply`] out. A view only reads.
//!
//! Each feature has a file or a folder, and says whole sentences from `locales/` with
//! [`say!`]. What is particular to a kind of game is in [`variant`].

mod admin;
mod advice;
mod bad_input;
mod delivery;
mod descriptions;
mod duels;
mod help;
mod length;
mod pages;
mod play;
mod players;
mod privacy;
mod questions;
mod records;
mod refusals;
mod reply;
mod rules;
mod style;
mod suggest;
#[cfg(test)]
pub(crate) mod tests;
mod variant;

pub(crate) use self::advice::solution;
pub(crate) use self::delivery::{answer_is_below, not_attached};
pub(crate) use self::descriptions::{describe_command, describe_option};
pub(crate) use self::length::{MESSAGE_LENGTH, cut_to_length};
pub(crate) use self::play::board::news;
use self::play::{board, saved_games};
use self::records::{history, leaderboard, replay, review, stats};
pub(crate) use self::refusals::refusal;
pub(crate) use self::reply::{
    Answer, Attachment, Control, ControlRow, Field, File, Form, Look, Message, Reply,
};
pub(crate) use self::style::{Markup, Style};
use crate::host::{Board, Outcome};
use crate::language::say;

/// The answer to a command, followed by the last boards of any `ended` games.
pub(crate) fn render(style: Style, outcome: &Outcome, ended: &[Board]) -> Reply {
    let mut reply = answer(style, outcome);
    reply.follow_ups.extend(ended.iter().map(|board| news(style, board)));
    // Otherwise the last words in the channel would be "Game over", while a new clock runs.
    if matches!(outcome, Outcome::Board(board) if board.game.ending().is_none())
        && let Some(last) = reply.follow_ups.last_mut()
    {
        last.text = format!("{}\n{}", last.text, say!(style, "news-earlier-game"));
    }
    reply
}

fn answer(style: Style, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Refused(refused) => refusal(style, refused).into(),
        Outcome::Board(board) => board::reply(style, board),
        Outcome::MoveForm(stamp, game) => board::move_form(style, *stamp, game).into(),
        Outcome::Paused(game) => saved_games::paused(style, game).into(),
        Outcome::Hint { advice, game } => advice::hint(style, game, advice).into(),
        Outcome::Solution(advice) => solution(style, advice).into(),
        Outcome::Challenged { challenge, ping } => duels::challenge(style, challenge, *ping).into(),
        Outcome::ChallengeClosed(challenge) => duels::closed(style, challenge).into_update(),
        Outcome::Accepted(challenge, board) => duels::accepted(style, challenge, board),
        Outcome::Asked(id, question) => questions::question(style, *id, question).into(),
        Outcome::Confirmed(outcome) => questions::confirmed(style, answer(style, outcome)),
        Outcome::Cancelled => questions::cancelled(style),
        Outcome::RulesSaved(named) => rules::saved(style, named).into(),
        Outcome::RulesShown(named) => rules::shown(style, named).into(),
        Outcome::RulesListed(page) => rules::list(style, page),
        Outcome::RulesDeleted(name) => rules::deleted(style, name).into(),
        Outcome::Games(page) => saved_games::list(style, page),
        Outcome::GameDeleted(id) => saved_games::deleted(style, *id).into(),
        Outcome::History(player, page) => history::history(style, player, page),
        Outcome::Review { game, review, shared_by } => {
            review::review(style, game, review, shared_by.as_ref()).into()
        }
        Outcome::Replay(game, moves) => replay::replay(style, game, moves).into(),
        Outcome::Leaderboard(leaderboard) => leaderboard::leaderboard(style, leaderboard),
        Outcome::Stats(stats) => stats::stats(style, stats).into(),
        Outcome::Help(about, house) => help::help(style, about, house).into(),
        Outcome::Forgotten => privacy::forgotten(style).into(),
        Outcome::Voided { by, game } => admin::actions::voided(style, by, game).into(),
        Outcome::Removed { by, player, scope } => {
            admin::actions::removed(style, by, player, *scope).into()
        }
        Outcome::SeasonClosed { by, scope, season, podium } => {
            admin::actions::season_closed(style, by, *scope, *season, podium).into()
        }
        Outcome::Standings { scope, season, entries } => {
            admin::actions::exported(style, *scope, *season, entries).into()
        }
        Outcome::Suggestions(suggestions) => suggest::choices(style.language, suggestions).into(),
    }
}
