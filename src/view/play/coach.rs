//! The coach's line on a board.

use crate::domain::{Advice, Game, Seat};
use crate::language::say;
use crate::view::advice::best_move;
use crate::view::players;
use crate::view::style::Style;
use crate::view::variant::explanation;

pub(super) fn line(style: Style, game: &Game, advice: &Advice) -> String {
    let (number, opponent) = (game.move_count() + 1, players::name(style, game, Seat::Away));
    let standing = match game.turn().holder(advice.outcome) {
        Some(seat) => say!(style, "coach-winning", number, name = players::name(style, game, seat)),
        None => say!(style, "coach-level", number),
    };
    let what_to_do = match game.turn() {
        Seat::Home if advice.is_worth_stalling() => {
            let verdict = style.bold(&explanation::verdict(style, advice));
            say!(style, "coach-stall", verdict, opponent)
        }
        Seat::Home => best_move(style, advice),
        Seat::Away => say!(style, "coach-enter-their-move", opponent),
    };
    let reason = explanation::reason(style, advice).filter(|_| game.turn() == Seat::Home);
    let lines =
        [format!("{standing} {what_to_do}")].into_iter().chain(reason.map(|it| style.aside(&it)));
    lines.collect::<Vec<_>>().join("\n")
}
