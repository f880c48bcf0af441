//! Which moves are legal, and how a game ends.

use std::str::FromStr;

use rand::{Rng, RngExt};

use super::table::Table;
use super::{Move, Outcome, ParseError, Position, SEARCH_LIMIT, Sizes, Takes, lexer, search};

/// Everything that decides a game once its piles are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How many marbles a move may take.
    pub takes: Takes,
    /// The fate of whoever takes the last marble.
    pub last: Last,
    /// What happens if marbles remain and nobody can move.
    pub stuck: Stuck,
}

/// The fate of whoever takes the last marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Last {
    /// They lose: misère play.
    Loses,
    /// They win: normal play.
    Wins,
}

/// What happens if marbles remain and nobody can move. See [`Takes::can_get_stuck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Stuck {
    /// The last move made counts as taking the last marble.
    LastMove,
    /// The game is drawn.
    Draw,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The position has no such pile.
    #[error("There is no such pile: the last is pile {piles}.")]
    NoSuchPile {
        /// How many piles it has.
        piles: usize,
    },
    /// The rules do not allow that count from that pile.
    #[error("That many cannot be taken from a pile of {left}.")]
    NotAllowed {
        /// How many marbles the pile holds.
        left: u64,
    },
}

/// Why some rules cannot be played on some sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// The smallest deal has no legal move.
    #[error(
        "The sizes allow a start with no legal move. Make a pile at least as large as the \
         smallest take, like “sizes:5” with “takes:2,3”."
    )]
    NoMove,
    /// The rules need a search, and the piles are past [`SEARCH_LIMIT`].
    #[error(
        "These rules are solved by a search, which is limited to {SEARCH_LIMIT} positions: \
         each pile's size plus one, multiplied together. Use smaller piles, like “99 99 99”, \
         or “stuck:last-move”."
    )]
    TooLarge,
}

impl Rules {
    /// The rules with these three choices.
    pub const fn new(takes: Takes, last: Last, stuck: Stuck) -> Self {
        Self { takes, last, stuck }
    }

    /// How many legal moves there are.
    pub fn move_count(&self, position: &Position) -> u64 {
        position.piles().iter().map(|&size| self.takes.choices(size)).sum()
    }

    /// The legal moves, by pile and then by count. A large pile has too many to collect.
    pub fn moves<'a>(&self, position: &'a Position) -> impl Iterator<Item = Move> + use<'a> {
        let takes = self.takes;
        position.piles().iter().enumerate().flat_map(move |(pile, &size)| {
            let counts = (0..).map_while(move |index| takes.choice(size, index));
            counts.map(move |count| Move { pile, count })
        })
    }

    /// One of the legal moves, each as likely as any other.
    pub(crate) fn random_move(&self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let last_index = self.move_count(position).checked_sub(1)?;
        let mut index = rng.random_range(0..=last_index);
        for (pile, &size) in position.piles().iter().enumerate() {
            match self.takes.choice(size, index) {
                Some(count) => return Some(Move { pile, count }),
                None => index -= self.takes.choices(size),
            }
        }
        None
    }

    /// The position that a move leaves.
    ///
    /// # Errors
    ///
    /// If there is no such pile, or the count may not be taken from it.
    pub fn play(&self, position: &Position, chosen: Move) -> Result<Position, IllegalMove> {
        match position.piles().get(chosen.pile) {
            Some(&left) if self.takes.allows(left, chosen.count) => Ok(position.after(chosen)),
            Some(&left) => Err(IllegalMove::NotAllowed { left }),
            None => Err(IllegalMove::NoSuchPile { piles: position.piles().len() }),
        }
    }

    /// If nobody can move, the result for the player whose turn it would be.
    pub fn ending(&self, position: &Position) -> Option<Outcome> {
        if self.move_count(position) > 0 {
            None
        } else if self.stuck == Stuck::Draw && position.total() > 0 {
            Some(Outcome::Draw)
        } else {
            Some(self.last.for_next_player())
        }
    }

    /// Whether these rules can only be solved by a search, and so only within [`SEARCH_LIMIT`].
    ///
    /// That takes a set without 1, [`Last::Loses`] and [`Stuck::Draw`], and even then it is about
    /// one set in a thousand. `2,4,7,11` is the smallest.
    pub fn needs_search(&self) -> bool {
        self.can_draw() && self.last == Last::Loses && Table::of(*self).needs_search()
    }

    /// Checks that every deal from `sizes` has a first move and can be solved.
    ///
    /// # Errors
    ///
    /// If the smallest deal has no legal move, or the largest is too large to search.
    pub fn check(&self, sizes: &Sizes) -> Result<(), Unplayable> {
        if self.move_count(&sizes.smallest()) == 0 {
            Err(Unplayable::NoMove)
        } else if !search::is_within_limit(&sizes.largest()) && self.needs_search() {
            Err(Unplayable::TooLarge)
        } else {
            Ok(())
        }
    }

    pub(super) fn can_draw(&self) -> bool {
        self.stuck == Stuck::Draw && self.takes.can_get_stuck()
    }
}

impl Last {
    /// The result for the opponent of whoever took the last marble.
    pub(super) fn for_next_player(self) -> Outcome {
        match self {
            Self::Loses => Outcome::Win,
            Self::Wins => Outcome::Loss,
        }
    }
}

impl FromStr for Last {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = lexer::keyword(text);
        match word.trim_start_matches("last").trim_start_matches("marble") {
            "loses" | "lose" | "loss" | "losing" | "misere" | "misère" => Ok(Self::Loses),
            "wins" | "win" | "winning" | "normal" => Ok(Self::Wins),
            _ => Err(ParseError::about(
                text,
                "does not say what taking the last marble does. Write “loses” or “wins”.",
            )),
        }
    }
}

impl FromStr for Stuck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match lexer::keyword(text).as_str() {
            "lastmove" | "last" => Ok(Self::LastMove),
            "draw" | "draws" | "drawn" | "tie" => Ok(Self::Draw),
            _ => Err(ParseError::about(
                text,
                "does not say what happens when nobody can move. Write “last-move” or “draw”.",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn random_moves_are_uniform_over_moves_not_over_piles() {
        let rules = Rules { takes: Takes::ANY, last: Last::Wins, stuck: Stuck::LastMove };
        let position = Position::new(&[1, 0, 4]).unwrap();
        let mut rng = StdRng::seed_from_u64(1);
        let mut seen = BTreeMap::new();
        for _ in 0..5_000 {
            *seen.entry(rules.random_move(&position, &mut rng).unwrap()).or_insert(0) += 1;
        }
        assert!(seen.keys().copied().eq(rules.moves(&position)));
        assert!(seen.values().all(|times| (880..1_120).contains(times)), "{seen:?}");
        assert_eq!(rules.random_move(&Position::new(&[0]).unwrap(), &mut rng), None);
    }
}
