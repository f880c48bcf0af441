//! How long the solver takes at its limits. Run with `cargo bench --bench solver`.

use std::hint::black_box;

use divan::Bencher;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use robonim::nim::{
    Fibonacci, Kayles, Last, MAX_PILE, MAX_PILES, Position, Rules, Solver, Stuck, Takes, Wythoff,
};

const LONGEST_TABLE: &str = "1,4,5,6,10,11,13,14,15,19,20,21,22,24,25";
const LONGEST_TABLE_WITH_DRAWS: &str = "2,3,5,6,9,13,16,17,19,20,22";
/// Its values do not repeat within its largest pile.
const LARGE_SET: &str = "5,6,8,17,18,27,33,50,56,69,75,83,87,88,90,91,92,94,98,100";

/// More entries than either of the solver's caches holds.
const MORE_THAN_CACHED: u64 = 300;

fn main() {
    divan::main();
}

/// Where the takes allow draws, these rules have them.
fn rules(takes: &str) -> Rules {
    let takes: Takes = takes.parse().expect("valid takes");
    let stuck = if takes.largest_pile() == MAX_PILE { Stuck::Draw } else { Stuck::LastMove };
    Rules::new(takes, Last::Loses, stuck)
}

/// A new position each time, with every pile in the top tenth of what it may be.
fn huge_positions(piles: usize, largest: u64) -> impl FnMut() -> Position {
    let mut rng = StdRng::seed_from_u64(1);
    let mut size = move || rng.random_range(largest - largest / 10..=largest);
    move || position(&(0..piles).map(|_| size()).collect::<Vec<_>>())
}

fn position(piles: &[u64]) -> Position {
    Position::new(piles).expect("valid piles")
}

fn solver(rules: Rules, start: &Position) -> Solver {
    Solver::new(rules, start).expect("a solvable position")
}

/// Everything that one turn asks for, with the rule's table already cached.
#[divan::bench(
    args = [
        "half", "any", "1-3", "1-1000000007", "1,3,4", LONGEST_TABLE,
        "2,3", "2-25", LONGEST_TABLE_WITH_DRAWS,
        "powers", "squares", "primes", LARGE_SET,
    ],
    sample_count = 1000,
    sample_size = 16,
)]
fn twelve_huge_piles(bencher: Bencher, takes: &str) {
    let rules = rules(takes);
    solver(rules, &position(&[1]));
    bencher.with_inputs(huge_positions(MAX_PILES, rules.takes.largest_pile())).bench_local_refs(
        |start| {
            let solver = solver(black_box(rules), start);
            (solver.outcome(start), solver.best_move(start))
        },
    );
}

/// Each pile but the last has every prime tried on it in vain.
#[divan::bench]
fn primes_at_worst(bencher: Bencher) {
    let (rules, mut next) = (rules("primes"), huge_positions(MAX_PILES, 10_000));
    let is_slow = |start: &Position| {
        solver(rules, start).best_move(start).is_some_and(|best| best.pile == MAX_PILES - 1)
    };
    let start = std::iter::repeat_with(&mut next).find(is_slow).expect("an endless supply");
    bencher.bench_local(|| {
        let solver = solver(black_box(rules), &start);
        (solver.outcome(&start), solver.best_move(&start))
    });
}

#[divan::bench(args = [Last::Wins, Last::Loses], sample_count = 1000, sample_size = 16)]
fn fibonacci(bencher: Bencher, last: Last) {
    bencher.with_inputs(huge_positions(1, MAX_PILE)).bench_local_refs(|start| {
        let game = Fibonacci::new(start, None, last).expect("one pile");
        (game.outcome(), game.best_moves())
    });
}

#[divan::bench(args = [Last::Wins, Last::Loses], sample_count = 1000, sample_size = 16)]
fn wythoff(bencher: Bencher, last: Last) {
    bencher.with_inputs(huge_positions(2, MAX_PILE)).bench_local_refs(|start| {
        let game = Wythoff::new(start, last).expect("two piles");
        (game.outcome(), game.best_moves())
    });
}

#[divan::bench(args = [Last::Wins, Last::Loses], sample_count = 1000, sample_size = 1)]
fn twelve_huge_rows_of_kayles(bencher: Bencher, last: Last) {
    bencher.with_inputs(huge_positions(MAX_PILES, MAX_PILE)).bench_local_refs(|start| {
        let game = Kayles::new(start, last);
        (game.outcome(), game.best_moves().next())
    });
}

#[divan::bench(
    args = [LONGEST_TABLE, LONGEST_TABLE_WITH_DRAWS, "squares", "primes", LARGE_SET, "2-100"],
    sample_size = 1,
)]
fn uncached_table(bencher: Bencher, takes: &str) {
    let (rules, start) = (rules(takes), position(&[1]));
    bencher.with_inputs(crowd_out_caches).bench_local_values(|()| solver(rules, &start));
}

#[divan::bench(
    args = ["999999", "999 999", "99 99 99", "9 9 9 9 9 9", "4 4 4 2 2 2 2 2 2 2 2 0"],
    sample_count = 10,
    sample_size = 1,
)]
fn largest_search(bencher: Bencher, piles: &str) {
    let rules = rules("2,4,7,8,9,10,11,12,13,16");
    let start = piles.parse().expect("valid piles");
    bencher.with_inputs(crowd_out_caches).bench_local_values(|()| solver(rules, &start));
}

/// Fills the caches with other tables and searches, so that what is timed has to be built again.
fn crowd_out_caches() {
    let searched = rules("2,4,7,11");
    for n in 0..MORE_THAN_CACHED {
        let other_set = format!("{},{},{}", 2 + n % 10, 12 + n / 10 % 10, 23 + n / 100);
        solver(rules(&other_set), &position(&[1]));
        // No start here covers another, so each needs a search of its own.
        solver(searched, &position(&[n, MORE_THAN_CACHED - n]));
    }
}
