//! The value of an option that names a user.

use crate::name::Person;

/// Whoever an option names.
#[derive(Clone, Debug)]
pub(crate) enum Someone {
    Person(Person),
    Robo,
    OtherBot,
}
