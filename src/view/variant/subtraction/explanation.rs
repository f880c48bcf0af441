//! Why the best move is best: by safe sizes for one pile, and by the nim-sum for any number.

use crate::domain::variant::subtraction::{BestMove, NimSum, Piles};
use crate::language::say;
use crate::name::clipped;
use crate::nim::{Family, Last, Outcome, Rules, Stuck};
use crate::view::style::Style;
use crate::view::variant::piles;
use crate::view::variant::subtraction::{moves, nim_sum, safe_sizes};

/// Twelve vast piles in full would leave a review no room.
const LONGEST_SIZES: usize = 80;

/// What the best move achieves, in the terms of this game alone.
pub(crate) fn reason(style: Style, advice: &NimSum) -> Option<String> {
    match advice.best {
        Some(best) if advice.outcome == Outcome::Draw => Some(drawing_move(style, advice, best)),
        _ if has_safe_sizes(advice) => safe_sizes::reason(style, advice),
        Some(best) => {
            let left = advice.rules.play(&advice.position, best.take).ok()?;
            let sizes = clipped(&piles::sizes(&left), LONGEST_SIZES);
            Some(say!(style, "reason-leaves-a-loss", sizes))
        }
        None => None,
    }
}

/// The simplest general method, applied to this position where it has steps to show.
pub(crate) fn secret_of_a_hint(style: Style, advice: &NimSum) -> String {
    match advice.position.piles() {
        [_] => safe_sizes::secret(style, advice.rules),
        _ => by_nim_sum(style, advice).join("\n"),
    }
}

/// The simplest general method, with no position in it.
pub(crate) fn secret_of_a_game(style: Style, start: &Piles) -> String {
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
pub(crate) fn in_full(style: Style, advice: &NimSum) -> Vec<String> {
    let mut lines = Vec::new();
    if has_safe_sizes(advice) {
        lines.extend(safe_sizes::reason(style, advice));
        lines.extend([safe_sizes::secret(style, advice.rules), say!(style, "working-agrees")]);
    }
    lines.extend(by_nim_sum(style, advice));
    lines
}

/// Whether the game is lost, but there is a choice of move and so some hope of a slip.
pub(crate) fn is_worth_stalling(advice: &NimSum) -> bool {
    advice.outcome == Outcome::Loss && advice.rules.move_count(&advice.position) > 1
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
        style.columns(&nim_sum::table(style, advice)),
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
            say!(style, "working-goal-open", sum = nim_sum::binary(advice, balance.nim_sum))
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
        take = moves::notation(style, best.take, &advice.position),
        size = best.leaves,
        before = nim_sum::binary(advice, advice.values[best.take.pile]),
        after = nim_sum::binary(advice, best.value),
        sum = u8::from(best.balance.twisted),
    );
    if best.balance.twisted && !advice.balance.twisted {
        format!("{change} {}", say!(style, "working-goal-flips"))
    } else {
        change
    }
}

fn drawing_move(style: Style, advice: &NimSum, best: BestMove) -> String {
    let (take, size) = (moves::notation(style, best.take, &advice.position), best.leaves);
    if size > 0 && advice.rules.takes.choices(size) == 0 {
        say!(style, "working-stranding-move", take, size)
    } else {
        say!(style, "working-drawing-move", take, size)
    }
}
