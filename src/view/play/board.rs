//! A game's board.

use crate::command::Stamp;
use crate::domain::{Ending, Game, Match, Movers, Played, Player, Purpose, Robo, Seat};
use crate::host::{Board, Occasion};
use crate::language::say;
use crate::name::ROBO_NAME;
use crate::view::play::{buttons, coach, ending, first_win, picture, stakes, tips};
use crate::view::reply::{Answer, Awaited, Control, Message};
use crate::view::style::{Markup, Style};
use crate::view::variant::{controls, marbles, moves, piles, rules, takes};
use crate::view::{matches, players, tasks, tournaments};

pub(crate) fn message(style: Style, board: &Board) -> Message {
    let game = &*board.game;
    // On Discord a move rewrites its board. A terminal scrolls, so the heading is still in view.
    let is_in_view =
        style.markup != Markup::Discord && matches!(board.occasion, Occasion::Moved { .. });
    let mut lines = Vec::from_iter((!is_in_view).then(|| heading(style, board)));
    lines.extend(game.has_rules_set_for_it().then(|| rules::as_options(style, game.rules())));
    lines.extend(introduction(style, board));
    lines.extend(board.moves.iter().map(|&played| report(style, board, played)));
    lines.push(style.bold(&piles::position(style, game.state().position())));
    lines.push(marbles::in_text(style, game.state(), &board.moves));
    let mut message =
        Message { private: game.is_private(), board_of: Some(game.id()), ..Message::public("") };
    let buttons: Vec<_> = if let Some(ending) = game.ending() {
        let (last_lines, buttons) = closing(style, board, ending);
        lines.extend(last_lines);
        buttons
    } else {
        lines.extend(turn_lines(style, board));
        lines.extend(board.task.iter().flat_map(|it| tasks::board::during_play(style, game, it)));
        lines.extend(tips::lines(style, board));
        let (rows, other) = controls::for_moves(style, game.state(), Stamp::of(game));
        message.rows = rows;
        other.into_iter().chain(buttons::during_play(style, board)).collect()
    };
    message.text = lines.join("\n");
    message.awaited = (game.is_a_live_duel() || game.has_one_board()).then(|| Awaited::Board {
        stamp: Stamp::of(game),
        starts_thinking: game.in_match().is_some(),
    });
    message.with_buttons(buttons).with_picture(style, picture::if_wanted(style, board))
}

/// The last lines of a finished game's board, and its buttons.
fn closing(style: Style, board: &Board, ending: Ending) -> (Vec<String>, Vec<Control>) {
    if let Some(report) = &board.task {
        return tasks::board::ending(style, &board.game, report);
    }
    let mut lines = [ending::lines(style, board, ending), first_win::lines(style, board)].concat();
    lines.extend(
        board
            .pairing
            .as_ref()
            .and_then(|it| tournaments::board::consequence(style, &board.game, it)),
    );
    let next_rules = first_win::button(style, board).into_iter();
    (lines, next_rules.chain(buttons::after_the_end(style, &board.game)).collect())
}

/// The form that asks for a move with no button.
pub(crate) fn move_form(style: Style, stamp: Stamp, game: &Game) -> Answer {
    Answer::Form(controls::form(style, game.state(), stamp))
}

fn heading(style: Style, board: &Board) -> String {
    let game = &*board.game;
    if let Some((task, report)) = game.task().zip(board.task.as_ref()) {
        return tasks::board::heading(style, game, task, report);
    }
    let (stakes, [home, away]) = (stakes::label(style, game.setup()), players::names(style, game));
    let who = match (game.purpose(), game.robo().and_then(Robo::chosen)) {
        _ if let Some(report) = &board.pairing => tournaments::board::heading(style, game, report),
        (Purpose::Duel, _) => say!(style, "heading-duel", stakes, home, away),
        (Purpose::Match | Purpose::Tournament, _) => {
            let number = game.in_match().map_or(1, Match::game_number);
            say!(style, "heading-match", stakes, number, home, away)
        }
        (Purpose::Coached, _) => say!(style, "heading-coached", stakes, home, away),
        (
            Purpose::RankedSolo | Purpose::PracticeSolo | Purpose::Crowd | Purpose::Task,
            Some(mode),
        ) => {
            say!(style, "heading-chosen-robo", stakes, home, mode = players::mode(style, mode))
        }
        (Purpose::RankedSolo | Purpose::PracticeSolo | Purpose::Crowd | Purpose::Task, None) => {
            say!(style, "heading-hidden-robo", stakes, home)
        }
    };
    format!("{who} {}", rules::in_words(style, game.rules(), game.start().position().piles().len()))
}

fn introduction(style: Style, board: &Board) -> Vec<String> {
    if let Some(report) = &board.pairing {
        return tournaments::board::introduction(style, board, report);
    }
    let mut lines = Vec::new();
    match board.occasion {
        Occasion::Dealt { .. } if board.task.is_some() => {}
        Occasion::Dealt { .. } => {
            lines.extend(stakes::why_practice(style, board.game.setup()));
            if !board.moves.is_empty() {
                let sizes = piles::sizes(board.game.start().position());
                lines.push(say!(style, "board-robo-starts", sizes, robo = ROBO_NAME));
            }
        }
        Occasion::Resumed => lines.push(say!(style, "board-resumed")),
        Occasion::Recovered { held_a_move: true } => {
            lines.push(say!(style, "board-recovered-unplayed"));
        }
        Occasion::Recovered { held_a_move: false } => lines.push(say!(style, "board-recovered")),
        Occasion::Undone => lines.push(say!(style, "board-undone")),
        Occasion::Moved { .. } | Occasion::Posted | Occasion::Ended | Occasion::Shown { .. } => {}
    }
    let begins_here = board.game.move_count() == board.moves.len().min(1) as u64;
    if board.task.is_some() && board.game.first() == Seat::Away && begins_here {
        let name = players::name(style, &board.game, Seat::Home);
        lines.push(say!(style, "task-robo-starts", name, robo = ROBO_NAME));
    }
    for person in &board.paused {
        let (name, games) = (players::person(style, &board.game, person), style.nim("games"));
        lines.push(style.aside(&say!(style, "board-other-game-paused", name, games)));
    }
    lines
}

pub(super) fn report(style: Style, board: &Board, played: Played) -> String {
    let (game, seat) = (&*board.game, board.game.mover(played));
    let name = match (&board.occasion, game.player(seat)) {
        (Occasion::Moved { by, .. }, Player::Crowd(_)) => style.name(by),
        _ => players::subject(style, game, seat),
    };
    let take = moves::notation(style, played.take, game.state().position());
    let marbles = played.take.marbles();
    // "Takes" is said once, when the move is made, so that a script can count on it.
    let is_new = matches!(
        board.occasion,
        Occasion::Dealt { .. } | Occasion::Moved { .. } | Occasion::Posted
    );
    let took_the_last = played.number >= game.move_count() && game.state().position().total() == 0;
    match (is_new, took_the_last) {
        (true, false) => say!(style, "board-takes", name, take),
        (true, true) => say!(style, "board-takes-the-last", name, take, marbles),
        (false, false) => say!(style, "board-took", name, take),
        (false, true) => say!(style, "board-took-the-last", name, take, marbles),
    }
}

fn turn_lines(style: Style, board: &Board) -> Vec<String> {
    let game = &*board.game;
    let is_crowd = game.policy().movers == Movers::Anyone;
    let amount = takes::allowed(style, game.state());
    let mut lines = vec![if is_crowd {
        say!(style, "board-crowds-turn", amount)
    } else {
        say!(style, "board-turn", name = players::name(style, game, game.turn()), amount)
    }];
    lines.extend(matches::standing(style, game));
    lines.extend(board.advice.iter().map(|advice| coach::line(style, game, advice)));
    if let Some(deadline) = board.deadline.filter(|_| !game.policy().can_pause) {
        let when = style.when(deadline);
        let warning = if is_crowd {
            say!(style, "board-ends-if-idle", when)
        } else {
            say!(style, "board-time-runs-out", when)
        };
        lines.push(style.aside(&warning));
    }
    lines
}
