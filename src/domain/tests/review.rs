//! Reviews, against brute force.

use proptest::{prop_assert, prop_assert_eq, proptest};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::brute_force::BruteForce;
use super::{Sitting, any_setup, rules_of, seeded, setup_at};
use crate::domain::{First, Mode, Move, Review, Robo, Seat, State};
use crate::nim;
use crate::time::Time;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_safe_sizes_agree_with_brute_force(setup in any_setup(), size in 0..300_u64) {
        let mut brute_force = BruteForce::new(rules_of(&setup));
        let mut lost: Vec<u64> = (0..=size).filter(|&it| brute_force.outcome(&[it]) == nim::Outcome::Loss).collect();
        lost.reverse();
        let State::Subtraction(pile) = setup.recipe.rules().unwrap().start(nim::Position::new(&[size]).unwrap()).unwrap() else { unreachable!() };
        if brute_force.outcome(&[size]) != nim::Outcome::Draw {
            prop_assert_eq!(pile.safe_sizes().collect::<Vec<_>>(), lost);
        }
    }

    #[test]
    fn each_verdict_agrees_with_brute_force(setup in any_setup(), seed: u64) {
        let (rules, rng) = (rules_of(&setup), &mut StdRng::seed_from_u64(seed));
        let sitting = Sitting::against(Robo::Chosen(Mode::Sloppy), setup, rng).finished(Mode::Stupid, rng);
        let review = Review::new(&sitting.game, &sitting.moves).unwrap();
        let (mut brute_force, mut position) = (BruteForce::new(rules), sitting.game.start().position().clone());
        let mut last_mistake = None;
        prop_assert_eq!(review.moves.len(), sitting.moves.len());
        for reviewed in &review.moves {
            let Move::Pile(take) = reviewed.played.take else { unreachable!() };
            let best = brute_force.best_moves(position.piles());
            let is_mistake = !best.is_empty() && !best.contains(&take);
            prop_assert_eq!(reviewed.is_mistake(), is_mistake);
            prop_assert_eq!(reviewed.before, brute_force.outcome(position.piles()));
            position = rules.play(&position, take).unwrap();
            prop_assert_eq!(reviewed.after, brute_force.outcome(position.piles()).flipped());
            if is_mistake {
                last_mistake = Some((reviewed.played, best));
            }
        }
        prop_assert_eq!(review.holders().last(), Some(sitting.winner()));
        prop_assert_eq!(review.tallies, sitting.game.data().tallies);
        prop_assert_eq!(review.turning_point.is_some(), last_mistake.is_some());
        if let Some((point, (played, best))) = review.turning_point.zip(last_mistake) {
            prop_assert_eq!(point.played, Some(played));
            prop_assert!(best.iter().any(|&take| point.advice.best == Some(take.into())));
        }
    }
}

#[test]
fn giving_up_a_won_position_is_where_the_game_turned() {
    let setup = setup_at(&[20], First::Me);
    let Sitting { mut game, .. } =
        Sitting::against(Robo::Chosen(Mode::Smart), setup, &mut StdRng::seed_from_u64(0));
    game.resign(Seat::Home, Time::from_millis(0)).unwrap();
    let point = Review::new(&game, &[]).unwrap().turning_point.unwrap();
    assert_eq!((point.seat, point.played), (Seat::Home, None));
    assert_eq!(point.advice.best, Some(nim::Move { pile: 0, count: 5 }.into()));
}
