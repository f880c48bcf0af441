//! The groups of columns that games, challenges and rule sets have in common.

use super::StoreError;
use super::value::{Row, Value, params};
use crate::game::{Clock, Setup};
use crate::id::Place;
use crate::name::Person;
use crate::nim::Rules;

pub(super) const RULES: &str = "takes, last_marble, stuck";
pub(super) const SETUP: &str = "rules_name, takes, last_marble, stuck, sizes, first_move, practice";

pub(super) fn rules_values(rules: Rules) -> [Value; 3] {
    params![rules.takes, rules.last, rules.stuck]
}

pub(super) fn setup_values(setup: &Setup) -> [Value; 7] {
    let Setup { name, rules, sizes, first, practice } = setup;
    params![*name, rules.takes, rules.last, rules.stuck, *sizes, *first, *practice]
}

pub(super) fn place_values(place: Place) -> [Value; 3] {
    params![place.server, place.channel, place.parent]
}

pub(super) fn clock_values(clock: Option<Clock>) -> [Value; 2] {
    params![clock.map(|clock| clock.deadline), clock.map(|clock| clock.allowance)]
}

impl Row {
    pub(super) fn rules(&mut self) -> Result<Rules, StoreError> {
        Ok(Rules { takes: self.take()?, last: self.take()?, stuck: self.take()? })
    }

    pub(super) fn setup(&mut self) -> Result<Setup, StoreError> {
        Ok(Setup {
            name: self.take()?,
            rules: self.rules()?,
            sizes: self.take()?,
            first: self.take()?,
            practice: self.take()?,
        })
    }

    pub(super) fn place(&mut self) -> Result<Place, StoreError> {
        Ok(Place { server: self.take()?, channel: self.take()?, parent: self.take()? })
    }

    pub(super) fn clock(&mut self) -> Result<Option<Clock>, StoreError> {
        let both = Option::zip(self.take()?, self.take()?);
        Ok(both.map(|(deadline, allowance)| Clock { deadline, allowance }))
    }

    /// An id and a name, or two NULLs.
    pub(super) fn person(&mut self) -> Result<Option<Person>, StoreError> {
        Ok(Option::zip(self.take()?, self.take()?).map(|(id, name)| Person { id, name }))
    }
}
