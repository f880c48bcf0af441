//! How many marbles one move may take.

use std::str::FromStr;
use std::{fmt, iter};

use super::limits::{LARGEST_MEMBER, LARGEST_SMALL_MEMBER, LARGEST_TABULATED_PILE, MAX_PILE};
use super::notation::{Item, Reader};
use super::parse_error::{Fault, Flaw, Notation, ParseError};
use super::{lexer, primes};

/// The counts that a move may take from a pile. No move takes more than the pile holds.
///
/// | written | a move takes |
/// |---|---|
/// | `half` | from one marble to half the pile, rounded down; a lone marble may be taken |
/// | `any` | from one marble to the whole pile |
/// | `1-3` | from one marble to the cap, which is at most [`MAX_PILE`] |
/// | `1,3,4`, `2-5`, `exactly 3` | a member of the set, whose members are at most 100 |
/// | `squares` | 1, 4, 9, 16, … |
/// | `primes` | 2, 3, 5, 7, …, up to 10,000 |
/// | `powers` | 1, 2, 4, 8, … |
///
/// A set of every count from 1 to its largest is a cap:
///
/// ```
/// use robonim::nim::{Family, Takes};
///
/// assert_eq!("3, 2, 1".parse::<Takes>()?.family(), Family::Cap(3));
/// # Ok::<(), robonim::nim::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Takes {
    family: Family,
    /// Bit `n` is set if `n` is a member. Only a set has members.
    members: u128,
}

/// The kinds of [`Takes`], each with a strategy of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Up to half the pile.
    Half,
    /// Up to the whole pile.
    Any,
    /// Up to this many.
    Cap(u64),
    /// One of [`Takes::members`].
    Set,
    /// A square number.
    Squares,
    /// A prime number.
    Primes,
    /// A power of two.
    Powers,
}

impl Takes {
    /// From one marble to half the pile.
    pub const HALF: Self = Self::of(Family::Half);

    /// From one marble to the whole pile.
    pub const ANY: Self = Self::of(Family::Any);

    const fn of(family: Family) -> Self {
        Self { family, members: 0 }
    }

    /// From one marble to `cap`.
    pub(crate) const fn up_to(cap: u64) -> Self {
        Self::of(Family::Cap(cap))
    }

    /// Which kind of rule this is.
    pub fn family(self) -> Family {
        self.family
    }

    /// The largest pile that can be solved: 10,000 under `squares`, `primes` and a set with a
    /// member above 25, and otherwise [`MAX_PILE`].
    ///
    /// ```
    /// use robonim::nim::{Last, Move, Rules, Solver, Stuck, Takes, Unplayable};
    ///
    /// let rules = Rules::new("squares".parse()?, Last::Wins, Stuck::LastMove);
    /// let start = "29".parse()?;
    /// assert_eq!(Solver::new(rules, &start)?.best_move(&start), Some(Move { pile: 0, count: 9 }));
    ///
    /// assert_eq!(rules.takes.largest_pile(), 10_000);
    /// assert_eq!(Solver::new(rules, &"10001".parse()?).err(), Some(Unplayable::PileTooLarge));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn largest_pile(self) -> u64 {
        let has_a_large_member = self.members >> LARGEST_SMALL_MEMBER > 1;
        if has_a_large_member || matches!(self.family, Family::Squares | Family::Primes) {
            LARGEST_TABULATED_PILE
        } else {
            MAX_PILE
        }
    }

    /// Whether a move may take `count` from a pile of size `pile`.
    pub fn allows(self, pile: u64, count: u64) -> bool {
        match self.family {
            Family::Half => (1..=self.choices(pile)).contains(&count),
            _ => (1..=pile).contains(&count) && self.choices(count) > self.choices(count - 1),
        }
    }

    /// How many different counts a move may take from a pile of size `pile`.
    pub fn choices(self, pile: u64) -> u64 {
        match self.family {
            Family::Half if pile == 1 => 1,
            Family::Half => pile / 2,
            Family::Any => pile,
            Family::Cap(cap) => pile.min(cap),
            Family::Set => {
                let fitting = (2 << pile.min(LARGEST_MEMBER)) - 1;
                (self.members & fitting).count_ones().into()
            }
            Family::Squares => pile.isqrt(),
            Family::Primes => primes::up_to(pile).len() as u64,
            Family::Powers => (u64::BITS - pile.leading_zeros()).into(),
        }
    }

    /// The legal count at `index`, counting from 0 at the smallest, if there are that many.
    pub fn choice(self, pile: u64, index: u64) -> Option<u64> {
        match self.family {
            _ if index >= self.choices(pile) => None,
            Family::Half | Family::Any | Family::Cap(_) => Some(index + 1),
            Family::Set => self.members().nth(index as usize),
            Family::Squares => Some((index + 1).pow(2)),
            Family::Primes => Some(primes::up_to(pile)[index as usize]),
            Family::Powers => Some(1 << index),
        }
    }

    /// The legal counts from a pile of size `pile`, in ascending order.
    pub(crate) fn counts(self, pile: u64) -> impl Iterator<Item = u64> {
        (0..).map_while(move |index| self.choice(pile, index))
    }

    /// The members of a set in ascending order, and nothing for the other families.
    pub fn members(self) -> impl Iterator<Item = u64> {
        let mut rest = self.members;
        iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros())?;
            rest ^= 1 << lowest;
            Some(lowest.into())
        })
    }

    /// Whether marbles can be left with no legal move, as under a set without 1.
    pub fn can_get_stuck(self) -> bool {
        !self.allows(1, 1)
    }

    /// Every count in any of the items, as a cap if they make one.
    fn from_items(mut items: Vec<Item<'_>>) -> Result<Self, ParseError> {
        if let Some(item) = items.iter().find(|item| item.range.contains(&0)) {
            return Err(Notation::Takes.refuse(item.text, Flaw::TakesNothing));
        }
        items.sort_by_key(|item| *item.range.start());
        let cap = items.iter().try_fold(0, |cap, item| {
            (*item.range.start() <= cap + 1).then(|| cap.max(*item.range.end()))
        });
        if let Some(cap) = cap {
            return Ok(Self::up_to(cap));
        }
        if let Some(item) = items.iter().find(|item| *item.range.end() > LARGEST_MEMBER) {
            return Err(ParseError::new(item.text, Fault::MemberTooLarge(*item.range.end())));
        }
        let counts = items.into_iter().flat_map(|item| item.range);
        Ok(Self { family: Family::Set, members: counts.fold(0, |set, count| set | (1 << count)) })
    }
}

impl FromStr for Takes {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match lexer::keyword(text).as_str() {
            "half" | "uptohalf" | "atmosthalf" | "1tohalf" | "1half" => return Ok(Self::HALF),
            "any" | "anynumber" | "anyamount" => return Ok(Self::ANY),
            "squares" | "square" | "squarenumbers" | "perfectsquares" | "subtractasquare" => {
                return Ok(Self::of(Family::Squares));
            }
            "primes" | "prime" | "primenumbers" => return Ok(Self::of(Family::Primes)),
            "powers" | "power" | "powersof2" | "powersoftwo" | "powerof2" | "poweroftwo" => {
                return Ok(Self::of(Family::Powers));
            }
            _ => {}
        }
        let mut reader = Reader::new(text, Notation::Takes)?;
        reader.skip_any(&["take from", "take", "from"]);
        let is_cap = reader.skip_any(&["up to", "up - to", "upto", "at most", "max", "<=", "≤"]);
        let is_exact = !is_cap && reader.skip_any(&["exactly", "only", "just"]);
        let mut items = reader.items()?;
        match items.as_mut_slice() {
            [only] if only.is_number && !is_exact => match *only.range.end() {
                0 | 1 => {}
                cap if is_cap => only.range = 1..=cap,
                count => return Err(ParseError::new(only.text, Fault::CapOrExact(count))),
            },
            _ if is_cap => return Err(Notation::Takes.refuse(text, Flaw::SeveralCaps)),
            _ => {}
        }
        Self::from_items(items)
    }
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members: Vec<u64> = self.members().collect();
        match (self.family, members.as_slice()) {
            (Family::Half, _) => f.pad("half"),
            (Family::Any, _) => f.pad("any"),
            (Family::Squares, _) => f.pad("squares"),
            (Family::Primes, _) => f.pad("primes"),
            (Family::Powers, _) => f.pad("powers"),
            (Family::Cap(1), _) => f.pad("exactly 1"),
            (Family::Cap(cap), _) => f.pad(&format!("1-{cap}")),
            (Family::Set, [only]) => f.pad(&format!("exactly {only}")),
            (Family::Set, [low, _, .., high]) if high - low + 1 == members.len() as u64 => {
                f.pad(&format!("{low}-{high}"))
            }
            (Family::Set, _) => {
                f.pad(&members.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl fmt::Debug for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Takes({self})")
    }
}
