//! How matches are dealt, and that skill decides them.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{HOUSE, Sitting, built_in_setups, house_setup, person};
use crate::domain::{Game, Mode, Player, Purpose, Recipe, Score, Seat, Setup, State};
use crate::id::GameId;
use crate::nim::{Outcome, Sizes};

fn first_game(setup: &Setup, rng: &mut StdRng) -> Game {
    let players = ["alice", "bob"].map(|name| Player::Person(person(name)));
    Sitting::new(Purpose::Match, setup.clone(), players, rng).game
}

fn second_game(first: &Game) -> Game {
    first.second_of_the_match(GameId(2), first.played_at()).unwrap()
}

#[test]
fn each_player_starts_a_game_that_they_can_win_if_the_rules_have_one() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (name, setup) in built_in_setups() {
        for _ in 0..200 {
            let first = first_game(&setup, rng);
            let second = second_game(&first);
            assert_eq!([first.first(), second.first()], [Seat::Away, Seat::Home]);
            let deals = [first.start(), second.start()];
            assert_eq!(first.rules(), second.rules(), "{name}");
            if setup.recipe.sizes().and_then(Sizes::exact).is_some() {
                assert_eq!(deals[0], deals[1]);
                continue;
            }
            assert_ne!(deals[0], deals[1], "{name}");
            assert_eq!(deals.map(State::outcome), [Outcome::Win; 2], "{name}");
            let [one, other] = deals.map(|deal| deal.position().total());
            assert!(7 * one.abs_diff(other) < one.max(other), "{name}: {one} and {other}");
        }
    }
}

#[test]
fn a_lone_winning_deal_is_played_twice() {
    let recipe = Recipe::Fixed { rules: HOUSE.into(), sizes: "30-31".parse().unwrap() };
    let setup = Setup { recipe, ..house_setup() };
    let first = first_game(&setup, &mut StdRng::seed_from_u64(2));
    assert_eq!([first.start().notation(), second_game(&first).start().notation()], ["30", "30"]);
}

/// How a player moves, and their mean seconds for a move. Each takes from half to one and a half of that.
type Manner = (Mode, f64);

/// Of 1,000 matches, in which the two take turns to be the challenger.
fn wins(setup: &Setup, ours: Manner, theirs: Manner) -> usize {
    let rng = &mut StdRng::seed_from_u64(3);
    let is_won = |number: &u64| {
        let (seat, mut game) = (Seat::Home.after(*number), first_game(setup, rng));
        while game.match_ending().is_none() {
            if game.is_half_time() {
                game = second_game(&game);
            }
            let (mode, seconds) = if game.turn() == seat { ours } else { theirs };
            game.play(mode.choose(game.state(), rng).unwrap()).unwrap();
            game.note_thinking(Duration::from_secs_f64(seconds * rng.random_range(0.5..1.5)));
        }
        game.score(seat) == Some(Score::Win)
    };
    (0..1000).filter(is_won).count()
}

/// `docs/performance.md` has the figures that this prints.
#[test]
fn matches_are_decided_by_skill() {
    for (name, setup) in built_in_setups() {
        let quicker = wins(&setup, (Mode::Smart, 5.0), (Mode::Smart, 10.0));
        let surer = wins(&setup, (Mode::Smart, 10.0), (Mode::Stupid, 1.0));
        let equal = wins(&setup, (Mode::Smart, 5.0), (Mode::Smart, 5.0));
        println!("| {name} | {quicker} | {surer} | {equal} |");
        assert!(quicker >= 950 && surer >= 950, "{name}: {quicker} and {surer}");
        assert!((440..=560).contains(&equal), "{name}: {equal}");
    }
}
