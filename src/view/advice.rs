//! Hints, solutions and the coach: the best move, and why.

use super::reply::Message;
use super::{Style, pictures, words};
use crate::game::{Advice, BestMove, Game, Seat, holder};
use crate::nim::{Family, Last, Outcome};

/// Past this many binary digits, the table has no room for sizes and values in decimal too.
const WIDE: usize = 16;
const SAFE_SIZES: &str =
    "The safe sizes are 1, 3, 7, 15, 31, 63 and so on, each one less than a power of two.";

pub(crate) fn hint(style: Style, game: &Game, advice: &Advice) -> Message {
    let mut lines = vec![style.bold(&format!("{}.", headline(advice)))];
    if game.turn() == Seat::Away {
        lines[0] = format!(
            "For {}, whose turn it is. {}",
            words::player(style, game, Seat::Away),
            lines[0]
        );
    }
    if is_house_game(advice) {
        lines.push(house_reason(advice));
    } else {
        lines.extend(working(style, advice));
    }
    if advice.outcome == Outcome::Loss && can_stall(advice) {
        lines.push("Take little to keep the game long, and watch for a slip.".into());
    }
    Message::private(lines.join("\n"))
}

pub(crate) fn solution(style: Style, advice: &Advice) -> Message {
    let who_wins = match advice.outcome {
        Outcome::Win => "The player to move wins.",
        Outcome::Loss => "The player to move loses, against best play.",
        Outcome::Draw => "With best play it is a draw.",
    };
    let mut lines = vec![
        style.bold(&words::position(&advice.position)),
        words::rules(advice.rules, advice.values.len()),
        format!("{who_wins} {}", style.bold(&format!("{}.", headline(advice)))),
    ];
    if is_house_game(advice) {
        lines.extend([house_reason(advice), "The general method says the same:".into()]);
    }
    lines.extend(working(style, advice));
    Message::private(lines.join("\n")).with_picture(Some(pictures::nim_sum(advice)))
}

/// The coach's line on a board.
pub(crate) fn coaching(style: Style, game: &Game, advice: &Advice) -> String {
    let (number, guest) = (game.move_count + 1, words::player(style, game, Seat::Away));
    let standing = match holder(game.turn(), advice.outcome) {
        Some(seat) => format!("{} is winning.", words::player(style, game, seat)),
        None => "Nobody is winning: best play draws.".into(),
    };
    let advice = match (game.turn(), advice.outcome) {
        (Seat::Home, Outcome::Loss) if can_stall(advice) => format!(
            "{} yet: take little, and wait for {guest} to slip.",
            style.bold(&headline(advice))
        ),
        (Seat::Home, _) => style.bold(&format!("{}.", headline(advice))),
        (Seat::Away, _) => format!("Enter the move that {guest} makes."),
    };
    format!("Move {number}. {standing} {advice}")
}

/// Whether there is any choice of move, and so any hope of a slip.
fn can_stall(advice: &Advice) -> bool {
    advice.rules.move_count(&advice.position) > 1
}

/// `Best move: take 4` or `No winning move`.
pub(crate) fn headline(advice: &Advice) -> String {
    match advice.best {
        Some(best) => format!("Best move: take {}", words::amount(best.take, &advice.position)),
        None => "No winning move".into(),
    }
}

/// Why the best move is best, without the table.
pub(crate) fn reason(advice: &Advice) -> String {
    match advice.best {
        _ if is_house_game(advice) => house_reason(advice),
        Some(best) if advice.outcome == Outcome::Draw => the_drawing_move(advice, best),
        Some(best) => format!(
            "The nim-sum of the piles' Grundy values was {:b} in binary. {}",
            advice.balance.nim_sum,
            the_move(advice, best)
        ),
        None => String::new(),
    }
}

fn is_house_game(advice: &Advice) -> bool {
    words::is_house_game(advice.rules, advice.position.piles().len())
}

fn house_reason(advice: &Advice) -> String {
    let why = "From a safe size the next one is just out of reach, and any reply can be \
        brought down to it, until the opponent is left the last marble.";
    match advice.best {
        Some(best) => format!("That leaves {}, a safe size. {SAFE_SIZES} {why}", best.leaves),
        None => format!(
            "The opponent has left {}, a safe size. {SAFE_SIZES} From a safe size, every \
             move lets the other side reach the next, down to the last marble.",
            advice.position.total()
        ),
    }
}

/// From the Grundy values to the nim-sum to the move.
fn working(style: Style, advice: &Advice) -> Vec<String> {
    let values = match advice.rules.takes.family() {
        Family::Any => "Here a pile's Grundy value is simply its size.".into(),
        Family::Cap(cap) => format!(
            "Here a pile's Grundy value is the remainder when its size is divided by {}.",
            cap + 1
        ),
        Family::Half | Family::Set => {
            "A pile's Grundy value is the least number, from 0 up, that is not the \
             value of a pile one move away."
                .into()
        }
    };
    let nim_sum = "Write the values in binary. The nim-sum has a 1 under each column with an \
         odd number of 1s.";
    let mut lines =
        vec![format!("{values} {nim_sum}"), style.columns(&table(advice)), the_goal(advice)];
    if advice.outcome == Outcome::Draw {
        lines.push(
            "That would settle it if the last move decided. But being stuck is a draw \
             here, and the side facing defeat can leave a pile that nobody can empty."
                .into(),
        );
    }
    let explain = if advice.outcome == Outcome::Draw { the_drawing_move } else { the_move };
    lines.extend(advice.best.map(|best| explain(advice, best)));
    lines
}

fn the_goal(advice: &Advice) -> String {
    let (balance, sum, bits) = (advice.balance, advice.balance.nim_sum, binary_digits(advice));
    let twist = "The twist: the last marble loses and no value is above 1, so the goal \
         flips, to leaving a nim-sum of 1.";
    let not_yet = match advice.rules.last {
        Last::Loses => " (That the last marble loses changes nothing until every value is 0 or 1.)",
        Last::Wins => "",
    };
    match (balance.twisted, balance.is_balanced()) {
        (true, true) => format!("{twist} It is 1 already, and any move spoils that."),
        (true, false) => format!("{twist} It is 0 now."),
        (false, true) => format!(
            "The goal is to leave a nim-sum of 0. It is 0 already: any move makes some \
             column odd, and the opponent can make it even again.{not_yet}"
        ),
        (false, false) => format!(
            "The goal is to leave a nim-sum of 0, with every column even. It is \
             {sum:0bits$b} now.{not_yet}"
        ),
    }
}

fn the_move(advice: &Advice, best: BestMove) -> String {
    let (before, after) = (advice.values[best.take.pile], best.value);
    let bits = binary_digits(advice);
    let change = format!(
        "Taking {} leaves {}, which changes that pile's value from \
         {before:0bits$b} to {after:0bits$b} in binary,",
        words::amount(best.take, &advice.position),
        best.leaves
    );
    if best.balance.twisted {
        let flips = if advice.balance.twisted {
            ""
        } else {
            " Every value is then 0 or 1, and as the last marble loses, the goal flips to 1."
        };
        format!("{change} and the nim-sum to 1.{flips}")
    } else {
        format!("{change} and the nim-sum to 0.")
    }
}

fn the_drawing_move(advice: &Advice, best: BestMove) -> String {
    let why = if best.leaves > 0 && advice.rules.takes.choices(best.leaves) == 0 {
        "which nobody can ever take, so the game must be drawn"
    } else {
        "after which neither side can force every pile empty in its own favour"
    };
    format!(
        "Taking {} leaves {} there, {why}.",
        words::amount(best.take, &advice.position),
        best.leaves
    )
}

fn binary_digits(advice: &Advice) -> usize {
    advice.values.iter().map(|value| format!("{value:b}").len()).fold(1, usize::max)
}

fn table(advice: &Advice) -> String {
    let sizes = advice.position.piles();
    let widest = |numbers: &[u64], heading: &str| {
        numbers.iter().map(|number| number.to_string().len()).fold(heading.len(), usize::max)
    };
    let bits = binary_digits(advice);
    let (size_width, value_width) = (widest(sizes, "size"), widest(&advice.values, "value"));
    let left = |pile: &str, size: &str, value: &str| match bits {
        ..=WIDE => format!("{pile:>4}  {size:>size_width$}  {value:>value_width$}"),
        _ => format!("{pile:>7}"),
    };
    let heading = left("pile", "size", "value");
    let mut lines = vec![format!("{heading}  binary")];
    for (index, (size, value)) in sizes.iter().zip(&advice.values).enumerate() {
        let left = left(&(index + 1).to_string(), &size.to_string(), &value.to_string());
        lines.push(format!("{left}  {value:0bits$b}"));
    }
    lines.push(format!(
        "{:>width$}  {:0bits$b}",
        "nim-sum",
        advice.balance.nim_sum,
        width = heading.len()
    ));
    lines.join("\n")
}
