//! The `nim` module from outside: the solver against brute force, the rules, and the notation.

use std::str::FromStr;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use robonim::nim::{
    IllegalMove, Last, MAX_PILE, MAX_PILES, Move, Outcome, ParseError, Position, Rules, Sizes,
    Solver, Stuck, Takes, Unplayable,
};

use crate::brute_force::BruteForce;

const SEARCHED_SETS: &[&str] = &["2,4,7,11", "2,4,6,9,13,15", "2,4,7,8,11,17", "2,4,7,16,17,20"];

fn rules(takes: &str, last: Last, stuck: Stuck) -> Rules {
    Rules::new(takes.parse().expect("valid takes"), last, stuck)
}

pub fn position(piles: &[u64]) -> Position {
    Position::new(piles).expect("valid piles")
}

fn sizes(text: &str) -> Sizes {
    text.parse().expect("valid sizes")
}

fn solve(rules: Rules, piles: &[u64]) -> (Outcome, Vec<Move>) {
    let position = position(piles);
    let solver = Solver::new(rules, &position).expect("a solvable position");
    (solver.outcome(&position), solver.best_moves(&position))
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(21);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let set =
        |members, most| btree_set(members, 1..=most).prop_map(|set| format!("exactly {set:?}"));
    let takes = prop_oneof![
        select(&["half", "any", "powers"][..]).prop_map(String::from),
        prop_oneof![1..9_u64, 1..=MAX_PILE].prop_map(|cap| format!("1-{cap}")),
        set(1..=25_u64, 12),
        set(2..=8_u64, 4),
    ];
    let last = select(&[Last::Loses, Last::Wins][..]);
    let stuck = select(&[Stuck::LastMove, Stuck::Draw][..]);
    prop_oneof![
        7 => (takes, last, stuck).prop_map(|(takes, last, stuck)| rules(&takes, last, stuck)),
        1 => select(SEARCHED_SETS).prop_map(|set| rules(set, Last::Loses, Stuck::Draw)),
    ]
}

/// Those whose piles stop at 10,000.
fn tabulated_rules() -> impl Strategy<Value = Rules> {
    let set = (btree_set(1..=100_u64, 0..6), 26..=100_u64)
        .prop_map(|(set, large)| format!("exactly {large} {set:?}"));
    let takes = prop_oneof![select(&["squares", "primes"][..]).prop_map(String::from), set];
    (takes, select(&[Last::Loses, Last::Wins][..]))
        .prop_map(|(takes, last)| rules(&takes, last, Stuck::LastMove))
}

fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![0..1200_u64, 0..=MAX_PILE]
}

fn small_piles() -> impl Strategy<Value = Vec<u64>> {
    prop_oneof![vec(0..150_u64, 1), vec(0..36_u64, 2), vec(0..14_u64, 3), vec(0..3_u64, 4..=12)]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_whole_game_agrees_with_brute_force(
        rules in prop_oneof![6 => any_rules(), 1 => tabulated_rules()],
        piles in small_piles(),
        choice in 0..1000_usize,
    ) {
        let mut now = position(&piles);
        let solver = Solver::new(rules, &now)?;
        let mut brute_force = BruteForce::new(rules);
        loop {
            let moves = brute_force.moves(now.piles());
            let outcome = brute_force.outcome(now.piles());
            let best = brute_force.best_moves(now.piles());
            prop_assert_eq!(&rules.moves(&now).collect::<Vec<_>>(), &moves);
            prop_assert_eq!(rules.move_count(&now), moves.len() as u64);
            prop_assert_eq!(rules.ending(&now), moves.is_empty().then_some(outcome));
            prop_assert_eq!(solver.outcome(&now), outcome, "at {}", now);
            prop_assert_eq!(solver.best_move(&now), best.first().copied());
            prop_assert_eq!(solver.best_moves(&now), best, "at {}", now);
            if moves.is_empty() {
                break;
            }
            now = rules.play(&now, moves[choice % moves.len()])?;
        }
    }

    #[test]
    fn only_the_listed_moves_can_be_played(
        rules in prop_oneof![any_rules(), tabulated_rules()],
        size in 0..120_u64,
    ) {
        let legal = BruteForce::new(rules).moves(&[size]);
        for count in (0..=size + 1).chain([u64::MAX]) {
            let chosen = Move { pile: 0, count };
            let expected = if legal.contains(&chosen) {
                Ok(position(&[size - count]))
            } else {
                Err(IllegalMove::NotAllowed { left: size })
            };
            prop_assert_eq!(rules.play(&position(&[size]), chosen), expected);
        }
        let elsewhere = rules.play(&position(&[size]), Move { pile: 1, count: 1 });
        prop_assert_eq!(elsewhere, Err(IllegalMove::NoSuchPile { piles: 1 }));
    }

    #[test]
    fn huge_positions_agree_with_the_moves_from_them(
        rules in any_rules().prop_filter("no search", |rules| !rules.needs_search()),
        piles in vec(MAX_PILE / 1000..=MAX_PILE, 1..=MAX_PILES),
    ) {
        let start = position(&piles);
        let solver = Solver::new(rules, &start)?;
        let (outcome, best) = (solver.outcome(&start), solver.best_moves(&start));
        prop_assert_eq!(best.is_empty(), outcome == Outcome::Loss);
        for tried in rules.moves(&start).take(50).chain(best.iter().copied()) {
            let result = solver.outcome(&rules.play(&start, tried)?).flipped();
            if best.contains(&tried) {
                prop_assert_eq!(result, outcome);
            } else if result != Outcome::Loss {
                prop_assert_eq!((outcome, result), (Outcome::Win, Outcome::Draw));
            }
        }
    }

    #[test]
    fn rules_round_trip(rules in prop_oneof![any_rules(), tabulated_rules()]) {
        prop_assert_eq!(rules.takes.to_string().parse(), Ok(rules.takes));
        prop_assert_eq!(rules.last.to_string().parse(), Ok(rules.last));
        prop_assert_eq!(rules.stuck.to_string().parse(), Ok(rules.stuck));
    }

    #[test]
    fn sizes_and_positions_round_trip(ends in vec([any_size(), any_size()], 1..=MAX_PILES)) {
        let ranges: Vec<_> = ends.iter().map(|&[a, b]| a.min(b)..=a.max(b)).collect();
        let read = sizes(&format!("{ranges:?}"));
        prop_assert_eq!(read.ranges(), ranges);
        prop_assert_eq!(&sizes(&read.to_string()), &read);
        prop_assert_eq!(read.smallest().to_string().parse(), Ok(read.smallest()));
        prop_assert_eq!(Sizes::from(&read.largest()).exact(), Some(read.largest()));
    }

    #[test]
    fn any_text_is_read_or_refused_in_a_short_plain_line(
        text in prop_oneof![
            ".{0,60}",
            "([0-9０-９]{1,4}|[0-9]{14,22}|[-–,.;· ({'`\n\u{200b}]|\\.\\.|to|or|up to|exactly){0,14}",
        ],
    ) {
        let errors = [
            text.parse::<Takes>().err(),
            text.parse::<Sizes>().err(),
            text.parse::<Position>().err(),
            text.parse::<Last>().err(),
            text.parse::<Stuck>().err(),
        ];
        for message in errors.iter().flatten().map(ToString::to_string) {
            prop_assert!(message.ends_with('.') && message.chars().count() < 250, "{message}");
            prop_assert!(!message.contains(|c: char| c.is_control() || c == '`'), "{message}");
        }
    }
}

#[test]
fn one_pile_of_the_house_game_is_lost_just_below_a_power_of_two() {
    let house = rules("half", Last::Loses, Stuck::LastMove);
    let lost = (1..100).filter(|&pile| solve(house, &[pile]).0 == Outcome::Loss);
    assert_eq!(lost.collect::<Vec<_>>(), [1, 3, 7, 15, 31, 63]);
    let count = MAX_PILE - ((1 << 49) - 1);
    assert_eq!(solve(house, &[MAX_PILE]).1, [Move { pile: 0, count }]);
}

#[test]
fn a_best_move_may_raise_a_piles_value() {
    let (_, best) = solve(rules("1-3", Last::Wins, Stuck::LastMove), &[4, 1]);
    assert!(best.contains(&Move { pile: 0, count: 3 }));
    let (_, best) = solve(rules("half", Last::Loses, Stuck::LastMove), &[5]);
    assert_eq!(best, [Move { pile: 0, count: 2 }]);
}

#[test]
fn positions_that_rules_of_thumb_get_wrong() {
    use {Last::*, Outcome::*};
    for (takes, last, stuck, piles, expected) in [
        ("1,3,4", Wins, Stuck::LastMove, &[4, 6][..], Loss),
        ("1,3,4", Wins, Stuck::LastMove, &[1, 5, 6], Loss),
        ("half", Loses, Stuck::LastMove, &[3, 7], Win),
        ("half", Loses, Stuck::LastMove, &[2, 2], Win),
        ("2,3", Wins, Stuck::Draw, &[3, 3], Draw),
        ("2,4,6,9,13,15", Loses, Stuck::Draw, &[19, 4, 4], Loss),
        ("2,4,6,9,13,15", Loses, Stuck::Draw, &[19, 2], Draw),
    ] {
        assert_eq!(solve(rules(takes, last, stuck), piles).0, expected, "{takes} at {piles:?}");
    }
}

#[test]
fn values_may_start_repeating_late() {
    let solver = |set| Solver::new(rules(set, Last::Wins, Stuck::LastMove), &position(&[1]));
    let short = solver("2,4,7").unwrap();
    let values: Vec<_> = (0..14).map(|pile| short.value(pile)).collect();
    assert_eq!(values, [0, 0, 1, 1, 2, 2, 0, 3, 1, 0, 2, 1, 0, 2]);
    assert_eq!(solver("1,4,5,6,10,11,13,14,15,19,20,21,22,24,25").unwrap().value(MAX_PILE), 4);
}

#[test]
fn each_tabulated_value_is_the_least_that_no_move_reaches() {
    for (takes, first, largest) in [
        ("squares", [0, 1, 0, 1, 2, 0, 1, 0, 1, 2], 33),
        ("primes", [0, 0, 1, 1, 2, 2, 3, 3, 4, 0], 11),
        ("2-100", [0, 0, 1, 1, 2, 2, 3, 3, 4, 4], 50),
    ] {
        let rules = rules(takes, Last::Wins, Stuck::LastMove);
        let solver = Solver::new(rules, &position(&[10_000])).unwrap();
        let values: Vec<u64> = (0..=10_000).map(|pile| solver.value(pile)).collect();
        assert_eq!((&values[..10], values.iter().max()), (&first[..], Some(&largest)));
        for pile in [777, 4_096, 10_000] {
            let moves = BruteForce::new(rules).moves(&[pile]);
            let is_reached = |&it: &u64| moves.iter().any(|m| solver.value(pile - m.count) == it);
            assert_eq!((0..99).find(|value| !is_reached(value)), Some(solver.value(pile)));
        }
    }
}

#[test]
fn takes_with_no_known_pattern_have_smaller_piles_and_no_draws() {
    let check = |takes, stuck, text| rules(takes, Last::Loses, stuck).check(&sizes(text));
    for takes in ["squares", "primes", "1,26", "2,100"] {
        assert_eq!(check(takes, Stuck::LastMove, "5 9-10000"), Ok(()));
        assert_eq!(check(takes, Stuck::LastMove, "5 9-10001"), Err(Unplayable::PileTooLarge));
    }
    for (takes, expected) in [
        ("primes", Err(Unplayable::UnsolvedDraws)),
        ("2,26", Err(Unplayable::UnsolvedDraws)),
        ("2,25", Ok(())),
        ("1,26", Ok(())),
        ("squares", Ok(())),
    ] {
        assert_eq!(check(takes, Stuck::Draw, "30"), expected, "{takes}");
    }
}

#[test]
fn the_twist_depends_on_values_not_sizes() {
    let solver = Solver::new(rules("half", Last::Loses, Stuck::LastMove), &position(&[1])).unwrap();
    let read = |piles| {
        let balance = solver.balance(&position(piles));
        (balance.nim_sum, balance.twisted, balance.is_balanced())
    };
    assert_eq!(read(&[63]), (1, true, true));
    assert_eq!(read(&[3, 7]), (0, true, false));
    assert_eq!(read(&[4, 9]), (0, false, true));
}

#[test]
fn a_search_is_refused_just_past_its_limit() {
    for set in SEARCHED_SETS {
        let searched = rules(set, Last::Loses, Stuck::Draw);
        assert_eq!(searched.check(&sizes("9-99 99 99")), Ok(()));
        assert_eq!(searched.check(&sizes("9-100 99 99")), Err(Unplayable::TooLarge));
        let huge = position(&[MAX_PILE; MAX_PILES]);
        assert_eq!(Solver::new(searched, &huge).err(), Some(Unplayable::TooLarge));
        assert!(!Rules::new(searched.takes, Last::Wins, searched.stuck).needs_search());
        assert!(!Rules::new(searched.takes, searched.last, Stuck::LastMove).needs_search());
    }
    assert!(Unplayable::TooLarge.to_string().contains("1000000"));
}

#[test]
fn a_solver_searches_again_for_a_position_from_another_game() {
    let searched = rules("2,4,6,9,13,15", Last::Loses, Stuck::Draw);
    let solver = Solver::new(searched, &position(&[4, 4])).unwrap();
    assert_eq!(solver.outcome(&position(&[19, 4, 4])), Outcome::Loss);
    assert_eq!(solver.outcome(&position(&[19, 2])), Outcome::Draw);
}

#[test]
fn the_smallest_deal_needs_a_move() {
    let rules = rules("3,5", Last::Wins, Stuck::LastMove);
    assert_eq!(rules.check(&sizes("2-9 0")), Err(Unplayable::NoMove));
    assert_eq!(rules.check(&sizes("3-9 0")), Ok(()));
}

#[test]
fn a_position_has_limits() {
    assert_eq!(position(&[MAX_PILE; MAX_PILES]).total(), 12 * MAX_PILE);
    for piles in [&[][..], &[1; MAX_PILES + 1], &[MAX_PILE + 1]] {
        assert!(Position::new(piles).is_err(), "{piles:?}");
    }
    assert_refused::<Position>(&[("3 5-9", "“5-9” is a range")]);
}

#[test]
fn one_bound_pushes_the_other_only_if_it_must() {
    let bounded = |min, max| sizes("10-99 5").bounded(min, max).ok().map(|new| new.to_string());
    assert_eq!(bounded(None, None).unwrap(), "10-99 5");
    assert_eq!(bounded(Some(20), None).unwrap(), "20-99 20");
    assert_eq!(bounded(None, Some(7)).unwrap(), "7 5-7");
    assert_eq!(bounded(Some(1), Some(3)).unwrap(), "1-3 1-3");
    assert_eq!(bounded(Some(4), Some(3)), None);
    assert_eq!(bounded(None, Some(MAX_PILE + 1)), None);
}

/// Asserts that each of some spellings is read as the canonical form beside them.
fn assert_read<T: FromStr<Err = ParseError> + ToString>(table: &[(&str, &[&str])]) {
    for &(canonical, spellings) in table {
        for text in spellings.iter().chain([&canonical]) {
            let read = text.parse::<T>().map(|value| value.to_string());
            assert_eq!(read.as_deref(), Ok(canonical), "{text:?}");
        }
    }
}

/// Asserts that each text is refused with the words beside it.
fn assert_refused<T: FromStr<Err = ParseError>>(table: &[(&str, &str)]) {
    for (text, words) in table {
        let message = text.parse::<T>().err().map(|error| error.to_string());
        assert!(message.as_ref().is_some_and(|m| m.contains(words)), "{text:?} gave {message:?}");
    }
}

#[test]
fn takes_are_read_as_people_type_them() {
    assert_read::<Takes>(&[
        ("half", &["HALF", " Half ", "ｈａｌｆ", "up to half", "[half]"]),
        ("any", &["Any", "any number"]),
        ("1-3", &["1–3", "1 - 3", "1..3", "1..=3", "1 TO 3", "1to3", "１～３", "from 1 to 3"]),
        ("1-3", &["up to 3", "at most 3", "<=3", "3,2,1", "1-2 2-3", "'1-3'"]),
        ("1-30", &["1-29,30"]),
        ("8,15,36", &["{36, 15, 8}"]),
        ("1,26,100", &["1, 26 or 100"]),
        ("2,100", &["100,2", "exactly 2, 100"]),
        ("squares", &["Square numbers"]),
        ("primes", &["PRIME"]),
        ("powers", &["powers of 2", "powers of two"]),
        ("1-1000000000000000", &[]),
        ("1,3,4", &["{1,3,4}", "1, 3 or 4", "4 3 1 1", "1;3;4", "1 · 3 · 4", "（１，３、４）"]),
        ("1,2,3,5", &["1-3,5"]),
        ("2-5", &["2,3,4,5"]),
        ("2,3", &["2-3", "exactly 2 or 3"]),
        ("exactly 25", &["Exactly\u{a0}25", "only 25", "25-25", "25,25"]),
        ("exactly 1", &["1", "1-1", "up to 1"]),
    ]);
}

#[test]
fn bad_takes_are_refused_with_the_reason() {
    assert_refused::<Takes>(&[
        ("", "Nothing was given"),
        ("3", "Write “1-3” or “exactly 3”"),
        ("30", "up to 30 or exactly 30"),
        ("0", "“0” would let a move take nothing"),
        ("0-3", "“0-3” would let a move take nothing"),
        ("up to 0", "take nothing"),
        ("up to 3,4", "more than one cap"),
        ("1,-3", "“-3” is negative"),
        ("1,2.5", "“2.5” is not a whole number"),
        ("3-1", "“1-3”"),
        ("1,26,101", "“101” is too large for a set"),
        ("2-1000000000000000", "too large for a set"),
        ("1-1000000000000001", "“1000000000000001” is too large"),
        ("1-1,000", "“1000”"),
        ("1-5,100", "“5100” for one, or “5, 100” for two"),
        ("up to 5,100", "“5100”"),
        ("1,101", "“101” is too large for a set"),
        ("exactly", "no number"),
        ("Halve", "“Halve” is not understood"),
    ]);
}

#[test]
fn sizes_are_read_as_people_type_them() {
    assert_read::<Sizes>(&[
        ("3 5 7", &["3,5,7", "[3, 5, 7]", "3;5;7;", "3 · 5 · 7", "3, 5 and 7.", "03 05 07"]),
        ("3 5 7", &["３　５　７", "3\u{a0}5\t7\r\n", "\u{feff}3 5 7", "(3)(5)(7)"]),
        ("3 5-9", &["3, 5 - 9", "3-3 5..9", "3 5 to 9", "3 5—9", "3 5…9"]),
        ("10 20", &["10,20", "10\u{a0}20", "10\u{202f}20", "10\u{2009}20"]),
        ("100 200", &["100, 200"]),
        ("5 10 100", &["5,10,100"]),
        ("1-100 100-200", &["1-100,100-200"]),
        ("0 1000000000000000", &[]),
    ]);
}

#[test]
fn bad_sizes_are_refused_with_the_reason() {
    assert_refused::<Sizes>(&[
        ("1,000", "“1,000” could be one pile or 2 piles. Write “1000” for one, or “1, 0” for 2."),
        ("5 1,500", "“1,500” could be one pile"),
        ("1 500 000", "“1500000”"),
        ("1\u{202f}500", "“1500”"),
        ("1\u{a0}500", "could be one pile or 2 piles"),
        ("1\u{2007}500", "“1500”"),
        ("1\u{2009}500", "“1500”"),
        ("１，０００", "“1000”"),
        ("1.000", "could be a fraction or the number “1000”"),
        ("1'500", "“1'500” is not understood"),
        ("3 -5", "could be a range, or a list with a negative number"),
        ("3, -5", "“-5” is negative"),
        ("3 4.5", "“4.5” is not a whole number"),
        ("9-5", "“9-5” runs backwards"),
        ("3-5-7", "“3-5-7” has too many ends"),
        ("5-", "“5-” is not a complete range"),
        ("3 or 5", "“or” is not understood"),
        ("1e3", "“1e3” is not understood"),
        ("[]", "no number"),
        ("1000000000000001", "too large"),
        (&"1 ".repeat(13), "is 13 piles, and the most is 12"),
        (&"9".repeat(1_000_000), "9…” is too long"),
    ]);
}

#[test]
fn endings_are_read_as_people_type_them() {
    assert_read::<Last>(&[("loses", &["Lose", "last loses", "MISÈRE"]), ("wins", &[" WIN "])]);
    assert_read::<Stuck>(&[("last-move", &["Last move", "last_move"]), ("draw", &["Drawn"])]);
    assert_refused::<Last>(&[("draw", "Write “loses” or “wins”")]);
    assert_refused::<Stuck>(&[("wins", "Write “last-move” or “draw”")]);
}
