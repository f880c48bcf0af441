//! A knockout's bracket.

use super::pairing::{Pair, Pairing};

/// Who has come through to one place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Entrant(usize),
    /// A bye, or a pairing that nobody was left to win.
    Nobody,
    Undecided,
}

/// A tree of places, numbered from its root. Node `n` holds whoever wins between those at `2n` and
/// `2n + 1`, and the upper half of the nodes are the seeds.
#[derive(Clone, Debug)]
pub(crate) struct Bracket(Vec<Slot>);

impl Bracket {
    pub const FINAL: usize = 1;

    pub(super) fn new(entrants: usize, pairings: &[Pairing]) -> Self {
        // Each doubling gives every seed the weakest opponent left, so the top seeds get the byes.
        let mut seeds = vec![0, 1];
        while seeds.len() < entrants {
            seeds = seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect();
        }
        let mut slots = vec![Slot::Undecided; seeds.len()];
        let seeded =
            |&seed: &usize| if seed < entrants { Slot::Entrant(seed) } else { Slot::Nobody };
        slots.extend(seeds.iter().map(seeded));
        for node in (Self::FINAL..seeds.len()).rev() {
            let decided =
                pairings.iter().find(|it| it.pair.node == Some(node) && it.result.is_some());
            slots[node] = match (slots[2 * node], slots[2 * node + 1], decided) {
                (_, _, Some(pairing)) => pairing.winner().map_or(Slot::Nobody, Slot::Entrant),
                (Slot::Nobody, other, None) | (other, Slot::Nobody, None) => other,
                _ => Slot::Undecided,
            };
        }
        Self(slots)
    }

    pub fn slot(&self, node: usize) -> Slot {
        self.0[node]
    }

    /// How many rounds it has, a first round of byes included.
    pub fn rounds(&self) -> u32 {
        self.0.len().ilog2() - 1
    }

    /// How many places the round has that is played for this node: 2 in the final.
    pub fn round_of(node: usize) -> u64 {
        2 << node.ilog2()
    }

    /// The node at which an entrant is seeded.
    pub fn start_of(&self, entrant: usize) -> usize {
        self.0.iter().rposition(|&slot| slot == Slot::Entrant(entrant)).unwrap_or(Self::FINAL)
    }

    /// The furthest node that an entrant has come through to.
    pub(super) fn reached_by(&self, entrant: usize) -> usize {
        self.0.iter().position(|&slot| slot == Slot::Entrant(entrant)).unwrap_or(Self::FINAL)
    }

    /// Each match whose players are both known, unless it is among `pairings`.
    pub(super) fn new_pairs(&self, pairings: &[Pairing]) -> Vec<Pair> {
        let is_new = |&node: &usize| pairings.iter().all(|it| it.pair.node != Some(node));
        let pair = |node: usize| match (self.slot(2 * node), self.slot(2 * node + 1)) {
            (Slot::Entrant(one), Slot::Entrant(other)) => {
                Some(Pair { entrants: [one.min(other), one.max(other)], node: Some(node) })
            }
            _ => None,
        };
        // Earlier rounds first, since more waits on them.
        (Self::FINAL..self.0.len() / 2).rev().filter(is_new).filter_map(pair).collect()
    }
}
