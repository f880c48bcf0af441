//! Fibonacci Nim, Wythoff's game and Kayles from outside: against brute force, and at their largest.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use robonim::nim::{
    Fibonacci, IllegalMove, Kayles, KaylesMove, Last, MAX_PILE, Move, Outcome, Unplayable, Wythoff,
    WythoffMove,
};

use crate::exhaustive::{Exhaustive, Game, Limited, Pair, Rows};
use crate::solver::{position, seeded};

const ENDINGS: &[Last] = &[Last::Wins, Last::Loses];

#[test]
fn fibonacci_agrees_with_brute_force_under_every_limit() {
    for &last in ENDINGS {
        let mut brute_force = Exhaustive::new(last);
        let under_way = (0..90).flat_map(|pile| (1..=pile + 1).map(move |it| (pile, Some(it))));
        for (pile, limit) in under_way.chain((2..90).map(|pile| (pile, None))) {
            let game = Fibonacci::new(&position(&[pile]), limit, last).unwrap();
            let same = Limited(pile, limit.unwrap_or_else(|| pile - 1));
            assert_eq!(game.outcome(), brute_force.outcome(&same), "{game:?}");
            assert_eq!(game.best_moves(), brute_force.best_moves(&same), "{game:?}");
            let played = (0..=pile + 1).filter_map(|count| game.play(count).ok());
            let left = played.map(|next| (next.pile(), next.largest_take()));
            assert!(left.eq(same.moves().iter().map(|(_, it)| (it.0, it.1.min(it.0)))), "{game:?}");
        }
    }
}

#[test]
fn fibonacci_with_marbles_but_no_move_is_lost() {
    for &last in ENDINGS {
        for (pile, limit) in [(1, None), (7, Some(0))] {
            let game = Fibonacci::new(&position(&[pile]), limit, last).unwrap();
            assert_eq!((game.outcome(), game.best_moves()), (Outcome::Loss, vec![]), "{game:?}");
        }
    }
}

#[test]
fn wythoff_agrees_with_brute_force() {
    for &last in ENDINGS {
        let mut brute_force = Exhaustive::new(last);
        for (a, b) in (0..45).flat_map(|a| (0..45).map(move |b| (a, b))) {
            let game = Wythoff::new(&position(&[a, b]), last).unwrap();
            assert_eq!(game.outcome(), brute_force.outcome(&Pair(a, b)), "{game:?}");
            assert_eq!(game.best_moves(), brute_force.best_moves(&Pair(a, b)), "{game:?}");
            for (chosen, left) in Pair(a, b).moves() {
                assert_eq!(game.play(chosen).unwrap().piles(), [left.0, left.1]);
            }
        }
    }
}

/// Every way to lay out up to `marbles` in at most twelve rows of at most `longest`.
fn layouts(marbles: u64, longest: u64) -> Vec<Vec<u64>> {
    let beginning_with =
        |row| layouts(marbles - row, row).into_iter().map(move |rest| [vec![row], rest].concat());
    let all = (1..=longest.min(marbles)).flat_map(beginning_with).chain([vec![]]);
    all.filter(|rows| rows.len() <= 12).collect()
}

#[test]
fn kayles_agrees_with_brute_force() {
    // The longer rows reach each exception to the rule for when the last marble loses.
    let longer = [&[25, 1][..], &[25, 4], &[25, 9, 1], &[20, 4], &[17, 9], &[17, 12, 1], &[12, 12]];
    for &last in ENDINGS {
        let mut brute_force = Exhaustive::new(last);
        let all = layouts(17, 17).into_iter().chain(longer.map(<[u64]>::to_vec));
        for rows in all.map(|rows| if rows.is_empty() { vec![0] } else { rows }) {
            let (game, same) = (Kayles::new(&position(&rows), last), Rows(rows));
            assert_eq!(game.outcome(), brute_force.outcome(&same), "{game:?}");
            assert_eq!(
                game.best_moves().collect::<Vec<_>>(),
                brute_force.best_moves(&same),
                "{game:?}"
            );
            let left = |chosen| (chosen, Rows(game.play(chosen).unwrap().rows().to_vec()));
            assert_eq!(game.moves().map(left).collect::<Vec<_>>(), same.moves());
        }
    }
}

#[test]
fn each_value_of_kayles_is_the_least_that_no_move_reaches() {
    for row in 0..400 {
        let sum = |rows: &Rows| rows.0.iter().fold(0, |sum, &row| sum ^ Kayles::value(row));
        let reached: Vec<u64> = Rows(vec![row]).moves().iter().map(|it| sum(&it.1)).collect();
        assert_eq!((0..99).find(|value| !reached.contains(value)), Some(Kayles::value(row)));
    }
}

#[test]
fn the_golden_ratio_is_exact_where_floating_point_is_not() {
    // A Fibonacci number times the ratio falls just short of the next, or just past it, in turn.
    let pair = |difference| Wythoff::lost_pair(difference, Last::Wins);
    assert_eq!(pair(102_334_155), Some([165_580_140, 267_914_295]));
    assert_eq!(pair(165_580_141), Some([267_914_296, 433_494_437]));
    assert_eq!(pair(308_061_521_170_129), Some([498_454_011_879_264, 806_515_533_049_393]));
    assert_eq!(pair(u64::MAX), None);
}

#[test]
fn what_a_game_does_not_allow_is_refused() {
    let [one, two, three] = [&[5][..], &[5, 3], &[5, 3, 1]].map(position);
    assert_eq!(Fibonacci::new(&two, None, Last::Wins), Err(Unplayable::NeedsOnePile));
    for piles in [&one, &three] {
        assert_eq!(Wythoff::new(piles, Last::Wins), Err(Unplayable::NeedsTwoPiles));
    }
    let (wythoff, kayles) =
        (Wythoff::new(&two, Last::Wins).unwrap(), Kayles::new(&two, Last::Wins));
    let (no_such_pile, too_many) =
        (IllegalMove::NoSuchPile { piles: 2 }, IllegalMove::NotAllowed { left: 3 });
    assert_eq!(wythoff.play(WythoffMove::One(Move { pile: 2, count: 1 })), Err(no_such_pile));
    assert_eq!(wythoff.play(WythoffMove::One(Move { pile: 1, count: 0 })), Err(too_many));
    assert_eq!(wythoff.play(WythoffMove::Both(4)), Err(too_many));
    assert_eq!(kayles.play(KaylesMove { pile: 2, count: 1, at: 0 }), Err(no_such_pile));
    for (count, at) in [(0, 0), (3, 0), (1, 3), (2, 2), (1, u64::MAX), (u64::MAX, 1)] {
        assert_eq!(kayles.play(KaylesMove { pile: 1, count, at }), Err(too_many));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_huge_fibonacci_game_is_won_by_its_best_moves(
        pile in 2..=MAX_PILE,
        limit in proptest::option::of(1..100_u64),
        last in select(ENDINGS),
    ) {
        let game = Fibonacci::new(&position(&[pile]), limit, last)?;
        let best = game.best_moves();
        prop_assert_eq!(best.is_empty(), game.outcome() == Outcome::Loss);
        for count in (1..=game.largest_take().min(100)).chain(best.iter().copied()) {
            prop_assert_eq!(game.play(count)?.outcome() == Outcome::Loss, best.contains(&count));
        }
    }

    #[test]
    fn a_huge_wythoff_game_leads_to_a_pair_with_no_way_out(
        piles in [0..=MAX_PILE, 0..=MAX_PILE],
        last in select(ENDINGS),
    ) {
        let game = Wythoff::new(&position(&piles), last)?;
        prop_assert_eq!(game.best_moves().is_empty(), game.outcome() == Outcome::Loss);
        for best in game.best_moves() {
            let next = game.play(best)?;
            let [a, b] = next.piles();
            prop_assert_eq!(Wythoff::lost_pair(a.abs_diff(b), last), Some([a.min(b), a.max(b)]));
            prop_assert_eq!((next.outcome(), next.best_moves()), (Outcome::Loss, vec![]));
        }
    }

    #[test]
    fn skipping_the_middle_of_a_long_row_misses_no_best_move(
        rows in vec(prop_oneof![0..30_u64, 130..200_u64, 0..400_u64], 1..=3),
        last in select(ENDINGS),
    ) {
        let game = Kayles::new(&position(&rows), last);
        let wins = |&chosen: &KaylesMove| game.play(chosen).unwrap().outcome() == Outcome::Loss;
        prop_assert!(game.best_moves().eq(game.moves().filter(wins)));
    }

    #[test]
    fn huge_rows_of_kayles_have_a_best_move_exactly_when_they_are_won(
        rows in vec(1000..=MAX_PILE, 1..=12),
        last in select(ENDINGS),
    ) {
        let game = Kayles::new(&position(&rows), last);
        let best: Vec<KaylesMove> = game.best_moves().take(20).collect();
        prop_assert_eq!(best.is_empty(), game.outcome() == Outcome::Loss);
        for chosen in best {
            prop_assert_eq!(game.play(chosen)?.outcome(), Outcome::Loss);
        }
    }
}
