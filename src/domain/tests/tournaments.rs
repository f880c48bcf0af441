//! Pairing and scoring, with matches decided by fiat.

use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::domain::{Contest, Entrant, Format, Pair, Pairing, PairingResult, Presence, Seat};
use crate::id::PairingId;

const ARENA: Format = Format::Arena(Duration::from_mins(20));

fn contest(format: Format, entrants: usize) -> Contest {
    let entrant = Entrant { person: None, presence: Presence::In };
    Contest { format, entrants: vec![entrant; entrants], pairings: Vec::new() }
}

fn add(contest: &mut Contest, pair: Pair) {
    contest.pairings.push(Pairing::new(PairingId(contest.pairings.len() as u64), pair));
}

fn pair_up(contest: &mut Contest) -> Vec<[usize; 2]> {
    let pairs = contest.new_pairs(false);
    for &pair in &pairs {
        add(contest, pair);
    }
    pairs.iter().map(|pair| pair.entrants).collect()
}

/// Ends the winner's open match. Each has thought for a second more than their number.
fn wins(contest: &mut Contest, winner: usize, is_forfeit: bool) {
    let mut open = contest.pairings.iter_mut().filter(|it| it.result.is_none());
    let pairing = open.find(|it| it.pair.entrants.contains(&winner)).unwrap();
    let thinking = pairing.pair.entrants.map(|it| Some(Duration::from_secs(it as u64 + 1)));
    let winner = Seat::BOTH.into_iter().find(|&seat| pairing.pair.entrants[seat] == winner);
    pairing.result = Some(PairingResult { winner, is_forfeit, thinking });
}

fn beats(contest: &mut Contest, winner: usize, loser: usize, is_forfeit: bool) {
    add(contest, Pair { entrants: [winner, loser], node: None });
    wins(contest, winner, is_forfeit);
}

fn podium(contest: &Contest) -> Vec<(usize, usize)> {
    contest.podium().iter().map(|it| (it.rank, it.entrant)).collect()
}

#[test]
fn the_top_seeds_get_the_byes_and_meet_last() {
    let mut five = contest(Format::Knockout, 5);
    assert_eq!(pair_up(&mut five), [[3, 4], [1, 2]]);
    wins(&mut five, 4, false);
    assert_eq!(pair_up(&mut five), [[0, 4]], "it need not wait for the other half");
    wins(&mut five, 0, false);
    assert!(pair_up(&mut five).is_empty());
    wins(&mut five, 1, false);
    assert_eq!(pair_up(&mut five), [[0, 1]]);
    wins(&mut five, 1, false);
    assert!(five.is_decided(false));
    assert_eq!(podium(&five), [(1, 1), (2, 0), (3, 2), (3, 4)]);

    let mut class = contest(Format::Knockout, 28);
    let first_round: HashSet<usize> = pair_up(&mut class).concat().into_iter().collect();
    assert_eq!(first_round, (4..28).collect());
}

#[test]
fn there_is_no_champion_without_a_move_or_a_survivor() {
    for format in [Format::Knockout, ARENA] {
        let mut silent = contest(format, 2);
        pair_up(&mut silent);
        silent.pairings[0].result = Some(PairingResult::walkover([true, false]));
        assert!(silent.is_decided(true) && silent.podium().is_empty());
    }
    let mut deserted = contest(Format::Knockout, 3);
    pair_up(&mut deserted);
    wins(&mut deserted, 1, false);
    pair_up(&mut deserted);
    deserted.pairings[1].result = Some(PairingResult::walkover([false; 2]));
    assert!(deserted.is_decided(false) && deserted.podium().is_empty());
}

#[test]
fn a_run_doubles_wins_and_a_forfeit_neither_builds_nor_breaks_it() {
    let mut arena = contest(ARENA, 2);
    let mut totals = Vec::new();
    let results = [
        (0, false),
        (0, true),
        (0, false),
        (0, false),
        (0, true),
        (0, false),
        (1, false),
        (0, false),
    ];
    for (winner, is_forfeit) in results {
        beats(&mut arena, winner, 1 - winner, is_forfeit);
        totals.push(arena.standings()[0].points);
    }
    assert_eq!(totals, [2, 4, 6, 10, 12, 16, 16, 18]);
}

#[test]
fn a_tie_goes_to_the_quicker_thinker_who_has_moved_and_is_not_removed() {
    let mut arena = contest(ARENA, 5);
    beats(&mut arena, 2, 3, false);
    beats(&mut arena, 1, 3, false);
    add(&mut arena, Pair { entrants: [0, 4], node: None });
    arena.pairings[2].result = Some(PairingResult::walkover([true, false]));
    assert_eq!(podium(&arena), [(1, 1), (2, 2)]);
    arena.entrants[1].presence = Presence::Removed;
    assert_eq!(podium(&arena), [(1, 2), (3, 3)]);
}

#[test]
fn an_arena_pairs_neighbours_who_have_not_just_met() {
    let mut arena = contest(ARENA, 4);
    assert_eq!(pair_up(&mut arena), [[0, 1], [2, 3]]);
    wins(&mut arena, 1, false);
    assert!(pair_up(&mut arena).is_empty(), "the other two will soon be free");
    wins(&mut arena, 3, false);
    assert_eq!(pair_up(&mut arena), [[1, 3], [0, 2]], "winner meets winner");
    assert!(contest(ARENA, 4).new_pairs(true).is_empty());

    let mut two = contest(ARENA, 2);
    for is_forfeit in [false, true] {
        assert_eq!(pair_up(&mut two), [[0, 1]]);
        wins(&mut two, 0, is_forfeit);
    }
    assert!(pair_up(&mut two).is_empty());

    let mut three = contest(ARENA, 3);
    for _ in 0..9 {
        let [[winner, _]] = pair_up(&mut three)[..] else { panic!("not one match") };
        wins(&mut three, winner, false);
    }
    assert!((0..3).all(|entrant| three.pairings_of(entrant).count() == 6), "each sits out in turn");
}

/// Pairs, and ends one match at a time by chance, while people leave. Time is up after `matches`.
fn play_at_random(contest: &mut Contest, matches: usize, rng: &mut StdRng) {
    for _ in 0..3 * Contest::MOST_ENTRANTS {
        let is_time_up = contest.pairings.len() >= matches || contest.people_left() < 2;
        if contest.is_decided(is_time_up) {
            return;
        }
        for pair in contest.new_pairs(is_time_up) {
            let met = contest
                .pairings_of(pair.entrants[0])
                .filter(|it| it.pair.entrants.contains(&pair.entrants[1]));
            assert!(met.into_iter().all(|it| it.result.is_some_and(|it| !it.is_forfeit)));
            add(contest, pair);
        }
        let open: Vec<Pairing> = contest.open_pairings().copied().collect();
        let playing: HashSet<usize> = open.iter().flat_map(|it| it.pair.entrants).collect();
        assert_eq!(playing.len(), 2 * open.len(), "somebody is in two matches");
        if rng.random_ratio(1, 5) {
            let leaver = rng.random_range(0..contest.entrants.len());
            contest.entrants[leaver].presence = Presence::Withdrawn;
        }
        let Some(pairing) = open.choose(rng) else { return };
        let are_in = pairing.pair.entrants.map(|it| contest.entrants[it].presence == Presence::In);
        if are_in == [true; 2] {
            wins(contest, *pairing.pair.entrants.choose(rng).unwrap(), rng.random_ratio(1, 8));
        } else {
            contest.pairings[pairing.id.0 as usize].result = Some(PairingResult::walkover(are_in));
        }
    }
    panic!("it does not end");
}

impl Contest {
    fn people_left(&self) -> usize {
        self.entrants.iter().filter(|it| it.presence == Presence::In).count()
    }
}

#[test]
fn a_knockout_of_any_size_ends_with_the_one_who_never_lost() {
    for entrants in 2..=Contest::MOST_ENTRANTS {
        let mut knockout = contest(Format::Knockout, entrants);
        play_at_random(&mut knockout, usize::MAX, &mut StdRng::seed_from_u64(entrants as u64));
        assert!(knockout.is_decided(false));
        let mut unbeaten: HashSet<usize> = (0..entrants).collect();
        for pairing in &knockout.pairings {
            for loser in
                pairing.pair.entrants.into_iter().filter(|&it| Some(it) != pairing.winner())
            {
                assert!(unbeaten.remove(&loser), "{loser} of {entrants} lost twice");
            }
        }
        assert!(unbeaten.len() <= 1);
        let had_a_move =
            knockout.pairings.iter().any(|it| it.result.unwrap().thinking[0].is_some());
        let champion = unbeaten
            .into_iter()
            .find(|&it| had_a_move && knockout.entrants[it].presence == Presence::In);
        assert_eq!(knockout.podium().first().map(|it| it.entrant), champion);
    }
}

#[test]
fn an_arena_of_any_size_ends_with_each_match_counted_once() {
    for entrants in 2..=Contest::MOST_ENTRANTS {
        let mut arena = contest(ARENA, entrants);
        let matches = (3 * entrants).min(100);
        play_at_random(&mut arena, matches, &mut StdRng::seed_from_u64(entrants as u64));
        assert!(arena.is_decided(true));
        let (mut points, mut played_out) = (vec![0; entrants], vec![String::new(); entrants]);
        for pairing in &arena.pairings {
            for entrant in pairing.pair.entrants {
                let (gain, mark) = match pairing.result.unwrap().is_forfeit {
                    _ if pairing.winner() != Some(entrant) => (0, "L"),
                    true => (2, ""),
                    false => (if played_out[entrant].ends_with("WW") { 4 } else { 2 }, "W"),
                };
                points[entrant] += gain;
                played_out[entrant] += mark;
            }
        }
        let standings = arena.standings();
        assert!(standings.iter().all(|it| it.points == points[it.entrant]));
        let results: u64 = standings.iter().map(|it| it.wins + it.losses).sum();
        assert_eq!(results, 2 * arena.pairings.len() as u64);
        assert!(arena.podium().first().is_none_or(|it| Some(&it.points) == points.iter().max()));
    }
}
