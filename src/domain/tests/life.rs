//! A game refuses whatever would leave it invalid.

use std::time::Duration;

use proptest::{prop_assert_eq, proptest};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Sitting, altered, any_setup, house_setup, seeded};
use crate::domain::{Ending, Game, GameData, Mode, PlayError, Player, Purpose, Robo, Seat, Status};
use crate::host::tests::{LOUNGE, person};
use crate::name::Name;
use crate::time::Time;

const NOW: Time = Time::from_millis(0);

fn ranked_game() -> Game {
    Sitting::against(Robo::Hidden(Mode::Smart), house_setup(), &mut StdRng::seed_from_u64(0)).game
}

#[test]
fn ranked_rules_are_ranked_only_for_a_purpose_that_can_be() {
    for (purpose, is_ranked) in [
        (Purpose::RankedSolo, true),
        (Purpose::Duel, true),
        (Purpose::PracticeSolo, false),
        (Purpose::Crowd, false),
        (Purpose::Coached, false),
    ] {
        let players = ["alice", "bob"].map(|name| Player::Person(person(name)));
        let sitting = Sitting::new(purpose, house_setup(), players, &mut StdRng::seed_from_u64(0));
        assert_eq!(sitting.game.is_ranked(), is_ranked, "{purpose:?}");
    }
}

#[test]
fn a_game_that_is_over_stays_as_it_ended() {
    let mut game = ranked_game();
    game.resign(Seat::Home, NOW).unwrap();
    let (ended, rng) = (game.clone(), &mut StdRng::seed_from_u64(0));
    let take = game.state().random_move(rng).unwrap();
    assert!(matches!(game.play(take), Err(PlayError::Invalid(_))));
    assert!(game.resign(Seat::Away, NOW).is_err() && game.void(NOW).is_err());
    assert!(game.time_out(NOW).is_err() && game.resume(LOUNGE, person("alice"), true).is_err());
    game.start_turn(NOW, Some(Duration::from_secs(9)));
    assert_eq!(game, ended);
}

#[test]
fn a_ranked_game_can_be_neither_paused_nor_undone() {
    let mut game = ranked_game();
    let played = game.play(
        game.state()
            .best_move()
            .unwrap_or_else(|| game.state().random_move(&mut StdRng::seed_from_u64(0)).unwrap()),
    );
    assert!(game.pause().is_err() && game.undo(&[played.unwrap()]).is_err());
    assert_eq!((game.status(), game.move_count()), (Status::Live, 1));
}

#[test]
fn a_stored_game_that_was_won_with_moves_left_is_refused() {
    let status = Status::Over(Ending::Won(Seat::Home));
    assert!(Game::restore(GameData { status, ..ranked_game().data().clone() }).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undoing_passes_back_through_the_same_games(setup in any_setup(), seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let players = [Player::Person(person("alice")), Player::Guest(Name::new("Gran"))];
        let (mut sitting, mut earlier) = (Sitting::new(Purpose::Coached, setup, players, rng), Vec::new());
        while sitting.game.is_live() {
            earlier.push(sitting.game.clone());
            sitting.step(Mode::Sloppy, rng);
        }
        let Sitting { mut game, mut moves } = sitting;
        while let Some(expected) = earlier.pop() {
            let step = game.step() + 1;
            prop_assert_eq!(game.undo(&moves).ok(), moves.pop());
            prop_assert_eq!(&game, &altered(&expected, |data| data.step = step));
        }
    }
}
