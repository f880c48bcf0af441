//! Every kind of picture at its smallest, usual and largest, for tests and benchmarks.

use super::{Board, Change, Chart, Mark, NimSum, Picture, Point, Ratings, Replay, Status, Take};

const VAST: u64 = 1_000_000_000_000_000;
/// The pile through a house game in which each player throws the win away once.
const HOUSE_GAME: [u64; 15] = [87, 63, 50, 40, 35, 31, 20, 15, 9, 7, 4, 3, 2, 1, 0];

/// Makes one specimen.
pub(crate) type Maker = fn() -> Picture;

pub(crate) const ALL: [(&str, Maker); 22] = [
    ("board-empty", || board(&[0], &[(0, 0, 1)], Status::Won(1))),
    ("board-smallest", || board(&[1], &[], Status::Turn(0))),
    ("board-usual", || board(&[31], &[(0, 0, 5), (1, 0, 11)], Status::Turn(0))),
    ("board-99", || board(&[63], &[(1, 0, 36)], Status::Turn(0))),
    ("board-classic", || board(&[9, 4, 13], &[(0, 2, 2), (1, 1, 6)], Status::Turn(0))),
    ("board-marienbad", || board(&[1, 3, 5, 7], &[], Status::Turn(1))),
    ("board-mixed", || board(&[3, 0, 70, 900, 25_000], &[(0, 3, 1)], Status::Drawn)),
    ("board-twelve", || board(&[3, 9, 14, 0, 7, 1, 12, 5, 8, 2, 15, 6], &[], Status::Stopped)),
    ("board-vast", || board(&[VAST - 3], &[(0, 0, 1), (1, 0, 2)], Status::Turn(0))),
    ("board-largest", largest_board),
    ("chart-smallest", || house_chart(&[10])),
    ("chart-usual", || house_chart(&HOUSE_GAME)),
    ("chart-vast", vast_chart),
    ("chart-largest", largest_chart),
    ("replay-usual", usual_replay),
    ("replay-largest", largest_replay),
    ("nim-sum-smallest", || nim_sum(vec![1], vec![0])),
    ("nim-sum-usual", || nim_sum(vec![9, 5, 14], vec![9, 5, 14])),
    ("nim-sum-largest", || nim_sum(vast_piles(), vast_piles())),
    ("ratings-smallest", || ratings(1)),
    ("ratings-usual", || ratings(30)),
    ("ratings-largest", || ratings(100_000)),
];

fn names() -> [String; 2] {
    ["alice".into(), "ROBO COMPUTER".into()]
}

fn awkward_names() -> [String; 2] {
    ["W".repeat(40), "田中 🎲".into()]
}

/// Numbers with no pattern to the eye, the same on every run.
fn noise() -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(7), next).skip(1).map(|state| state >> 12)
}

fn vast_piles() -> Vec<u64> {
    [VAST].into_iter().chain(noise().map(|number| number % VAST)).take(12).collect()
}

fn board(piles: &[u64], last: &[(usize, usize, u64)], status: Status) -> Picture {
    let last = last.iter().map(|&(seat, pile, count)| (seat, Take { pile, count })).collect();
    Picture::Board(Board { names: names(), piles: piles.to_vec(), last, status })
}

fn largest_board() -> Picture {
    let last = vec![(1, Take { pile: 2, count: 1 }), (0, Take { pile: 11, count: VAST / 7 })];
    let (names, piles) = (awkward_names(), vast_piles());
    Picture::Board(Board { names, piles, last, status: Status::Turn(0) })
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
    Picture::Chart(Chart { names: names(), points, safe_sizes })
}

fn vast_chart() -> Picture {
    let sizes = std::iter::successors(Some(VAST), |&size| (size > 0).then_some(size * 2 / 3));
    house_chart(&sizes.collect::<Vec<_>>())
}

fn largest_chart() -> Picture {
    let holders = noise().map(|number| [Some(0), Some(1), None][(number >> 30) as usize % 3]);
    let holders = holders.take(7000).chain(std::iter::repeat(Some(1)));
    let points = judged((0..=10_000).rev().map(|left| 2 * left).zip(holders));
    Picture::Chart(Chart { names: awkward_names(), points, safe_sizes: vec![] })
}

fn usual_replay() -> Picture {
    let sizes = HOUSE_GAME;
    let moves = sizes.windows(2).map(|pair| Take { pile: 0, count: pair[0] - pair[1] }).collect();
    let start = vec![sizes[0]];
    Picture::Replay(Replay { names: names(), start, first: 0, moves, end: Status::Won(0) })
}

fn largest_replay() -> Picture {
    let moves = (0..12_000).map(|index| Take { pile: index % 12, count: VAST / 1000 }).collect();
    let (names, start) = (awkward_names(), vec![VAST; 12]);
    Picture::Replay(Replay { names, start, first: 1, moves, end: Status::Won(0) })
}

fn nim_sum(piles: Vec<u64>, values: Vec<u64>) -> Picture {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let best = values.iter().position(|value| value ^ sum < *value).map(|pile| {
        let value = values[pile] ^ sum;
        Change { take: Take { pile, count: piles[pile] - value }, value }
    });
    let verdict = best.map_or("No winning move".into(), |Change { take, .. }| {
        format!("Best move: take {} from pile {}", take.count, take.pile + 1)
    });
    Picture::NimSum(NimSum { piles, values, best, verdict })
}

fn ratings(games: usize) -> Picture {
    let later = noise().take(games).scan(1500, |rating, number| {
        *rating += (number >> 30) as i64 % 61 - 30 + (1750 - *rating) / 30;
        Some(*rating)
    });
    Picture::Ratings(Ratings {
        name: "alice".into(),
        ratings: [1500].into_iter().chain(later).collect(),
    })
}
