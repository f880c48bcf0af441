//! Fibonacci Nim, Wythoff's game and Kayles, written again from their rules and solved by trying
//! everything.

use std::collections::HashMap;
use std::hash::Hash;

use robonim::nim::{KaylesMove, Last, Move, Outcome, WythoffMove};

/// A position, which knows only its moves.
pub trait Game: Clone + Eq + Hash {
    type Move;

    /// Each legal move in order, with what it leaves.
    fn moves(&self) -> Vec<(Self::Move, Self)>;

    /// One form for all the positions that differ only in order.
    fn sorted(&self) -> Self {
        self.clone()
    }
}

/// The pile, and the most that may be taken from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Limited(pub u64, pub u64);

impl Game for Limited {
    type Move = u64;

    fn moves(&self) -> Vec<(u64, Self)> {
        (1..=self.0.min(self.1)).map(|count| (count, Self(self.0 - count, 2 * count))).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pair(pub u64, pub u64);

impl Game for Pair {
    type Move = WythoffMove;

    fn moves(&self) -> Vec<(WythoffMove, Self)> {
        let (Self(a, b), one) = (self, |pile, count| WythoffMove::One(Move { pile, count }));
        ((1..=*a).map(|n| (one(0, n), Self(a - n, *b))))
            .chain((1..=*b).map(|n| (one(1, n), Self(*a, b - n))))
            .chain((1..=*a.min(b)).map(|n| (WythoffMove::Both(n), Self(a - n, b - n))))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rows(pub Vec<u64>);

impl Game for Rows {
    type Move = KaylesMove;

    fn moves(&self) -> Vec<(KaylesMove, Self)> {
        let mut moves = Vec::new();
        for (pile, &row) in self.0.iter().enumerate() {
            for count in [1, 2] {
                for at in (0..row).filter(|at| at + count <= row) {
                    let (mut next, right) = (self.0.clone(), row - at - count);
                    let is_split = at > 0 && right > 0;
                    next[pile] = if is_split { at } else { row - count };
                    next.extend(is_split.then_some(right));
                    moves.push((KaylesMove { pile, count, at }, Self(next)));
                }
            }
        }
        moves
    }

    fn sorted(&self) -> Self {
        let mut rows: Vec<u64> = self.0.iter().copied().filter(|&row| row > 0).collect();
        rows.sort_unstable();
        Self(rows)
    }
}

/// Remembers what it has solved.
pub struct Exhaustive<G> {
    last: Last,
    wins: HashMap<G, bool>,
}

impl<G: Game> Exhaustive<G> {
    pub fn new(last: Last) -> Self {
        Self { last, wins: HashMap::new() }
    }

    pub fn outcome(&mut self, game: &G) -> Outcome {
        if self.wins(game) { Outcome::Win } else { Outcome::Loss }
    }

    pub fn best_moves(&mut self, game: &G) -> Vec<G::Move> {
        game.moves().into_iter().filter(|(_, next)| !self.wins(next)).map(|it| it.0).collect()
    }

    fn wins(&mut self, game: &G) -> bool {
        let game = game.sorted();
        if let Some(&known) = self.wins.get(&game) {
            return known;
        }
        let wins = match &game.moves()[..] {
            [] => self.last == Last::Loses,
            moves => moves.iter().any(|(_, next)| !self.wins(next)),
        };
        self.wins.insert(game, wins);
        wins
    }
}
