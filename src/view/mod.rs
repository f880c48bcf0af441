//! All the words: an [`Outcome`] in, a [`Reply`] out. A view only reads.

mod admin;
mod advice;
mod board;
mod confirm;
mod delivery;
mod duels;
mod help;
mod marbles;
mod moves;
mod pages;
mod pictures;
mod records;
mod refusals;
mod reply;
mod review;
mod rule_sets;
mod saved_games;
mod style;
mod suggest;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use self::advice::solution;
pub(crate) use self::board::news;
pub(crate) use self::delivery::{answer_is_below, not_attached};
pub(crate) use self::refusals::refusal;
pub(crate) use self::reply::{
    Answer, Attachment, Control, File, Form, Look, MESSAGE_CHARS, Message, Reply, Row,
};
pub(crate) use self::style::Style;
use crate::host::{Board, Outcome};

/// The answer to a command, followed by the last boards of any `ended` games.
pub(crate) fn render(style: Style, outcome: &Outcome, ended: &[Board]) -> Reply {
    let mut reply = answer(style, outcome);
    reply.follow_ups.extend(ended.iter().map(|board| news(style, board)));
    // Or the last words in the channel would be "Game over", while a new clock runs.
    if matches!(outcome, Outcome::Board(board) if board.game.ending().is_none())
        && let Some(last) = reply.follow_ups.last_mut()
    {
        last.text += "\nThat was an earlier game. The one that you are playing now is above.";
    }
    reply
}

fn answer(style: Style, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Refused(refused) => refusal(style, refused).into(),
        Outcome::Board(board) => board::reply(style, board),
        Outcome::MoveForm(stamp, game) => Answer::Form(moves::form(style, *stamp, game)).into(),
        Outcome::Paused(game) => saved_games::paused(style, game).into(),
        Outcome::Hint { advice, game } => advice::hint(style, game, advice).into(),
        Outcome::Solution(advice) => solution(style, advice).into(),
        Outcome::Challenged { challenge, ping } => duels::challenge(style, challenge, *ping).into(),
        Outcome::ChallengeClosed(challenge) => duels::closed(style, challenge).into_update(),
        Outcome::Accepted(challenge, board) => duels::accepted(style, challenge, board),
        Outcome::Asked(id, question) => confirm::question(style, *id, question).into(),
        Outcome::Confirmed(outcome) => confirm::confirmed(answer(style, outcome)),
        Outcome::Cancelled => Message::private("Cancelled. Nothing was changed.").into_update(),
        Outcome::RulesSaved(rules) => rule_sets::saved(style, rules).into(),
        Outcome::RulesShown(rules) => rule_sets::shown(style, rules).into(),
        Outcome::RulesListed(page) => rule_sets::list(style, page),
        Outcome::RulesDeleted(name) => {
            Message::private(format!("Your rule set “{}” is deleted.", style.name(name))).into()
        }
        Outcome::Games(page) => saved_games::list(style, page),
        Outcome::GameDeleted(id) => Message::private(format!("Game #{id} is deleted.")).into(),
        Outcome::History(player, page) => records::history(style, player, page),
        Outcome::Review { game, review, shared_by } => {
            review::review(style, game, review, shared_by.as_ref()).into()
        }
        Outcome::Replay(game, moves) => review::replay(style, game, moves).into(),
        Outcome::Leaderboard(leaderboard) => records::leaderboard(style, leaderboard),
        Outcome::Stats(stats) => records::stats(style, stats).into(),
        Outcome::Help(about, house) => help::help(style, about, house).into(),
        Outcome::Forgotten => Message::private(
            "All that was stored about you is erased. Play again any time, as a newcomer.",
        )
        .into(),
        Outcome::Voided { by, game } => admin::voided(style, by, game).into(),
        Outcome::Removed { by, player, scope } => admin::removed(style, by, player, *scope).into(),
        Outcome::SeasonClosed { by, scope, season, podium } => {
            admin::season_closed(style, by, *scope, *season, podium).into()
        }
        Outcome::Standings { scope, season, entries } => {
            admin::standings(*scope, *season, entries).into()
        }
        Outcome::Suggestions(suggestions) => suggest::choices(suggestions).into(),
    }
}
