//! A position in any variant: its moves, and who wins it.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::kayles::Rows;
use super::moves::{Misplay, Move};
use super::subtraction::Piles;
use crate::nim::{
    self, Fibonacci, IllegalMove, Kayles, Outcome, Position, Rules, Stuck, Takes, Wythoff,
    WythoffMove,
};

/// All that decides how a game can go on, its rules included. Every state can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Subtraction(Piles),
    Fibonacci(Fibonacci),
    Wythoff(Wythoff),
    Kayles(Box<Rows>),
}

impl State {
    /// How many marbles each pile holds.
    pub fn position(&self) -> &Position {
        match self {
            Self::Subtraction(piles) => piles.position(),
            Self::Fibonacci(game) => game.position(),
            Self::Wythoff(game) => game.position(),
            Self::Kayles(rows) => rows.position(),
        }
    }

    /// The counts that this turn may take from any one pile, and how the game ends.
    pub fn pile_rules(&self) -> Rules {
        let (takes, last) = match self {
            Self::Subtraction(piles) => return piles.rules(),
            Self::Fibonacci(game) => (Takes::up_to(game.largest_take()), game.last()),
            Self::Wythoff(game) => (Takes::ANY, game.last()),
            Self::Kayles(rows) => (Takes::up_to(Kayles::LARGEST_TAKE), rows.game().last()),
        };
        Rules::new(takes, last, Stuck::LastMove)
    }

    /// The form that the database holds, so a released one never changes.
    pub fn notation(&self) -> String {
        match self {
            Self::Fibonacci(game) if let Some(limit) = game.limit() => {
                format!("{}/{limit}", game.pile())
            }
            Self::Kayles(rows) => rows.notation(),
            _ => self.position().to_string(),
        }
    }

    pub fn after(&self, take: Move) -> Result<Self, Misplay> {
        let next = match (self, take) {
            (Self::Subtraction(piles), Move::Pile(take)) => {
                piles.after(take).map(Self::Subtraction)
            }
            (Self::Fibonacci(game), Move::Pile(nim::Move { pile: 0, count })) => {
                game.play(count).map(Self::Fibonacci)
            }
            (Self::Wythoff(game), Move::Pile(take)) => {
                game.play(WythoffMove::One(take)).map(Self::Wythoff)
            }
            (Self::Wythoff(game), Move::Both(count)) => {
                game.play(WythoffMove::Both(count)).map(Self::Wythoff)
            }
            (Self::Kayles(rows), Move::Row(take)) => {
                rows.after(take).map(Box::new).map(Self::Kayles)
            }
            (_, Move::Both(_)) => return Err(Misplay::NoBoth(None)),
            (_, Move::Row(_)) => return Err(Misplay::NoAt(None)),
            (_, Move::Pile(_)) => Err(IllegalMove::NotAllowed { left: 0 }),
        };
        next.map_err(|_| self.why_not(take))
    }

    /// The position before `last`, the move that led here. `None` if it cannot have.
    pub fn position_before(&self, last: Move) -> Option<Position> {
        if let Self::Kayles(rows) = self {
            return Position::new(rows.before_the_last_move().rows()).ok();
        }
        let taken = |pile| if last.pile().is_none_or(|it| it == pile) { last.count() } else { 0 };
        let piles = self.position().piles().iter().enumerate();
        Position::new(&piles.map(|(pile, size)| size + taken(pile)).collect::<Vec<_>>()).ok()
    }

    /// The result for the player to move, once no move is left.
    pub fn ending(&self) -> Option<Outcome> {
        self.pile_rules().ending(self.position())
    }

    /// What best play brings the player to move.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Subtraction(piles) => piles.solver().outcome(piles.position()),
            Self::Fibonacci(game) => game.outcome(),
            Self::Wythoff(game) => game.outcome(),
            Self::Kayles(rows) => rows.game().outcome(),
        }
    }

    /// The first few moves that keep a win or a draw, by pile and then by count.
    pub fn best_moves(&self, most: usize) -> Vec<Move> {
        fn first(most: usize, all: impl IntoIterator<Item: Into<Move>>) -> Vec<Move> {
            all.into_iter().take(most).map(Into::into).collect()
        }
        match self {
            Self::Subtraction(piles) => first(most, piles.solver().best_moves(piles.position())),
            Self::Fibonacci(game) => {
                first(most, game.best_moves().into_iter().map(|count| nim::Move { pile: 0, count }))
            }
            Self::Wythoff(game) => first(most, game.best_moves()),
            Self::Kayles(rows) => first(most, rows.game().best_moves()),
        }
    }

    /// A move that keeps a win or a draw. `None` in a lost or finished game.
    pub fn best_move(&self) -> Option<Move> {
        match self {
            Self::Subtraction(piles) => piles.solver().best_move(piles.position()).map(Move::Pile),
            // Somebody who can end it at once would look foolish doing anything else.
            Self::Fibonacci(_) | Self::Wythoff(_) => {
                let goes_on = |take| self.after(take).is_ok_and(|it| it.position().total() > 1);
                let best = self.best_moves(usize::MAX).into_iter();
                best.min_by_key(|&take| (goes_on(take), take.marbles()))
            }
            Self::Kayles(_) => self.best_moves(1).pop(),
        }
    }

    /// Each legal move is as likely as any other.
    pub fn random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        let rules = self.pile_rules();
        match self {
            Self::Subtraction(_) | Self::Fibonacci(_) => {
                rules.random_move(self.position(), rng).map(Move::Pile)
            }
            Self::Wythoff(game) => {
                // The takes from both piles are those of a third, as large as the smaller.
                let [one, other] = game.piles();
                let take =
                    rules.random_move(&Position::new(&[one, other, one.min(other)]).ok()?, rng)?;
                Some(if take.pile == 2 { Move::Both(take.count) } else { take.into() })
            }
            Self::Kayles(rows) => rows.game().moves().choose(rng).map(Move::Row),
        }
    }

    /// `None` where the game is not explained by one.
    pub fn nim_sum(&self) -> Option<u64> {
        match self {
            Self::Subtraction(piles) => {
                (piles.position().piles().len() > 1).then(|| piles.nim_sum())
            }
            Self::Fibonacci(_) | Self::Wythoff(_) => None,
            Self::Kayles(rows) => Some(rows.game().nim_sum()),
        }
    }

    /// The first few sizes that are safe to leave, from here down, where a size alone decides that.
    pub fn safe_sizes(&self, most: usize) -> Vec<u64> {
        match self {
            Self::Subtraction(piles) => piles.safe_sizes().take(most).collect(),
            Self::Fibonacci(_) | Self::Wythoff(_) | Self::Kayles(_) => Vec::new(),
        }
    }

    /// What is wrong with a move that this game does not allow.
    fn why_not(&self, take: Move) -> Misplay {
        let (count, allows) =
            (take.count(), |size| self.pile_rules().takes.allows(size, take.count()));
        let Some(pile) = take.pile() else { return Misplay::IllegalFromBoth { count } };
        match (self.position().piles().get(pile), take) {
            (None, _) => Misplay::NoSuchPile { pile: pile as u64 + 1 },
            (Some(&size), Move::Row(_)) if allows(size) => Misplay::OffTheRow { count, pile },
            (Some(_), _) => Misplay::IllegalTake { count, pile: Some(pile) },
        }
    }
}
