//! Celebrating a first win over smart ROBO in a rule set, and offering the next.

use crate::command::PlayButton;
use crate::domain::Seat;
use crate::host::{Board, FirstWin};
use crate::language::say;
use crate::view::players;
use crate::view::reply::Control;
use crate::view::style::Style;

pub(super) fn lines(style: Style, board: &Board) -> Vec<String> {
    let Some(FirstWin { rules, next }) = &board.first_win else { return Vec::new() };
    let name = players::name(style, &board.game, Seat::Home);
    vec![
        style.bold(&say!(style, "first-win", name, rules = style.name(rules))),
        match next {
            Some(next) => say!(style, "first-win-next", rules = style.name(next)),
            None => say!(style, "first-win-all-beaten"),
        },
    ]
}

pub(super) fn button(style: Style, board: &Board) -> Option<Control> {
    // A built-in set's name is the host's, and a label shows no markup.
    let rules = Style::plain(style.language).name(board.first_win.as_ref()?.next.as_ref()?);
    let button = PlayButton::PlayNextRules(board.game.id());
    Some(Control::new(say!(style, "button-play-next-rules", rules), button).primary())
}
