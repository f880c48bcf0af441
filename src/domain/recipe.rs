//! What a rule set deals from: rules and sizes that are fixed, or that are drawn with each deal.

use rand::Rng;

use super::shuffle;
use super::variant::{State, Variant};
use crate::nim::{Last, Sizes, Stuck, Takes, Taking, Unplayable};

/// The rules and the piles of every deal from a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Recipe {
    Fixed {
        rules: Variant,
        sizes: Sizes,
    },
    /// The takes are drawn, and so is whatever is `None`.
    Shuffle {
        last: Option<Last>,
        sizes: Option<Sizes>,
    },
}

impl Recipe {
    /// `None` if they are drawn.
    pub fn rules(&self) -> Option<Variant> {
        match self {
            Self::Fixed { rules, .. } => Some(*rules),
            Self::Shuffle { .. } => None,
        }
    }

    /// `None` if they are drawn.
    pub fn sizes(&self) -> Option<&Sizes> {
        match self {
            Self::Fixed { sizes, .. } => Some(sizes),
            Self::Shuffle { sizes, .. } => sizes.as_ref(),
        }
    }

    /// Whether the two differ in their sizes at most.
    pub fn has_the_rules_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Shuffle { last, .. }, Self::Shuffle { last: others, .. }) => last == others,
            _ => self.rules() == other.rules(),
        }
    }

    /// Checks that every deal has a first move, and can be solved and played out.
    pub fn check(&self) -> Result<(), Unplayable> {
        // Whatever piles have a marble to take suit some of the takes that can be drawn.
        let any = Variant {
            takes: Taking::Subtraction(Takes::ANY),
            last: Last::Wins,
            stuck: Stuck::LastMove,
        };
        self.sizes().map_or(Ok(()), |sizes| self.rules().unwrap_or(any).check(sizes))
    }

    pub fn deal(&self, rng: &mut impl Rng) -> Result<State, Unplayable> {
        let (rules, sizes) = self.settle(rng)?;
        rules.start(sizes.deal(rng))
    }

    /// The rules and sizes for one game or match.
    pub fn settle(&self, rng: &mut impl Rng) -> Result<(Variant, Sizes), Unplayable> {
        let (last, sizes) = match self {
            Self::Fixed { rules, sizes } => return Ok((*rules, sizes.clone())),
            Self::Shuffle { last, sizes } => {
                (*last, sizes.clone().unwrap_or_else(|| shuffle::sizes(rng)))
            }
        };
        self.check()?;
        loop {
            let drawn = shuffle::rules(rng);
            let rules = Variant { last: last.unwrap_or(drawn.last), ..drawn.into() };
            if rules.check(&sizes).is_ok() {
                return Ok((rules, sizes));
            }
        }
    }
}
