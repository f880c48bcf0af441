//! People at the keyboard, who are known by their names alone.

use crate::command::Someone;
use crate::id::UserId;
use crate::name::{Name, Person};

/// For somebody who gives no name, or one that would mislead.
const FALLBACK: &str = "player";

pub(crate) fn person(typed: &str) -> Person {
    let name = Name::chosen_or(unmentioned(typed), FALLBACK);
    Person { id: id_of(&name.key()), name, username: None }
}

/// `None` if no name was typed.
pub(crate) fn someone(typed: &str) -> Option<Someone> {
    let name = Name::new(unmentioned(typed));
    if name.is_blank() {
        None
    } else if name.key() == "robo" || name.poses_as_the_bot() {
        Some(Someone::Robo)
    } else {
        Some(Someone::Person(person(typed)))
    }
}

/// People who know Discord type `@bob` for bob.
fn unmentioned(typed: &str) -> &str {
    typed.trim().trim_start_matches('@')
}

/// FNV-1a, kept positive and clear of the terminal's own small ids. Stored games depend on it.
fn id_of(key: &str) -> UserId {
    let hash = key.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    });
    UserId(hash >> 2 | 1 << 62)
}
