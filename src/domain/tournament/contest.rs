//! A tournament's entrants and pairings. Its bracket, scores and champion all follow from those.

use std::time::Duration;

use super::arena;
use super::knockout::{Bracket, Slot};
use super::pairing::{Pair, Pairing};
use super::standings::{self, Placing};
use crate::id::UserId;
use crate::name::Person;

/// How players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Knockout,
    /// With how long it lasts.
    Arena(Duration),
}

/// Who is in a tournament, and what they have played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contest {
    pub format: Format,
    /// In the order in which they joined, until the start puts them in that of their seeds.
    pub entrants: Vec<Entrant>,
    /// Oldest first.
    pub pairings: Vec<Pairing>,
}

/// Somebody who has joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    /// `None` once they have been forgotten.
    pub person: Option<Person>,
    pub presence: Presence,
}

/// Whether an entrant may be paired. Losing a knockout's match does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    In,
    /// They keep their results, and may come back to an arena.
    Withdrawn,
    /// Banned or forgotten, and so out of the standings too.
    Removed,
}

impl Contest {
    pub const FEWEST_ENTRANTS: usize = 2;
    pub const MOST_ENTRANTS: usize = 128;

    pub fn entrant(&self, person: UserId) -> Option<usize> {
        self.entrants.iter().position(|it| it.person.as_ref().is_some_and(|it| it.id == person))
    }

    /// Whether they have more to play: they have neither gone nor been knocked out.
    pub fn is_in(&self, entrant: usize) -> bool {
        let has_lost = |it: &Pairing| it.result.is_some() && it.winner() != Some(entrant);
        self.entrants[entrant].presence == Presence::In
            && (self.format != Format::Knockout || !self.pairings_of(entrant).any(has_lost))
    }

    /// As [`Self::is_in`], for anybody at all.
    pub fn has_in(&self, person: UserId) -> bool {
        self.entrant(person).is_some_and(|entrant| self.is_in(entrant))
    }

    /// Those who have more to play.
    pub fn people_in(&self) -> Vec<&Person> {
        let entrants = (0..self.entrants.len()).filter(|&entrant| self.is_in(entrant));
        entrants.filter_map(|entrant| self.entrants[entrant].person.as_ref()).collect()
    }

    pub fn pairings_of(&self, entrant: usize) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(move |it| it.pair.entrants.contains(&entrant))
    }

    /// Those that have no result yet.
    pub fn open_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|it| it.result.is_none())
    }

    /// Who can be paired now. Only an arena's time is ever up.
    pub fn new_pairs(&self, is_time_up: bool) -> Vec<Pair> {
        match self.format {
            Format::Knockout => self.bracket().new_pairs(&self.pairings),
            Format::Arena(_) if is_time_up => Vec::new(),
            Format::Arena(_) => {
                let order = self.standings().into_iter().map(|placing| placing.entrant);
                let present: Vec<usize> = order.filter(|&it| self.is_in(it)).collect();
                arena::new_pairs(&present, &self.pairings)
            }
        }
    }

    pub fn is_decided(&self, is_time_up: bool) -> bool {
        match self.format {
            Format::Knockout => self.bracket().slot(Bracket::FINAL) != Slot::Undecided,
            Format::Arena(_) => is_time_up && self.open_pairings().next().is_none(),
        }
    }

    pub fn bracket(&self) -> Bracket {
        Bracket::new(self.entrants.len(), &self.pairings)
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Placing> {
        let mut all = standings::tally(self.entrants.len(), &self.pairings);
        all.retain(|it| self.entrants[it.entrant].presence != Presence::Removed);
        match self.format {
            Format::Knockout => standings::by_round(all, &self.bracket()),
            Format::Arena(_) => standings::by_points(all),
        }
    }

    /// For one that is decided: the champion, and then the others in the first three places who
    /// ever moved. It is empty if nobody made a move, or a knockout has nobody left.
    pub fn podium(&self) -> Vec<Placing> {
        let results = self.pairings.iter().filter_map(|it| it.result);
        let had_a_move = results.flat_map(|it| it.thinking).any(|time| time.is_some());
        let mut podium = self.standings();
        let has_won = |first: &Placing| match self.format {
            Format::Knockout => self.is_in(first.entrant),
            Format::Arena(_) => first.wins > 0,
        };
        let champion = podium.first().filter(|it| had_a_move && has_won(it));
        let Some(champion) = champion.map(|it| it.entrant) else { return Vec::new() };
        podium.retain(|it| it.entrant == champion || it.rank <= 3 && it.thinking.is_some());
        podium
    }
}
