//! Why the best move is best: by safe sizes for one pile, and by the nim-sum for any number.

use crate::domain::variant::subtraction::{BestMove, NimSum, Piles};
use crate::language::say;
use crate::nim::{Family, Last, Outcome, Rules, Stuck};
use crate::picture::{Change, Picture};
use crate::view::style::Style;
use crate::view::variant::explanation::nim_sum::Columns;
use crate::view::variant::explanation::safe_sizes;
use crate::view::variant::{moves, piles};

/// What the best move achieves, in the terms of this game alone.
pub(super) fn reason(style: Style, advice: &NimSum) -> Option<String> {
    match advice.best {
        Some(best) if advice.outcome == Outcome::Draw => Some(drawing_move(style, advice, best)),
        _ if has_safe_sizes(advice) => safe_sizes::reason(style, advice),
        Some(best) => {
            let left = advice.rules.play(&advice.position, best.take).ok()?;
            Some(match left.total() {
                0 => say!(style, "reason-takes-the-last"),
                _ => say!(style, "reason-leaves-a-loss", sizes = piles::briefly(left.piles())),
            })
        }
        None => None,
    }
}

/// The simplest general method, applied to this position where it has steps to show.
pub(super) fn secret_of_a_hint(style: Style, advice: &NimSum) -> String {
    match advice.position.piles() {
        [_] => safe_sizes::secret(style, advice.rules),
        _ => by_nim_sum(style, advice).join("\n"),
    }
}

/// The simplest general method, with no position in it.
pub(super) fn secret_of_a_game(style: Style, start: &Piles) -> String {
    let rules = start.rules();
    if start.position().piles().len() == 1 {
        return safe_sizes::secret(style, rules);
    }
    let mut sentences = vec![how_to_sum(style, rules)];
    sentences.push(match rules.last {
        Last::Wins => say!(style, "secret-nim-sum-wins"),
        Last::Loses => say!(style, "secret-nim-sum-loses"),
    });
    if rules.stuck == Stuck::Draw && rules.takes.can_get_stuck() {
        sentences.push(say!(style, "working-draws-differ"));
    }
    sentences.join(" ")
}

/// The lines of every method that works.
pub(super) fn in_full(style: Style, advice: &NimSum) -> Vec<String> {
    let mut lines = Vec::new();
    if has_safe_sizes(advice) {
        lines.extend(safe_sizes::reason(style, advice));
        lines.extend([safe_sizes::secret(style, advice.rules), say!(style, "working-agrees")]);
    }
    lines.extend(by_nim_sum(style, advice));
    lines
}

pub(super) fn picture(style: Style, advice: &NimSum, verdict: String) -> (Picture, String) {
    let change =
        |best: BestMove| Change { pile: best.take.pile, size: best.leaves, value: best.value };
    columns(advice).picture(style, Vec::from_iter(advice.best.map(change)), verdict)
}

fn columns(advice: &NimSum) -> Columns {
    Columns { sizes: advice.position.piles().to_vec(), values: advice.values.clone() }
}

fn has_safe_sizes(advice: &NimSum) -> bool {
    advice.outcome != Outcome::Draw && !advice.safe_sizes.is_empty()
}

fn how_to_sum(style: Style, rules: Rules) -> String {
    let values = match rules.takes.family() {
        Family::Any => say!(style, "working-value-is-size"),
        Family::Cap(cap) => say!(style, "working-value-is-remainder", divisor = cap + 1),
        Family::Powers => say!(style, "working-value-is-remainder", divisor = 3),
        Family::Half | Family::Set | Family::Squares | Family::Primes => {
            say!(style, "working-value-is-least-missing")
        }
    };
    format!("{values} {}", say!(style, "working-how-to-sum"))
}

/// From the Grundy values to the nim-sum to the move.
fn by_nim_sum(style: Style, advice: &NimSum) -> Vec<String> {
    let mut lines = vec![
        how_to_sum(style, advice.rules),
        style.columns(&columns(advice).table(style)),
        goal(style, advice),
    ];
    if advice.outcome == Outcome::Draw {
        lines.push(say!(style, "working-draws-differ"));
        lines.extend(advice.best.map(|best| drawing_move(style, advice, best)));
    } else {
        lines.extend(advice.best.map(|best| winning_move(style, advice, best)));
    }
    lines
}

fn goal(style: Style, advice: &NimSum) -> String {
    let balance = advice.balance;
    let goal = match (balance.twisted, balance.is_balanced()) {
        (true, true) => say!(style, "working-twisted-goal-met"),
        (true, false) => say!(style, "working-twisted-goal-open"),
        (false, true) => say!(style, "working-goal-met"),
        (false, false) => {
            say!(style, "working-goal-open", sum = columns(advice).binary(balance.nim_sum))
        }
    };
    if advice.rules.last == Last::Loses && !balance.twisted {
        format!("{goal} {}", say!(style, "working-no-twist-yet"))
    } else {
        goal
    }
}

fn winning_move(style: Style, advice: &NimSum, best: BestMove) -> String {
    let change = say!(
        style,
        "working-winning-move",
        take = moves::notation(style, best.take.into(), &advice.position),
        size = best.leaves,
        before = columns(advice).binary(advice.values[best.take.pile]),
        after = columns(advice).binary(best.value),
        sum = u8::from(best.balance.twisted),
    );
    if best.balance.twisted && !advice.balance.twisted {
        format!("{change} {}", say!(style, "working-goal-flips"))
    } else {
        change
    }
}

fn drawing_move(style: Style, advice: &NimSum, best: BestMove) -> String {
    let (take, size) = (moves::notation(style, best.take.into(), &advice.position), best.leaves);
    if size > 0 && advice.rules.takes.choices(size) == 0 {
        say!(style, "working-stranding-move", take, size)
    } else {
        say!(style, "working-drawing-move", take, size)
    }
}
