//! Whole games of Fibonacci Nim, Wythoff's game and Kayles, and every built-in rule set's deals.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, prop_oneof};
use proptest::sample::select;
use proptest::{prop_assert, prop_assert_eq, proptest};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::exhaustive::{Exhaustive, Limited, Pair, Rows};
use super::{HOUSE, Sitting, built_in_setups, legal_moves, seeded};
use crate::domain::{
    First, Game, Mode, Move, Played, Player, Purpose, Recipe, Review, Robo, Seat, Setup, State,
    Variant, YIELDING_RULES,
};
use crate::host::tests::person;
use crate::name::Name;
use crate::nim::{Last, Outcome, Position, Taking};

fn state(takes: Taking, last: Last, piles: &[u64]) -> State {
    Variant { takes, last, ..HOUSE.into() }.start(Position::new(piles).unwrap()).unwrap()
}

fn any_start() -> impl Strategy<Value = State> {
    let game = prop_oneof![
        (proptest::option::of(1..9_u64).prop_map(Taking::Fibonacci), vec(2..40_u64, 1)),
        (Just(Taking::Wythoff), vec(1..14_u64, 2)),
        (Just(Taking::Kayles), vec(1..7_u64, 1..=3)),
    ];
    (game, select(&[Last::Wins, Last::Loses]))
        .prop_map(|((takes, piles), last)| state(takes, last, &piles))
}

/// By brute force, for whoever is to move at the deal and after each move.
fn outcomes(game: &Game, moves: &[Played]) -> Vec<Outcome> {
    let Variant { takes, last, .. } = Variant::of(game.start());
    let mut states = vec![game.start().clone()];
    for played in moves {
        states.push(states.last().unwrap().after(played.take).unwrap());
    }
    let (mut limited, mut pairs, mut rows) =
        (Exhaustive::new(last), Exhaustive::new(last), Exhaustive::new(last));
    let outcome = |(number, state): (usize, &State)| match (takes, state.position().piles()) {
        (Taking::Fibonacci(first), &[pile]) => {
            let limit = number.checked_sub(1).map(|last| 2 * moves[last].take.count());
            limited.outcome(&Limited(pile, limit.or(first).unwrap_or_else(|| pile - 1)))
        }
        (Taking::Wythoff, &[one, other]) => pairs.outcome(&Pair(one, other)),
        (_, piles) => rows.outcome(&Rows(piles.to_vec())),
    };
    states.iter().enumerate().map(outcome).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn smart_robo_never_loses_a_won_position(start in any_start(), seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let sitting = Sitting::against(Robo::Chosen(Mode::Smart), Setup::at(&start, First::Coin), rng);
        let sitting = sitting.finished(Mode::Sloppy, rng);
        let outcomes = (0..).zip(outcomes(&sitting.game, &sitting.moves));
        let mut holders = outcomes.map(|(moves, outcome)| sitting.game.first().after(moves).holder(outcome));
        let robo_held_the_win = holders.any(|holder| holder == Some(Seat::Away));
        prop_assert_eq!(sitting.winner(), Some(if robo_held_the_win { Seat::Away } else { Seat::Home }));
    }

    #[test]
    fn a_review_agrees_with_brute_force_and_can_be_retried(start in any_start(), seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let sitting = Sitting::against(Robo::Chosen(Mode::Sloppy), Setup::at(&start, First::Coin), rng);
        let Sitting { game, moves } = sitting.finished(Mode::Stupid, rng);
        let (review, outcomes) = (Review::new(&game, &moves).unwrap(), outcomes(&game, &moves));
        let verdicts: Vec<_> = review.moves.iter().map(|it| [it.before, it.after.flipped()]).collect();
        prop_assert_eq!(verdicts, outcomes.array_windows().copied().collect::<Vec<[_; 2]>>());
        prop_assert_eq!(review.states(&game).last(), Some(game.state()));
        for state in review.states(&game).filter(|state| state.ending().is_none()) {
            let again = Sitting::against(Robo::Chosen(Mode::Smart), Setup::at(state, First::Me), rng);
            prop_assert_eq!(legal_moves(again.game.state()), legal_moves(state));
        }
    }

    #[test]
    fn undo_and_the_database_give_back_each_state(start in any_start(), seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let players = [Player::Person(person("alice")), Player::Guest(Name::new("bob"))];
        let mut sitting = Sitting::new(Purpose::Coached, Setup::at(&start, First::Me), players, rng);
        let mut earlier = Vec::new();
        while sitting.game.is_live() {
            earlier.push(sitting.game.state().clone());
            sitting.step(Mode::Stupid, rng);
        }
        while let Some(state) = earlier.pop() {
            prop_assert_eq!(sitting.game.undo(&sitting.moves).ok(), sitting.moves.pop());
            prop_assert_eq!(sitting.game.state(), &state);
            prop_assert_eq!(Variant::of(&start).read_state(&state.notation()), Some(state));
        }
    }

    #[test]
    fn each_pile_of_kayles_is_one_unbroken_stretch(rows in vec(0..8_u64, 1..=3), seed: u64) {
        let (mut state, rng) = (state(Taking::Kayles, Last::Wins, &rows), &mut StdRng::seed_from_u64(seed));
        while let Some(take) = state.random_move(rng) {
            state = state.after(take).unwrap();
            let State::Kayles(rows) = &state else { unreachable!() };
            for (pile, &size) in state.position().piles().iter().enumerate() {
                let places = (0..).zip(rows.places(0)).filter(|it| it.1 == Some(pile));
                let places: Vec<u64> = places.map(|it| it.0).collect();
                prop_assert_eq!(places.len() as u64, size);
                prop_assert!(places.array_windows().all(|[left, right]| left + 1 == *right));
            }
        }
    }
}

#[test]
fn stupid_robo_makes_each_move_equally_often() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (takes, piles) in [
        (Taking::Fibonacci(Some(4)), &[9][..]),
        (Taking::Wythoff, &[2, 3]),
        (Taking::Kayles, &[1, 4]),
    ] {
        let state = state(takes, Last::Wins, piles);
        let legal = legal_moves(&state);
        let made: Vec<Move> =
            (0..1000 * legal.len()).filter_map(|_| state.random_move(rng)).collect();
        for take in legal {
            let times = made.iter().filter(|&&it| it == take).count();
            assert!((880..1120).contains(&times), "{take:?} {times} times");
        }
    }
}

#[test]
fn a_game_that_can_be_won_at_once_is() {
    for (takes, last, piles, left) in [
        (Taking::Fibonacci(Some(7)), Last::Wins, &[4][..], 0),
        (Taking::Fibonacci(None), Last::Loses, &[11], 1),
        (Taking::Wythoff, Last::Wins, &[2, 2], 0),
    ] {
        let state = state(takes, last, piles);
        assert_eq!(state.after(state.best_move().unwrap()).unwrap().position().total(), left);
    }
}

fn further_setups() -> Vec<(String, Setup)> {
    let mut setups = built_in_setups();
    setups.retain(|(name, _)| YIELDING_RULES.contains(&name.as_str()));
    assert_eq!(setups.len(), YIELDING_RULES.len());
    setups
}

#[test]
fn the_further_rule_sets_are_ranked_and_take_about_ten_moves() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (name, setup) in further_setups() {
        assert_eq!(setup.practice, None, "{name}");
        let play = |_| {
            Sitting::against(Robo::new(None, rng), setup.clone(), rng).finished(Mode::Sloppy, rng)
        };
        let moves: usize = (0..300).map(play).map(|sitting| sitting.moves.len()).sum();
        // A queen crosses the board in few moves, however large it is.
        let fewest = if name.as_str() == "wythoff" { 5 } else { 8 };
        assert!((fewest..15).contains(&(moves / 300)), "{name}: {moves} moves");
    }
}

#[test]
fn no_deal_of_a_further_rule_set_is_over_in_one_move() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (name, setup) in further_setups() {
        for _ in 0..300 {
            let game = Sitting::against(Robo::new(None, rng), setup.clone(), rng).game;
            let ends_it = |&take: &Move| game.start().after(take).unwrap().ending().is_some();
            assert!(!legal_moves(game.start()).iter().any(ends_it), "{name}: {:?}", game.start());
        }
    }
}

#[test]
fn shuffle_draws_many_small_games() {
    let (recipe, rng) =
        (Recipe::Shuffle { last: None, sizes: None }, &mut StdRng::seed_from_u64(1));
    let (mut games, mut pile_counts) = (HashSet::new(), HashSet::new());
    for _ in 0..3000 {
        let (rules, sizes) = recipe.settle(rng).unwrap();
        let Taking::Subtraction(takes) = rules.takes else { panic!("{rules:?}") };
        assert!((10..=100).all(|count| !takes.allows(100, count)), "{takes}");
        games.insert((takes.to_string(), rules.last));
        pile_counts.insert(sizes.ranges().len());
    }
    assert_eq!((games.len(), pile_counts), (202, HashSet::from([1, 2, 3])));
}

#[test]
fn shuffle_draws_only_takes_that_the_piles_given_allow() {
    let recipe = Recipe::Shuffle { last: Some(Last::Wins), sizes: "1".parse().ok() };
    let rng = &mut StdRng::seed_from_u64(1);
    for _ in 0..100 {
        let (rules, sizes) = recipe.settle(rng).unwrap();
        assert_eq!(rules.opening(sizes.largest()).unwrap().outcome(), Outcome::Win);
    }
}
