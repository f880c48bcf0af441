//! The coach's line on a board.

use crate::domain::{Advice, Game, Seat};
use crate::language::say;
use crate::view::advice::best_move;
use crate::view::players;
use crate::view::style::Style;
use crate::view::variant::explanation;

pub(super) fn line(style: Style, game: &Game, advice: &Advice) -> String {
    let (number, opponent) = (game.move_count() + 1, players::name(style, game, Seat::Away));
    let standing = match game.turn().holder(advice.outcome()) {
        Some(seat) => say!(style, "coach-winning", number, name = players::name(style, game, seat)),
        None => say!(style, "coach-level", number),
    };
    let what_to_do = match game.turn() {
        Seat::Home if explanation::is_worth_stalling(advice) => {
            let verdict = style.bold(&explanation::verdict(style, advice));
            say!(style, "coach-stall", verdict, opponent)
        }
        Seat::Home => best_move(style, advice),
        Seat::Away => say!(style, "coach-enter-their-move", opponent),
    };
    format!("{standing} {what_to_do}")
}
