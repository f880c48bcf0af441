//! Hints and solutions: the best move, and why.

use crate::domain::{Advice, Game, Seat};
use crate::host::{AdviceOutcome, AdviceRefusal};
use crate::language::say;
use crate::nim::Outcome;
use crate::view::play::buttons;
use crate::view::players;
use crate::view::reply::Message;
use crate::view::style::Style;
use crate::view::variant::explanation;

pub(crate) fn message(style: Style, outcome: &AdviceOutcome) -> Message {
    match outcome {
        AdviceOutcome::Hint { advice, game } => hint(style, game, advice),
        AdviceOutcome::Solution(advice) => solution(style, advice),
    }
}

pub(crate) fn refusal(style: Style, reason: &AdviceRefusal) -> Message {
    match reason {
        AdviceRefusal::NoHintsInDuels => {
            Message::private(say!(style, "refused-no-hints-in-duels", review = style.nim("review")))
        }
        AdviceRefusal::HintsAreOff => Message::private(say!(style, "refused-hints-are-off")),
        AdviceRefusal::NoSolvingWhileRanked { is_here: true } => {
            Message::private(say!(style, "refused-no-solving-while-ranked"))
                .with_buttons([buttons::show_board(style)])
        }
        AdviceRefusal::NoSolvingWhileRanked { is_here: false } => {
            Message::private(say!(style, "refused-no-solving-while-ranked-nearby"))
        }
    }
}

fn hint(style: Style, game: &Game, advice: &Advice) -> Message {
    let mut opening = best_move(style, advice);
    if game.turn() == Seat::Away {
        let name = players::name(style, game, Seat::Away);
        opening = format!("{} {opening}", say!(style, "hint-for-opponent", name));
    }
    let mut lines = vec![opening];
    lines.extend(explanation::reason(style, advice));
    if advice.is_worth_stalling() {
        lines.push(say!(style, "hint-stall"));
    }
    lines.push(explanation::secret_of_a_hint(style, advice));
    Message::private(lines.join("\n"))
}

pub(crate) fn solution(style: Style, advice: &Advice) -> Message {
    let who_wins = match advice.outcome {
        Outcome::Win => say!(style, "solution-win"),
        Outcome::Loss => say!(style, "solution-loss"),
        Outcome::Draw => say!(style, "solution-draw"),
    };
    let mut lines = explanation::problem(style, advice);
    lines.push(format!("{who_wins} {}", best_move(style, advice)));
    lines.extend(explanation::in_full(style, advice));
    Message::private(lines.join("\n")).with_picture(Some(explanation::picture(style, advice)))
}

/// The sentence, in bold, that names the best move or says that none wins.
pub(crate) fn best_move(style: Style, advice: &Advice) -> String {
    style.bold(&say!(style, "verdict-as-sentence", verdict = explanation::verdict(style, advice)))
}
