//! Why a move cannot be played, and what could be.

use crate::domain::{Misplay, Move, State};
use crate::language::say;
use crate::nim::KaylesMove;
use crate::view::style::Style;
use crate::view::variant::{moves, piles, takes};

pub(crate) fn why(style: Style, state: &State, misplay: &Misplay) -> String {
    let (position, sizes) = (state.position(), state.position().piles());
    let command = |take: Move| moves::command(style, take, position);
    let example = |take: Option<Move>| take.map_or_else(|| moves::example(style, state), command);
    let from_pile = |size: u64| takes::from_a_pile_of(style, state.pile_rules().takes, size);
    let why = match *misplay {
        Misplay::IllegalTake { count, pile } => not_allowed(style, state, count, pile),
        Misplay::IllegalFromBoth { count } => match sizes.iter().min() {
            Some(&smaller @ 1..) => {
                say!(style, "illegal-from-both", count, amount = from_pile(smaller))
            }
            _ => say!(style, "illegal-from-both-with-one-empty", both = style.code("both")),
        },
        Misplay::OffTheRow { count, pile } => {
            let (last, option) = (sizes[pile] + 1 - count, style.code("at"));
            let example = command(KaylesMove { pile, count, at: last - 1 }.into());
            say!(style, "illegal-off-the-row", count, pile = pile + 1, option, last, example)
        }
        Misplay::NoSuchPile { pile } if sizes.len() == 1 => {
            return say!(style, "illegal-only-one-pile", pile, option = style.code("pile"));
        }
        Misplay::NoSuchPile { pile } => {
            say!(style, "illegal-no-such-pile", pile, last = sizes.len())
        }
        Misplay::WhichPile { example: take, ref piles } => {
            let (count, example) = (take.count(), command(take));
            let piles = style.language.or_list(piles.iter().map(|pile| pile + 1));
            match state {
                State::Wythoff(_) => {
                    say!(
                        style,
                        "illegal-which-pile-or-both",
                        count,
                        example,
                        both = command(Move::Both(count))
                    )
                }
                _ => say!(style, "illegal-which-pile", count, piles, example),
            }
        }
        Misplay::BothAndPile { count } => {
            say!(style, "illegal-both-and-pile", example = command(Move::Both(count)))
        }
        Misplay::NoBoth(take) => {
            say!(style, "illegal-no-both", option = style.code("both"), example = example(take))
        }
        Misplay::NoAt(take) => {
            say!(style, "illegal-no-at", option = style.code("at"), example = example(take))
        }
    };
    format!("{why}\n{}", piles::position(style, position))
}

/// The rules do not allow `count` from `pile`, or from any pile if none was named.
fn not_allowed(style: Style, state: &State, count: u64, pile: Option<usize>) -> String {
    let (sizes, takes) = (state.position().piles(), state.pile_rules().takes);
    let amount = takes::allowed(style, state);
    match (state, pile) {
        (State::Fibonacci(game), _) if game.limit().is_none() && count == game.pile() => {
            say!(style, "illegal-whole-pile", count, amount)
        }
        (State::Fibonacci(game), _) if (1..=game.pile()).contains(&count) => {
            say!(style, "illegal-past-the-limit", count, amount)
        }
        _ if sizes.len() == 1 => say!(style, "illegal-count", count, amount),
        (State::Wythoff(game), None) => {
            let [one, other] = game.piles();
            let amount = takes::from_a_pile_of(style, takes, one.max(other));
            say!(style, "illegal-count-in-every-pile", count, amount)
        }
        (_, None) => say!(style, "illegal-count-in-every-pile", count, amount),
        (_, Some(pile)) if takes.choices(sizes[pile]) == 0 => {
            say!(style, "illegal-pile", pile = pile + 1)
        }
        (_, Some(pile)) => {
            let amount = takes::from_a_pile_of(style, takes, sizes[pile]);
            say!(style, "illegal-count-in-pile", count, pile = pile + 1, amount)
        }
    }
}
