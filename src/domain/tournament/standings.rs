//! Each entrant's results added up, and their order.

use std::cmp::Reverse;
use std::time::Duration;

use super::knockout::Bracket;
use super::pairing::Pairing;
use crate::domain::player::Seat;

const FOR_A_WIN: u64 = 2;
const FOR_A_WIN_ON_A_RUN: u64 = 4;
const WINS_IN_A_RUN: u64 = 2;

/// One line of a tournament's standings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placing {
    pub entrant: usize,
    /// Those who reach the same round of a knockout share one.
    pub rank: usize,
    pub wins: u64,
    pub losses: u64,
    /// As an arena counts them.
    pub points: u64,
    /// The matches played out and won since the last loss.
    run: u64,
    /// `None` for somebody who has never moved.
    pub thinking: Option<Duration>,
}

/// In the order of the entrants, and with no ranks yet.
pub(super) fn tally(entrants: usize, pairings: &[Pairing]) -> Vec<Placing> {
    let mut all: Vec<_> =
        (0..entrants).map(|entrant| Placing { entrant, ..Placing::default() }).collect();
    for (pair, result) in pairings.iter().filter_map(|it| Some((it.pair, it.result?))) {
        for seat in Seat::BOTH {
            let own = &mut all[pair.entrants[seat]];
            own.thinking =
                own.thinking.into_iter().chain(result.thinking[seat]).reduce(|a, b| a + b);
            if result.winner == Some(seat) {
                let is_on_a_run = !result.is_forfeit && own.run >= WINS_IN_A_RUN;
                own.points += if is_on_a_run { FOR_A_WIN_ON_A_RUN } else { FOR_A_WIN };
                own.run += u64::from(!result.is_forfeit);
                own.wins += 1;
            } else {
                (own.losses, own.run) = (own.losses + 1, 0);
            }
        }
    }
    all
}

/// A tie goes to less thinking time, but never to somebody who has not moved at all.
pub(super) fn by_points(mut all: Vec<Placing>) -> Vec<Placing> {
    all.sort_by_key(|it| (Reverse(it.points), it.thinking.unwrap_or(Duration::MAX)));
    (1..).zip(all).map(|(rank, placing)| Placing { rank, ..placing }).collect()
}

pub(super) fn by_round(mut all: Vec<Placing>, bracket: &Bracket) -> Vec<Placing> {
    let round = |it: &Placing| Bracket::round_of(bracket.reached_by(it.entrant));
    all.sort_by_cached_key(round);
    let rank = |own: &Placing| 1 + all.partition_point(|other| round(other) < round(own));
    all.iter().map(|own| Placing { rank: rank(own), ..*own }).collect()
}
