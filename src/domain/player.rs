//! Who sits at a game.

use std::ops::{Index, IndexMut};

use super::robo::Robo;
use crate::id::UserId;
use crate::name::{Name, Person};
use crate::nim::Outcome;

/// A side of a game. Whoever set the game up is at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Home,
    Away,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];

    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Away,
            Self::Away => Self::Home,
        }
    }

    /// Whose turn it is after `moves` moves, when this seat began.
    pub fn after(self, moves: u64) -> Self {
        if moves.is_multiple_of(2) { self } else { self.other() }
    }

    /// Who holds the win, when best play brings this seat `outcome`.
    pub fn holder(self, outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::Win => Some(self),
            Outcome::Loss => Some(self.other()),
            Outcome::Draw => None,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// Who plays one side of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person(Person),
    /// A duellist who has since asked to be forgotten.
    Former,
    Robo(Robo),
    /// The opponent in a coached game, who is not on Discord.
    Guest(Name),
    /// Everyone in the channel, in a game that this person started.
    Crowd(Person),
}

impl Player {
    /// The person who answers for this seat.
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) | Self::Crowd(person) => Some(person),
            Self::Former | Self::Robo(_) | Self::Guest(_) => None,
        }
    }

    pub fn id(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }
}
