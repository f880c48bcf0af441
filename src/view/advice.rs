//! Hints and solutions: the best move, and why.

use crate::game::{Advice, Game, Seat};
use crate::language::say;
use crate::nim::Outcome;
use crate::view::players;
use crate::view::reply::Message;
use crate::view::style::Style;
use crate::view::variant::{explanation, moves, nim_sum, rules};

pub(crate) fn hint(style: Style, game: &Game, advice: &Advice) -> Message {
    let mut opening = best_move(style, advice);
    if game.turn() == Seat::Away {
        let name = players::name(style, game, Seat::Away);
        opening = format!("{} {opening}", say!(style, "hint-for-opponent", name));
    }
    let mut lines = vec![opening];
    lines.extend(explanation::for_a_hint(style, advice));
    if explanation::is_worth_stalling(advice) {
        lines.push(say!(style, "hint-stall"));
    }
    Message::private(lines.join("\n"))
}

pub(crate) fn solution(style: Style, advice: &Advice) -> Message {
    let who_wins = match advice.outcome {
        Outcome::Win => say!(style, "solution-win"),
        Outcome::Loss => say!(style, "solution-loss"),
        Outcome::Draw => say!(style, "solution-draw"),
    };
    let mut lines = vec![
        style.bold(&moves::position(style, &advice.position)),
        rules::in_words(style, advice.rules, advice.position.piles().len()),
        format!("{who_wins} {}", best_move(style, advice)),
    ];
    lines.extend(explanation::in_full(style, advice));
    Message::private(lines.join("\n")).with_picture(Some(nim_sum::picture(style, advice)))
}

/// The sentence, in bold, that names the best move or says that none wins.
pub(crate) fn best_move(style: Style, advice: &Advice) -> String {
    style.bold(&say!(style, "verdict-as-sentence", verdict = moves::verdict(style, advice)))
}
