//! Who plays whom next in an arena.

use std::collections::{HashMap, HashSet};

use super::pairing::{Pair, Pairing};

/// Pairs those of `present` who are free. They come in the order of the standings.
pub(super) fn new_pairs(present: &[usize], pairings: &[Pairing]) -> Vec<Pair> {
    let (mut latest, mut forfeited) = (HashMap::new(), HashSet::new());
    for pairing in pairings {
        let [home, away] = pairing.pair.entrants;
        latest.extend([(home, pairing), (away, pairing)]);
        if pairing.result.is_some_and(|result| result.is_forfeit) {
            forfeited.extend([[home, away], [away, home]]);
        }
    }
    let is_free = |it: &usize| latest.get(it).is_none_or(|last| last.result.is_some());
    let mut free: Vec<(usize, usize)> =
        present.iter().copied().enumerate().filter(|(_, it)| is_free(it)).collect();
    // Whoever has waited longest chooses first, so that the odd one out is never the same.
    free.sort_by_key(|(_, it)| latest.get(it).map(|last| last.id));
    let has_just_met = |[one, other]: [usize; 2]| {
        latest.get(&one).is_some_and(|last| last.pair.entrants.contains(&other))
    };
    let pairs = nearest(&free, |[one, other]| {
        !forfeited.contains(&[one, other])
            && !has_just_met([one, other])
            && !has_just_met([other, one])
    });
    // With no match under way, as when there are only two, waiting would bring nobody new.
    if pairs.is_empty() && free.len() == present.len() {
        return nearest(&free, |both| !forfeited.contains(&both));
    }
    pairs
}

/// Gives each of `free`, in turn, the nearest opponent that they `may_meet`. Each has their place.
fn nearest(free: &[(usize, usize)], may_meet: impl Fn([usize; 2]) -> bool) -> Vec<Pair> {
    let (mut left, mut pairs) = (free.to_vec(), Vec::new());
    while !left.is_empty() {
        let (place, one) = left.remove(0);
        let allowed = (0..left.len()).filter(|&at| may_meet([one, left[at].1]));
        if let Some(at) = allowed.min_by_key(|&at| left[at].0.abs_diff(place)) {
            let (others_place, other) = left.remove(at);
            let entrants = if place < others_place { [one, other] } else { [other, one] };
            pairs.push(Pair { entrants, node: None });
        }
    }
    pairs
}
