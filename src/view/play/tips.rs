//! What a first board adds for somebody who is new, or new to its game.

use crate::domain::{Game, Mode, Robo, State};
use crate::host::{Board, Occasion};
use crate::language::say;
use crate::nim::Last;
use crate::view::style::Style;
use crate::view::variant::moves;

pub(super) fn lines(style: Style, board: &Board) -> Vec<String> {
    let Occasion::Dealt { to_newcomer, is_first_ranked } = board.occasion else {
        return Vec::new();
    };
    let warning = is_first_ranked.then(|| match board.deadline {
        Some(_) => say!(style, "board-first-ranked"),
        None => say!(style, "board-first-ranked-without-a-clock"),
    });
    let welcome = to_newcomer.then(|| style.aside(&welcome(style, &board.game)));
    let on_the_game = on_the_game(style, &board.game).map(|tip| style.aside(&tip));
    warning.into_iter().chain(on_the_game).chain(welcome).collect()
}

fn on_the_game(style: Style, game: &Game) -> Option<String> {
    let example = moves::example(style, game.state());
    match game.start() {
        State::Wythoff(_) => Some(say!(style, "board-tip-wythoff", example)),
        State::Kayles(_) => Some(say!(style, "board-tip-kayles", example)),
        State::Fibonacci(start) if start.limit().is_none() && start.last() == Last::Loses => {
            Some(say!(style, "board-tip-fibonacci", option = style.code("last:wins")))
        }
        _ => None,
    }
}

fn welcome(style: Style, game: &Game) -> String {
    let help = style.nim("help");
    // Another game would be refused, unless this one can give way to it.
    if game.policy().can_pause && game.robo() != Some(Robo::Chosen(Mode::Stupid)) {
        say!(style, "board-newcomer-in-practice", easy = style.nim("start robo:stupid"), help)
    } else {
        say!(style, "board-newcomer", help)
    }
}
