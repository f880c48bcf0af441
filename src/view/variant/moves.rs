//! Any variant's moves: in words, as controls, and why one is refused.

use crate::command::Stamp;
use crate::domain::{Misplay, Move, State};
use crate::view::reply::{Control, ControlRow, Form};
use crate::view::style::Style;
use crate::view::variant::subtraction::{self, illegal};

/// What the player to move may take, as a phrase that can follow "take".
pub(crate) fn allowed(style: Style, state: &State) -> String {
    match state {
        State::Subtraction(piles) => {
            subtraction::takes::allowed(style, piles.rules(), piles.position())
        }
    }
}

/// A move, as a phrase that can follow "takes". `state` is any state of the move's game.
pub(crate) fn notation(style: Style, take: Move, state: &State) -> String {
    match take {
        Move::FromPile(take) => subtraction::moves::notation(style, take, state.position()),
    }
}

/// A move's label in a picture, with a slot for the name of whoever made it.
pub(crate) fn picture_label(style: Style, take: Move, state: &State) -> String {
    match take {
        Move::FromPile(take) => subtraction::moves::picture_label(style, take, state.position()),
    }
}

/// How many marbles a move takes in all.
pub(crate) fn marbles_taken(take: Move) -> u64 {
    match take {
        Move::FromPile(take) => take.count,
    }
}

/// The sizes to draw for the piles before the move that left them at `after`.
pub(crate) fn sizes_before(take: Move, after: &[u64]) -> Vec<u64> {
    let mut sizes = after.to_vec();
    match take {
        Move::FromPile(take) => sizes[take.pile] += take.count,
    }
    sizes
}

/// The rows of moves, and the button for the form if they cannot hold every one.
pub(crate) fn controls(
    style: Style,
    state: &State,
    stamp: Stamp,
) -> (Vec<ControlRow>, Option<Control>) {
    match state {
        State::Subtraction(piles) => {
            subtraction::controls::for_moves(style, piles.rules(), piles.position(), stamp)
        }
    }
}

/// Asks for a move that has no button.
pub(crate) fn form(style: Style, state: &State, stamp: Stamp) -> Form {
    match state {
        State::Subtraction(piles) => {
            subtraction::controls::form(style, piles.rules(), piles.position(), stamp)
        }
    }
}

/// Why a move cannot be played, and what could be.
pub(crate) fn why_refused(style: Style, state: &State, misplay: &Misplay) -> String {
    match (misplay, state) {
        (&Misplay::IllegalTake { count, pile }, State::Subtraction(piles)) => {
            illegal::not_allowed(style, piles.rules(), piles.position(), count, pile)
        }
        (&Misplay::NoSuchPile { pile }, _) => illegal::no_such_pile(style, state.position(), pile),
        (Misplay::WhichPile { count, piles }, _) => {
            illegal::which_pile(style, state.position(), *count, piles)
        }
    }
}
