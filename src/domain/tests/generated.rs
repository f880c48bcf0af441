//! Puzzles and dailies, against a search that owes nothing to the generator's.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::legal_moves;
use crate::calendar::Day;
use crate::domain::{State, Task, Variant, generator};
use crate::nim::{Last, Outcome, Rules};

const TEN_YEARS: i32 = 3653;
const STREAKS: u64 = 1000;

/// What a position holds for whoever can win it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Found {
    mover_wins: bool,
    winners_moves: u64,
    /// Of winning by random moves, against the reply that lasts longest and then leaves the least.
    chance: f64,
}

#[derive(Default)]
struct Search(HashMap<Rules, HashMap<Vec<u64>, Found>>);

fn search(rules: Rules, piles: &[u64], known: &mut HashMap<Vec<u64>, Found>) -> Found {
    if let Some(&found) = known.get(piles) {
        return found;
    }
    let mut next = Vec::new();
    for (pile, count) in (0..piles.len()).flat_map(|pile| (1..=9).map(move |count| (pile, count))) {
        if rules.takes.allows(piles[pile], count) {
            let mut left = piles.to_vec();
            left[pile] -= count;
            left.sort_unstable();
            next.push(search(rules, &left, known));
        }
    }
    let wins = || next.iter().filter(|it| !it.mover_wins);
    let found = match (
        wins().map(|it| it.winners_moves).min(),
        next.iter().map(|it| it.winners_moves).max(),
    ) {
        (Some(fewest), _) => {
            let chance = wins().map(|it| it.chance).sum::<f64>() / next.len() as f64;
            Found { mover_wins: true, winners_moves: fewest + 1, chance }
        }
        (None, Some(most)) => {
            let longest = next.iter().filter(|it| it.winners_moves == most);
            Found {
                mover_wins: false,
                winners_moves: most,
                chance: longest.map(|it| it.chance).fold(1.0, f64::min),
            }
        }
        (None, None) => {
            Found { mover_wins: rules.last == Last::Loses, winners_moves: 0, chance: 1.0 }
        }
    };
    known.insert(piles.to_vec(), found);
    found
}

impl Search {
    /// Checks what every task promises. Its chance counts [Let ROBO start] among the first buttons.
    fn check(&mut self, task: &State) -> Found {
        let (rules, piles) = (task.pile_rules(), task.position().piles());
        assert!(
            piles.len() <= 3
                && (3..=4).contains(&rules.takes.choices(9))
                && rules.takes.choices(99) <= 4
        );
        let found = search(rules, piles, self.0.entry(rules).or_default());
        assert_eq!(found.mover_wins, task.outcome() == Outcome::Win, "{task:?}");
        assert!(
            found.winners_moves >= 3 && found.winners_moves + u64::from(!found.mover_wins) <= 8,
            "{task:?}"
        );
        let moves = rules.move_count(task.position()) as f64;
        Found {
            chance: found.chance * if found.mover_wins { moves } else { 1.0 } / (moves + 1.0),
            ..found
        }
    }
}

fn assert_a_fifth_to_a_third_let_robo_start(tasks: &[Found]) {
    let lost = tasks.iter().filter(|it| !it.mover_wins).count();
    assert!(5 * lost >= tasks.len() && 3 * lost <= tasks.len(), "{lost} of {}", tasks.len());
}

#[test]
fn ten_years_of_dailies_are_hard_to_guess_rise_through_the_week_and_never_change() {
    let mut search = Search::default();
    let days: Vec<State> = (1..=TEN_YEARS).map(|day| generator::daily(Day(day))).collect();
    let found: Vec<Found> = days.iter().map(|task| search.check(task)).collect();
    assert!(found.iter().all(|it| it.chance < 0.02));
    found.chunks_exact(365).for_each(assert_a_fifth_to_a_third_let_robo_start);
    // Day 7 is a Monday.
    for week in found[6..].chunks(7) {
        assert!(week.is_sorted_by(|day, next| day.chance > next.chance * 0.999_999), "{week:?}");
    }

    let written = |task: &State| {
        format!("{} {} {}\n", Variant::of(task).takes, Variant::of(task).last, task.notation())
    };
    let written: Vec<String> = days.iter().map(written).collect();
    for year in written.windows(366) {
        assert!(!year[1..].contains(&year[0]), "{} comes twice", year[0]);
    }
    // These have been given out, so a change that fails here must be undone.
    assert_eq!(
        (written[11].as_str(), crc32fast::hash(written.concat().as_bytes())),
        ("2,3,6 loses 9 12 13\n", 1_233_380_294)
    );
}

#[test]
fn streaks_grow_harder_up_to_the_twentieth() {
    let (mut search, mut all, mut different) = (Search::default(), Vec::new(), HashSet::new());
    for seed in 0..STREAKS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let tasks: Vec<State> = (1..=21).map(|number| generator::puzzle(number, rng)).collect();
        let found: Vec<Found> = tasks.iter().map(|task| search.check(task)).collect();
        assert!(found[4..].iter().all(|it| it.chance < 0.02), "{seed}");
        for (earlier, later) in found[..17].iter().zip(&found[3..]) {
            assert!(earlier.chance > later.chance * 0.999_999, "{seed}: {found:?}");
        }
        different.insert(format!("{:?}", tasks[19]));
        all.extend(found);
    }
    assert_a_fifth_to_a_third_let_robo_start(&all);
    assert!(different.len() as u64 > STREAKS * 3 / 4);
}

/// As `Found`, but by playing every winning move against the replies that ROBO really makes.
fn played_out(state: &State) -> (u64, f64) {
    let moves = legal_moves(state);
    let wins = moves
        .iter()
        .map(|&take| state.after(take).unwrap())
        .filter(|it| it.outcome() == Outcome::Loss);
    let rests: Vec<(u64, f64)> = wins.map(|left| played_out(&after_the_reply(&left))).collect();
    match rests.iter().map(|rest| rest.0).min() {
        Some(fewest) => {
            (fewest + 1, rests.iter().map(|rest| rest.1).sum::<f64>() / moves.len() as f64)
        }
        None => (0, 1.0),
    }
}

fn after_the_reply(state: &State) -> State {
    Task::Puzzle(1).reply(state).map_or(state.clone(), |take| state.after(take).unwrap())
}

#[test]
fn robo_resists_as_the_measure_supposes() {
    for task in (1..=42).map(|day| generator::daily(Day(day))) {
        let found = search(task.pile_rules(), task.position().piles(), &mut HashMap::new());
        let (moves, chance) =
            played_out(&if found.mover_wins { task.clone() } else { after_the_reply(&task) });
        assert!(
            moves == found.winners_moves && (chance / found.chance - 1.0).abs() < 1e-9,
            "{task:?}"
        );
    }
}
