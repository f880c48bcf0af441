//! People at the keyboard, who are known by their names alone.

use crate::command::Someone;
use crate::id::UserId;
use crate::name::{Name, Person};

/// For somebody who gives no name, or one that would mislead.
const FALLBACK: &str = "player";

pub(crate) fn person(typed: &str) -> Person {
    let name = Name::chosen_or(typed, FALLBACK);
    Person { id: id_of(name.key().trim_start_matches('@')), name }
}

pub(crate) fn someone(typed: &str) -> Someone {
    let name = Name::new(typed);
    if name.key() == "robo" || name.poses_as_the_bot() {
        Someone::Robo
    } else {
        Someone::Person(person(typed))
    }
}

/// FNV-1a, kept positive and clear of the terminal's own small ids. Stored games depend on it.
fn id_of(key: &str) -> UserId {
    let hash = key.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    });
    UserId(hash >> 2 | 1 << 62)
}
