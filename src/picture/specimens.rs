//! Every kind of picture at its smallest, usual and largest, for tests and benchmarks.
//!
//! The labels are stand-ins, of the length that real ones have.

use super::Picture;
use super::board::BoardPicture;
use super::captions::Headline;
use super::chart::{ChartLabels, Mark, Point, ReviewChart};
use super::name::{DrawnName, NAME_SLOT};
use super::nim_sum::{Change, NimSumLabels, NimSumPicture};
use super::number::grouped;
use super::pile_rows::{PileRows, Row};
use super::ratings::RatingChart;
use super::replay::{Frame, ReplayAnimation, moves_shown};
use super::step::Step;

const VAST: u64 = 1_000_000_000_000_000;
/// The pile through a house game in which each player throws the win away once.
const HOUSE_GAME: [u64; 15] = [87, 63, 50, 40, 35, 31, 20, 15, 9, 7, 4, 3, 2, 1, 0];

/// Makes one specimen.
pub(crate) type Maker = fn() -> Picture;

pub(crate) const ALL: [(&str, Maker); 24] = [
    ("board-empty", || board(&[0], &[(0, 0, 1)], winner(1))),
    ("board-smallest", || board(&[1], &[], to_move(0))),
    ("board-usual", || board(&[31], &[(0, 0, 5), (1, 0, 11)], to_move(0))),
    ("board-99", || board(&[63], &[(1, 0, 36)], to_move(0))),
    ("board-classic", || board(&[9, 4, 13], &[(0, 2, 2), (1, 1, 6)], to_move(0))),
    ("board-marienbad", || board(&[1, 3, 5, 7], &[], to_move(1))),
    ("board-mixed", || {
        board(&[3, 0, 70, 900, 25_000], &[(0, 3, 1)], Headline::NoWinner("Game drawn".into()))
    }),
    ("board-twelve", || {
        board(
            &[3, 9, 14, 0, 7, 1, 12, 5, 8, 2, 15, 6],
            &[],
            Headline::NoWinner("Game stopped".into()),
        )
    }),
    ("board-vast", || board(&[VAST - 3], &[(0, 0, 1), (1, 0, 2)], to_move(0))),
    ("board-largest", largest_board),
    ("chart-smallest", || house_chart(&[10])),
    ("chart-usual", || house_chart(&HOUSE_GAME)),
    ("chart-vast", vast_chart),
    ("chart-largest", largest_chart),
    ("chart-piles", || piles_chart(vec![9, 5, 14], 12)),
    ("chart-piles-largest", || piles_chart(vast_piles(), 900)),
    ("replay-usual", usual_replay),
    ("replay-largest", largest_replay),
    ("nim-sum-smallest", || nim_sum(vec![1], vec![0])),
    ("nim-sum-usual", || nim_sum(vec![9, 5, 14], vec![9, 5, 14])),
    ("nim-sum-largest", || nim_sum(vast_piles(), vast_piles())),
    ("ratings-smallest", || ratings(1)),
    ("ratings-usual", || ratings(30)),
    ("ratings-largest", || ratings(100_000)),
];

pub(super) fn named(names: [&str; 2]) -> [DrawnName; 2] {
    [0, 1].map(|seat| DrawnName {
        name: names[seat].into(),
        fallback: format!("Player {}", seat + 1),
    })
}

fn names() -> [DrawnName; 2] {
    named(["alice", "ROBO COMPUTER"])
}

fn awkward_names() -> [DrawnName; 2] {
    named([&"W".repeat(40), "田中 🎲"])
}

pub(super) fn to_move(seat: usize) -> Headline {
    Headline::ToMove(seat, format!("{NAME_SLOT} to move"))
}

fn winner(seat: usize) -> Headline {
    Headline::Winner(seat, format!("{NAME_SLOT} wins"))
}

/// A seat, a pile, and how many that seat took from it.
type Taken = (usize, usize, u64);

/// The move that left the piles `after`.
fn step(after: &[u64], (seat, pile, count): Taken) -> Step {
    let mut before = after.to_vec();
    before[pile] += count;
    let label = match after {
        [_] => format!("{NAME_SLOT} took {}", grouped(count)),
        _ => format!("{NAME_SLOT} took {} from pile {}", grouped(count), pile + 1),
    };
    Step { seat, before, after: after.to_vec(), label }
}

/// Numbers with no pattern to the eye, the same on every run.
fn noise() -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(7), next).skip(1).map(|state| state >> 12)
}

fn vast_piles() -> Vec<u64> {
    [VAST].into_iter().chain(noise().map(|number| number % VAST)).take(12).collect()
}

pub(super) fn board_between(
    names: [DrawnName; 2],
    piles: &[u64],
    takes: &[Taken],
    headline: Headline,
) -> Picture {
    let mut latest: Vec<Step> = Vec::new();
    for &take in takes.iter().rev() {
        latest.insert(0, step(latest.first().map_or(piles, |next| &next.before), take));
    }
    let (piles, scale_note) = (piles.to_vec(), "not to scale".into());
    Picture::Board(BoardPicture { names, headline, piles, latest, scale_note })
}

fn board(piles: &[u64], takes: &[Taken], headline: Headline) -> Picture {
    board_between(names(), piles, takes, headline)
}

fn largest_board() -> Picture {
    board_between(awkward_names(), &vast_piles(), &[(1, 2, 1), (0, 11, VAST / 7)], to_move(0))
}

fn chart(
    names: [DrawnName; 2],
    points: Vec<Point>,
    safe_sizes: Vec<u64>,
    piles: Option<PileRows>,
) -> Picture {
    let labels = ChartLabels {
        linear_heading: "Marbles left".into(),
        logarithmic_heading: "Marbles left, log scale".into(),
        moves: format!("{} moves", grouped(points.len() as u64 - 1)),
        mistake: "mistake".into(),
        deciding_mistake: "Deciding mistake".into(),
        safe_size: "safe size".into(),
        holders: "Who held the win".into(),
        no_holder: "nobody: a draw".into(),
    };
    Picture::Chart(ReviewChart { names, labels, points, safe_sizes, piles })
}

/// Marks each move that lost the win, and the last of them as deciding.
fn judged(positions: impl Iterator<Item = (u64, Option<usize>)>) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for (played, (marbles, holder)) in positions.enumerate() {
        let slipped = points.last().is_some_and(|before| before.holder != holder);
        let mark = if slipped { Mark::Mistake } else { Mark::None };
        let mover = played.checked_sub(1).map(|index| index % 2);
        points.push(Point { marbles, mover, holder, mark });
    }
    if let Some(last) = points.iter_mut().rfind(|point| point.mark == Mark::Mistake) {
        last.mark = Mark::Deciding;
    }
    points
}

fn house_chart(sizes: &[u64]) -> Picture {
    let is_safe = |size: u64| size > 0 && (size + 1).is_power_of_two();
    let holder = |played: usize, size| Some((played + usize::from(is_safe(size))) % 2);
    let points =
        judged(sizes.iter().enumerate().map(|(played, &size)| (size, holder(played, size))));
    let safe_sizes = (1..=50).map(|exponent| (1 << exponent) - 1).collect();
    chart(names(), points, safe_sizes, None)
}

fn vast_chart() -> Picture {
    let sizes = std::iter::successors(Some(VAST), |&size| (size > 0).then_some(size * 2 / 3));
    house_chart(&sizes.collect::<Vec<_>>())
}

fn largest_chart() -> Picture {
    let holders = noise().map(|number| [Some(0), Some(1), None][(number >> 30) as usize % 3]);
    let holders = holders.take(7000).chain(std::iter::repeat(Some(1)));
    let points = judged((0..=10_000).rev().map(|left| 2 * left).zip(holders));
    chart(awkward_names(), points, vec![], None)
}

/// Each move takes a third of a pile, from one after another.
fn piles_chart(start: Vec<u64>, moves: usize) -> Picture {
    let mut positions = vec![start];
    for played in 0..moves {
        let mut next = positions[played].clone();
        let pile = played % next.len();
        next[pile] = next[pile] * 2 / 3;
        positions.push(next);
    }
    let row = |label: String, value: &dyn Fn(&Vec<u64>) -> u64| Row {
        label,
        values: positions.iter().map(value).collect(),
    };
    let piles =
        (0..positions[0].len()).map(|pile| row(format!("pile {}", pile + 1), &|it| it[pile]));
    let sums = row("nim-sum".into(), &|piles| piles.iter().fold(0, |sum, size| sum ^ size));
    let points = judged((0..=moves).map(|played| (0, Some(usize::from(played >= 3)))));
    let rows = PileRows {
        heading: "Marbles in each pile".into(),
        piles: piles.collect(),
        nim_sums: Some(sums),
    };
    chart(names(), points, vec![], Some(rows))
}

fn replay(names: [DrawnName; 2], start: Vec<u64>, takes: &[Taken]) -> Picture {
    let progress = |played: usize| {
        format!("{} of {} moves", grouped(played as u64), grouped(takes.len() as u64))
    };
    let (shown, mut piles, mut frames) = (moves_shown(takes.len()), start.clone(), Vec::new());
    for (index, &take @ (_, pile, count)) in takes.iter().enumerate() {
        piles[pile] -= count;
        if shown.contains(&index) {
            let played = index + 1;
            frames.push(Frame { played, step: step(&piles, take), progress: progress(played) });
        }
    }
    Picture::Replay(ReplayAnimation {
        names,
        start,
        start_label: "The deal".into(),
        start_progress: progress(0),
        frames,
        end: winner(0),
        scale_note: "not to scale".into(),
    })
}

fn usual_replay() -> Picture {
    let take = |index: usize| (index % 2, 0, HOUSE_GAME[index] - HOUSE_GAME[index + 1]);
    let takes: Vec<Taken> = (0..HOUSE_GAME.len() - 1).map(take).collect();
    replay(names(), vec![HOUSE_GAME[0]], &takes)
}

fn largest_replay() -> Picture {
    let take = |index: usize| ((index + 1) % 2, index % 12, VAST / 1000);
    replay(awkward_names(), vec![VAST; 12], &(0..12_000).map(take).collect::<Vec<_>>())
}

fn nim_sum(piles: Vec<u64>, values: Vec<u64>) -> Picture {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let best = values.iter().position(|value| value ^ sum < *value).map(|pile| {
        let value = values[pile] ^ sum;
        Change { pile, size: value, value }
    });
    let labels = NimSumLabels {
        title: format!("Nim-sum {}", grouped(sum)),
        all_even: "every column even".into(),
        odd_column: "odd column".into(),
        pile_column: "pile".into(),
        size_column: "size".into(),
        value_column: "value".into(),
        sum_row: "sum".into(),
        after_row: "after".into(),
        verdict: best.map_or("No winning move".into(), |Change { pile, size, .. }| {
            format!("Best move: take {} from pile {}", piles[pile] - size, pile + 1)
        }),
    };
    Picture::NimSum(NimSumPicture { piles, values, best: Vec::from_iter(best), labels })
}

fn ratings(games: usize) -> Picture {
    let later = noise().take(games).scan(1500, |rating, number| {
        *rating += (number >> 30) as i64 % 61 - 30 + (1750 - *rating) / 30;
        Some(*rating)
    });
    let ratings: Vec<i64> = [1500].into_iter().chain(later).collect();
    Picture::Ratings(RatingChart {
        name: DrawnName { name: "alice".into(), fallback: "Rating".into() },
        games_label: format!("{} games", grouped(games as u64)),
        peak_label: format!("Best {}", ratings.iter().max().unwrap_or(&0)),
        ratings,
    })
}
