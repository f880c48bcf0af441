//! The advisory locks that keep writes out of each other's way, in one process or in several.

use crate::id::{Place, ServerId, UserId};
use crate::store::access::{Lock, Reach};

/// Every write shares this one, and [`Lock::Everything`] takes it for itself.
const EVERYTHING: i64 = -0x0072_6F62_6F6E_696D;
const UPKEEP: i64 = EVERYTHING - 1;

/// What a key is for. An old server has the same id as its first channel.
#[derive(Clone, Copy)]
enum Kind {
    Person,
    Server,
    Leaderboard,
    Channel,
}

fn key(kind: Kind, id: u64) -> i64 {
    (id ^ (kind as u64) << 61).cast_signed()
}

fn alone(key: i64) -> String {
    format!("pg_advisory_xact_lock({key})")
}

fn shared(key: i64) -> String {
    format!("pg_advisory_xact_lock_shared({key})")
}

/// The statement that takes `lock`. Keys come in the order of their kinds, so they cannot deadlock.
pub(super) fn taking(lock: Lock) -> String {
    let calls = match lock {
        Lock::Everything => return format!("SELECT {}", alone(EVERYTHING)),
        Lock::Upkeep => vec![alone(UPKEEP)],
        Lock::Rows => Vec::new(),
        Lock::Play(place, person, reach) => for_play(place, person, reach),
    };
    format!("SELECT {}", [vec![shared(EVERYTHING)], calls].concat().join(", "))
}

fn for_play(place: Place, person: Option<UserId>, reach: Reach) -> Vec<String> {
    let person = person.map(|person| key(Kind::Person, person.0));
    let mut calls =
        Vec::from_iter(person.map(if reach == Reach::Channel { shared } else { alone }));
    let server = key(Kind::Server, place.server.0);
    match reach {
        Reach::Person => {
            calls.extend([shared(server), alone(key(Kind::Leaderboard, place.parent.0))]);
        }
        Reach::Server => calls.push(alone(server)),
        // A write that goes everywhere takes its servers late, so as to hold them briefly.
        Reach::Channel | Reach::Everywhere => {}
    }
    calls.push(alone(key(Kind::Channel, place.channel.0)));
    calls
}

/// The statement that takes one more server.
pub(in crate::store) fn taking_server(server: ServerId) -> String {
    format!("SELECT {}", alone(key(Kind::Server, server.0)))
}
