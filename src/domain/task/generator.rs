//! Dealing puzzles and dailies of a known difficulty.
//!
//! A task's difficulty is its *odds*: a try that presses buttons at random solves it once in that
//! many. Each daily follows from its day and from all that is here, so none of it may change.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::survey::Survey;
use crate::calendar::Day;
use crate::domain::shuffle;
use crate::domain::variant::{State, Variant};
use crate::nim::{Position, Rules};

/// A band of difficulty, which ends where the next begins.
struct Level {
    least_odds: f64,
    piles: usize,
    /// The first puzzle of a streak that is this hard.
    from_puzzle: u64,
}

/// The last seven are Monday to Sunday.
const LEVELS: [Level; 9] = [
    Level { least_odds: 0.0, piles: 1, from_puzzle: 1 },
    Level { least_odds: 20.0, piles: 1, from_puzzle: 3 },
    Level { least_odds: 60.0, piles: 1, from_puzzle: 5 },
    Level { least_odds: 150.0, piles: 1, from_puzzle: 7 },
    Level { least_odds: 400.0, piles: 2, from_puzzle: 9 },
    Level { least_odds: 800.0, piles: 2, from_puzzle: 11 },
    Level { least_odds: 1600.0, piles: 3, from_puzzle: 14 },
    Level { least_odds: 3200.0, piles: 3, from_puzzle: 17 },
    Level { least_odds: 6400.0, piles: 3, from_puzzle: 20 },
];
const MONDAY: usize = LEVELS.len() - 7;

const SMALLEST_PILE: u64 = 3;
/// With one, two and three piles.
const LARGEST_PILE: [u64; 3] = [40, 19, 13];
/// The shortest win is this long, whether or not letting ROBO start counts as a move.
const LENGTHS: RangeInclusive<u64> = 3..=8;
/// Four tasks in fifteen are solved by letting ROBO start.
const ROBO_STARTS: (usize, usize) = (4, 15);
/// The rules are split into this many groups, and each day draws from one. A group meets a
/// weekday only every 53 weeks, and no task suits two weekdays, so none comes twice in a year.
const RULE_GROUPS: usize = 53;
/// From one day's group to the next's, so that their rules are not alike.
const GROUP_STRIDE: i64 = 20;

/// The puzzle at this place in a streak, from 1.
pub(crate) fn puzzle(number: u64, rng: &mut impl Rng) -> State {
    let level = LEVELS.iter().rposition(|level| level.from_puzzle <= number).unwrap_or(0);
    deal(level, shuffle::ALL_RULES.clone(), rng).expect("many rules suit every level")
}

pub(crate) fn daily(day: Day) -> State {
    let group = (i64::from(day.0) * GROUP_STRIDE).rem_euclid(RULE_GROUPS as i64) as usize;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(day.0 as u64);
    deal(MONDAY + day.weekday(), rule_group(group), &mut rng).expect("a test tries every group")
}

fn rule_group(group: usize) -> Vec<Rules> {
    shuffle::ALL_RULES.iter().copied().skip(group).step_by(RULE_GROUPS).collect()
}

/// A task of this level, under the first of the `rules` to be drawn that has any.
fn deal(level: usize, mut rules: Vec<Rules>, rng: &mut impl Rng) -> Option<State> {
    let robo_starts = below(ROBO_STARTS.1, rng) < ROBO_STARTS.0;
    while !rules.is_empty() {
        let drawn = rules.swap_remove(below(rules.len(), rng));
        let mut positions = candidates(level, drawn, robo_starts);
        if !positions.is_empty() {
            let position = positions.swap_remove(below(positions.len(), rng));
            return Variant::from(drawn).start(position).ok();
        }
    }
    None
}

fn candidates(level: usize, rules: Rules, robo_starts: bool) -> Vec<Position> {
    let Level { least_odds, piles, .. } = LEVELS[level];
    let band = least_odds..LEVELS.get(level + 1).map_or(f64::INFINITY, |next| next.least_odds);
    let survey = Survey::new(rules, piles, LARGEST_PILE[piles - 1]);
    let suits = |position: &Position| {
        let (prospect, moves) = (survey.prospect(position.piles()), rules.move_count(position));
        // The first board has one more button than there are moves.
        let first_luck = if robo_starts { 1 } else { moves } as f64 / (moves + 1) as f64;
        prospect.is_won != robo_starts
            && LENGTHS.contains(&prospect.length)
            && LENGTHS.contains(&(prospect.length + u64::from(robo_starts)))
            && band.contains(&(first_luck * prospect.luck).recip())
    };
    let all = rising_sizes(piles, LARGEST_PILE[piles - 1]);
    all.iter().filter_map(|sizes| Position::new(sizes).ok()).filter(suits).collect()
}

/// No two piles are equal, since copying ROBO would then take no thought.
fn rising_sizes(piles: usize, largest: u64) -> Vec<Vec<u64>> {
    if piles == 0 {
        return vec![Vec::new()];
    }
    let ending_in = |last: u64| {
        rising_sizes(piles - 1, last - 1).into_iter().map(move |rest| [rest, vec![last]].concat())
    };
    (SMALLEST_PILE..=largest).flat_map(ending_in).collect()
}

/// `rand` promises that a generator's own output never changes, but not its ways of choosing.
fn below(bound: usize, rng: &mut impl Rng) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_of_rules_has_both_kinds_of_task_for_every_weekday() {
        for (group, level) in (0..RULE_GROUPS * 7).map(|it| (it / 7, MONDAY + it % 7)) {
            for robo_starts in [false, true] {
                let has_one = |rules| !candidates(level, rules, robo_starts).is_empty();
                assert!(rule_group(group).into_iter().any(has_one), "{group} at level {level}");
            }
        }
    }
}
