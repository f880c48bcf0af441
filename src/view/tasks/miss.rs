//! How ROBO would punish a mistake, and what would have been right.

use crate::domain::{Advice, Game, Miss, Move, State, Task};
use crate::language::say;
use crate::view::advice::best_move;
use crate::view::style::Style;
use crate::view::variant::{explanation, moves, piles};

/// A lesson keeps its answer, for the next try to find.
pub(super) fn lines(style: Style, game: &Game, miss: &Miss) -> Vec<String> {
    let mut lines = Vec::from_iter(punishment(style, &miss.punishment));
    if game.task().is_some_and(Task::is_a_test) {
        lines.extend(answer(style, &miss.advice, game.conditions().allows_hints));
    }
    lines
}

/// The right choice in a position, with the method where hints are allowed.
pub(super) fn answer(style: Style, advice: &Advice, allows_hints: bool) -> Vec<String> {
    let sizes = piles::sizes(advice.state.position());
    let (verdict, reason) = match advice.best {
        Some(_) => {
            let best_move = best_move(style, advice);
            (say!(style, "task-answer", sizes, best_move), explanation::reason(style, advice))
        }
        None => (
            say!(style, "task-answer-was-to-wait", sizes),
            explanation::safe_sizes::all_of(style, advice),
        ),
    };
    let mut lines = vec![verdict];
    if allows_hints {
        lines.extend(reason);
        lines.push(explanation::secret_of_a_hint(style, advice));
    }
    lines
}

fn punishment(style: Style, line: &[(Move, State)]) -> Option<String> {
    let said = |(take, left): &(Move, State)| {
        (moves::notation(style, *take, left.position()), piles::sizes(left.position()))
    };
    let (take, sizes) = said(line.first()?);
    let first = say!(style, "punishment", take, sizes);
    let rest = match line {
        [_, yours, robos] => {
            let ((yours, _), (take, sizes)) = (said(yours), said(robos));
            say!(style, "punishment-goes-on", yours, take, sizes)
        }
        [_, _] => say!(style, "punishment-forces-the-last"),
        _ => say!(style, "punishment-ends-it"),
    };
    Some(format!("{first} {rest}"))
}
