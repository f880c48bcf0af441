//! Why the best move is best: by safe sizes in the house game, and by the nim-sum in any.

use crate::domain::variant::subtraction::{BestMove, NimSum};
use crate::language::say;
use crate::nim::{Family, Last, Outcome, Position, Rules};
use crate::view::style::Style;
use crate::view::variant::subtraction::{moves, nim_sum, rules};

/// The lines of the simplest method that works.
pub(crate) fn for_a_hint(style: Style, advice: &NimSum) -> Vec<String> {
    if is_house_game(advice) {
        vec![by_safe_sizes(style, advice)]
    } else {
        by_nim_sum(style, advice)
    }
}

/// The lines of every method that works.
pub(crate) fn in_full(style: Style, advice: &NimSum) -> Vec<String> {
    let mut lines = Vec::new();
    if is_house_game(advice) {
        lines.extend([by_safe_sizes(style, advice), say!(style, "working-agrees")]);
    }
    lines.extend(by_nim_sum(style, advice));
    lines
}

/// The reason in one line, without the table.
pub(crate) fn in_brief(style: Style, advice: &NimSum) -> String {
    match advice.best {
        _ if is_house_game(advice) => by_safe_sizes(style, advice),
        Some(best) if advice.outcome == Outcome::Draw => drawing_move(style, advice, best),
        Some(best) => {
            let sum = say!(style, "working-sum-was", sum = format!("{:b}", advice.balance.nim_sum));
            format!("{sum} {}", winning_move(style, advice, best))
        }
        None => String::new(),
    }
}

/// Whether the game is lost, but there is a choice of move and so some hope of a slip.
pub(crate) fn is_worth_stalling(advice: &NimSum) -> bool {
    advice.outcome == Outcome::Loss && advice.rules.move_count(&advice.position) > 1
}

/// The sizes that it is safe to leave in a game from `start`, if its rules have such a list.
pub(crate) fn safe_sizes(rules: Rules, start: &Position) -> Vec<u64> {
    if !rules::is_house_game(rules, start.piles().len()) {
        return Vec::new();
    }
    let sizes = (1..u64::BITS).map(|power| (1 << power) - 1);
    sizes.take_while(|&size| size <= start.total()).collect()
}

fn is_house_game(advice: &NimSum) -> bool {
    rules::is_house_game(advice.rules, advice.position.piles().len())
}

fn by_safe_sizes(style: Style, advice: &NimSum) -> String {
    match advice.best {
        Some(best) => say!(style, "safe-size-reached", size = best.leaves),
        None => say!(style, "safe-size-faced", size = advice.position.total()),
    }
}

/// From the Grundy values to the nim-sum to the move.
fn by_nim_sum(style: Style, advice: &NimSum) -> Vec<String> {
    let values = match advice.rules.takes.family() {
        Family::Any => say!(style, "working-value-is-size"),
        Family::Cap(cap) => say!(style, "working-value-is-remainder", divisor = cap + 1),
        Family::Half | Family::Set => say!(style, "working-value-is-least-missing"),
    };
    let mut lines = vec![
        format!("{values} {}", say!(style, "working-how-to-sum")),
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
