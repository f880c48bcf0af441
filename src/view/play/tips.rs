//! What a first board adds for somebody who is new, or new to its game.

use crate::domain::{Game, Mode, Robo, Task};
use crate::host::{Board, Occasion};
use crate::language::say;
use crate::view::style::Style;
use crate::view::variant::moves;

pub(super) fn lines(style: Style, board: &Board) -> Vec<String> {
    let Occasion::Dealt { to_newcomer } = board.occasion else {
        return Vec::new();
    };
    let warning = board.is_first_ranked.then(|| match board.deadline {
        Some(_) => say!(style, "board-first-ranked"),
        None => say!(style, "board-first-ranked-without-a-clock"),
    });
    let welcome =
        (to_newcomer && board.task.is_none()).then(|| style.aside(&welcome(style, &board.game)));
    let was_told = matches!(board.game.task(), Some(Task::Lesson(exercise)) if exercise.step() > 1);
    let on_the_game =
        moves::tip(style, board.game.start(), board.game.state()).filter(|_| !was_told);
    let on_the_game = on_the_game.map(|tip| style.aside(&tip));
    warning.into_iter().chain(on_the_game).chain(welcome).collect()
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
