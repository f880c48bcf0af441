//! Kayles as it is played: the rows that were dealt, and the gaps in them.

use std::iter;

use super::moves::Move;
use crate::nim::{IllegalMove, Kayles, KaylesMove, Last, MAX_PILES, Position, Unplayable};

/// The dealt rows and the moves since, which say where each pile lies. A game has few of those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rows {
    dealt: Position,
    moves: Vec<KaylesMove>,
    game: Kayles,
    position: Position,
}

/// Taking every other marble splits a row the most.
pub(super) fn check_splits(dealt: &Position) -> Result<(), Unplayable> {
    let most: u64 = dealt.piles().iter().map(|row| row.div_ceil(2).max(1)).sum();
    if most > MAX_PILES as u64 { Err(Unplayable::TooManySplits) } else { Ok(()) }
}

impl Rows {
    pub(super) fn new(dealt: Position, last: Last) -> Self {
        Self { game: Kayles::new(&dealt, last), position: dealt.clone(), dealt, moves: Vec::new() }
    }

    pub fn game(&self) -> &Kayles {
        &self.game
    }

    pub fn dealt(&self) -> &[u64] {
        self.dealt.piles()
    }

    /// For each place in the dealt rows, one row after another, the pile that its marble belonged
    /// to `moves_ago`. A gap is `None`.
    pub fn places(&self, moves_ago: usize) -> Vec<Option<usize>> {
        let rows = self.dealt().iter().enumerate();
        let mut places: Vec<_> =
            rows.flat_map(|(pile, &row)| iter::repeat_n(Some(pile), row as usize)).collect();
        let mut piles = self.dealt().len();
        for take in &self.moves[..self.moves.len().saturating_sub(moves_ago)] {
            let row = places.iter_mut().filter(|place| **place == Some(take.pile));
            for (index, place) in (0..).zip(row.skip(take.at as usize)) {
                if index < take.count {
                    *place = None;
                } else if take.at > 0 {
                    *place = Some(piles);
                }
            }
            piles += usize::from(places.contains(&Some(piles)));
        }
        places
    }

    pub(super) fn before_the_last_move(&self) -> Kayles {
        let earlier = &self.moves[..self.moves.len().saturating_sub(1)];
        let dealt = Kayles::new(&self.dealt, self.game.last());
        earlier.iter().fold(dealt, |game, &take| game.play(take).expect("it was played before"))
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Such as `7 9/0:2:3/1:1:0`.
    pub(super) fn notation(&self) -> String {
        let moves = self.moves.iter().map(|&take| Move::from(take).notation().to_string());
        iter::once(self.dealt.to_string()).chain(moves).collect::<Vec<_>>().join("/")
    }

    /// Rows that pass [`check_splits`] never run out of piles to split into.
    pub(super) fn after(&self, take: KaylesMove) -> Result<Self, IllegalMove> {
        let game = self.game.play(take)?;
        let position =
            Position::new(game.rows()).or(Err(IllegalMove::NoSuchPile { piles: MAX_PILES }))?;
        let moves = [&self.moves[..], &[take]].concat();
        Ok(Self { dealt: self.dealt.clone(), moves, game, position })
    }
}
