//! A move as a person types it, and what it means in a position.

use super::moves::{Misplay, Move};
use super::state::State;
use crate::nim::{self, KaylesMove};

/// A move before it meets a position. Piles and places count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TypedMove {
    pub count: u64,
    pub pile: Option<u64>,
    pub both: bool,
    pub at: Option<u64>,
}

impl TypedMove {
    /// A take from the pile that was named, or else from the only one that allows it.
    pub fn meaning_in(self, state: &State) -> Result<Move, Misplay> {
        let (Self { count, pile, both, at }, sizes) = (self, state.position().piles());
        match (state, both, at) {
            (State::Wythoff(_), true, None) if pile.is_some() => {
                return Err(Misplay::BothAndPile { count });
            }
            (State::Wythoff(_), true, None) => return Ok(Move::Both(count)),
            (State::Kayles(_), false, _) | (_, false, None) => {}
            (State::Wythoff(_), ..) | (_, false, _) => {
                return Err(Misplay::NoAt(Self { at: None, ..self }.example(state)));
            }
            (_, true, _) => {
                return Err(Misplay::NoBoth(Self { both: false, ..self }.example(state)));
            }
        }
        if let Some(pile) = pile {
            let index = (1..=sizes.len() as u64).contains(&pile).then(|| pile as usize - 1);
            return index.map(|pile| self.in_pile(state, pile)).ok_or(Misplay::NoSuchPile { pile });
        }
        let allowing = |test: &dyn Fn(usize) -> bool| {
            (0..sizes.len()).filter(|&pile| test(pile)).collect::<Vec<_>>()
        };
        let with_enough = allowing(&|pile| state.pile_rules().takes.allows(sizes[pile], count));
        let longest = with_enough.into_iter().max_by_key(|&pile| sizes[pile]);
        let longest = longest.ok_or(Misplay::IllegalTake { count, pile: None })?;
        let piles = allowing(&|pile| state.after(self.in_pile(state, pile)).is_ok());
        match piles[..] {
            [] => Err(Misplay::OffTheRow { count, pile: longest }),
            [pile] => Ok(self.in_pile(state, pile)),
            [first, ..] => Err(Misplay::WhichPile { example: self.in_pile(state, first), piles }),
        }
    }

    /// A legal move that this could stand for.
    fn example(self, state: &State) -> Option<Move> {
        match self.meaning_in(state) {
            Ok(take) => state.after(take).is_ok().then_some(take),
            Err(Misplay::WhichPile { example, .. }) => Some(example),
            Err(Misplay::NoAt(example)) => example,
            Err(_) => None,
        }
    }

    /// `pile` counts from 0. With no place, a row is taken from at its right end.
    fn in_pile(self, state: &State, pile: usize) -> Move {
        let (count, size) = (self.count, state.position().piles()[pile]);
        match state {
            State::Kayles(_) => {
                let at = self.at.map_or(size.saturating_sub(count), |at| at.wrapping_sub(1));
                KaylesMove { pile, count, at }.into()
            }
            _ => nim::Move { pile, count }.into(),
        }
    }
}
