//! Who wins a position, and with which moves.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::balance::{Balance, Tally};
use super::draws;
use super::endings::Stuck;
use super::grundy::Grundy;
use super::limits::MAX_PILES;
use super::outcome::Outcome;
use super::period::Period;
use super::position::{Move, Position};
use super::rules::Rules;
use super::search::Search;
use super::unplayable::Unplayable;

/// Perfect play under one set of [`Rules`].
///
/// A solver is cheap to clone, and cheap to make again for each move of a game: the tables and
/// searches behind it are shared through caches of a few megabytes.
///
/// ```
/// use robonim::nim::{Last, Move, Outcome, Position, Rules, Solver, Stuck, Takes};
///
/// let rules = Rules::new(Takes::HALF, Last::Loses, Stuck::LastMove);
/// let forty = Position::new(&[40])?;
/// let solver = Solver::new(rules, &forty)?;
/// assert_eq!(solver.best_move(&forty), Some(Move { pile: 0, count: 9 }));
/// assert_eq!(solver.outcome(&Position::new(&[31])?), Outcome::Loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Positions from another game
///
/// A solver answers exactly for every position that [`Solver::new`] accepts under its rules, which
/// is every position within [`Takes::largest_pile`](super::Takes::largest_pile) unless
/// [`Rules::needs_search`]. If they do, a position that did not come from the solver's start may
/// cost a new search. One that `new` would refuse as too large may have no known answer, and then
/// asking about it panics rather than guessing.
#[derive(Clone)]
pub struct Solver {
    rules: Rules,
    grundy: Grundy,
    search: Option<Arc<Search>>,
}

impl Solver {
    /// A solver for `start` and every position that can follow it.
    ///
    /// If the rules need a table or a search, the first call for a game takes some milliseconds.
    ///
    /// # Errors
    ///
    /// If `start` is past a limit of these rules, or they have draws that cannot be solved.
    pub fn new(rules: Rules, start: &Position) -> Result<Self, Unplayable> {
        rules.check_solvable(start)?;
        let search = rules.needs_search().then(|| Search::covering(rules.takes, start));
        Ok(Self { rules, grundy: Grundy::of(rules), search })
    }

    /// The result for the player to move. In a finished game it is [`Rules::ending`].
    ///
    /// # Panics
    ///
    /// Only on a [position from another game](Self#positions-from-another-game) that is too large.
    pub fn outcome(&self, position: &Position) -> Outcome {
        self.covering(position).judge(position.piles())
    }

    /// The first of the [best moves](Self::best_moves), or `None` in a loss or a finished game.
    ///
    /// # Panics
    ///
    /// As [`Solver::outcome`] does.
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        self.covering(position).moves_keeping_outcome(position).next()
    }

    /// Every move that keeps a win a win, or a draw a draw, by pile and then by count.
    ///
    /// # Panics
    ///
    /// As [`Solver::outcome`] does.
    pub fn best_moves(&self, position: &Position) -> Vec<Move> {
        self.covering(position).moves_keeping_outcome(position).collect()
    }

    /// The Grundy value of a pile: the least number that is not the value of a pile one move away.
    ///
    /// # Panics
    ///
    /// It may if `pile` is above [`Takes::largest_pile`](super::Takes::largest_pile).
    pub fn value(&self, pile: u64) -> u64 {
        self.grundy.value(pile)
    }

    /// How the values repeat, if they are known to.
    pub(crate) fn period(&self) -> Option<Period> {
        // A table with draws repeats only when what it knows of draws does too.
        Grundy::of(Rules { stuck: Stuck::LastMove, ..self.rules }).period()
    }

    /// The nim-sum of the piles' [values](Self::value), and how to read it.
    ///
    /// # Panics
    ///
    /// As [`Solver::value`] does.
    pub fn balance(&self, position: &Position) -> Balance {
        self.tally(position.piles()).balance()
    }

    /// This solver, or a new one if `position` lies outside what this one searched.
    fn covering(&self, position: &Position) -> Cow<'_, Self> {
        match &self.search {
            Some(search) if !search.covers(position.piles()) => Cow::Owned(
                Self::new(self.rules, position).expect("the position is too large to search"),
            ),
            _ => Cow::Borrowed(self),
        }
    }

    fn judge(&self, piles: &[u64]) -> Outcome {
        match (&self.search, &self.grundy) {
            (Some(search), _) => search.outcome(piles),
            (None, Grundy::Table(table)) if self.rules.can_draw() => {
                draws::outcome(|pile| table.row(pile), self.rules.last, piles)
            }
            _ if self.tally(piles).balance().is_balanced() => Outcome::Loss,
            _ => Outcome::Win,
        }
    }

    fn judge_after(&self, piles: &[u64], legal: Move) -> Outcome {
        let mut next = [0; MAX_PILES];
        let next = &mut next[..piles.len()];
        next.copy_from_slice(piles);
        next[legal.pile] -= legal.count;
        self.judge(next)
    }

    fn moves_keeping_outcome(&self, position: &Position) -> impl Iterator<Item = Move> {
        let piles = position.piles();
        let outcome = self.judge(piles);
        // Only a balancing move can win. Only a set can draw, and it has few enough moves to try.
        let (balancing, any) = match outcome {
            Outcome::Win => (Some(self.balancing_moves(piles)), None),
            Outcome::Draw => (None, Some(self.rules.moves(position))),
            Outcome::Loss => (None, None),
        };
        let candidates = balancing.into_iter().flatten().chain(any.into_iter().flatten());
        candidates.filter(move |&candidate| self.judge_after(piles, candidate) == outcome.flipped())
    }

    fn balancing_moves(&self, piles: &[u64]) -> impl Iterator<Item = Move> {
        let tally = self.tally(piles);
        let forced = self.forced_pile(piles).map(|pile| pile..pile + 1);
        forced.unwrap_or(0..piles.len()).flat_map(move |pile| {
            let size = piles[pile];
            let target = tally.target_for(self.value(size));
            self.grundy.counts_to(size, target).into_iter().map(move |count| Move { pile, count })
        })
    }

    /// The pile that any winning move must take from: one that would otherwise allow a draw.
    fn forced_pile(&self, piles: &[u64]) -> Option<usize> {
        match (&self.search, &self.grundy) {
            (None, Grundy::Table(table)) => piles.iter().position(|&pile| !table.row(pile).is_safe),
            _ => None,
        }
    }

    fn tally(&self, piles: &[u64]) -> Tally {
        Tally::new(self.rules.last, piles.iter().map(|&pile| self.value(pile)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}
