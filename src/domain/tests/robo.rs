//! How ROBO plays in each mode, and that it keeps its secret.

use proptest::{prop_assert, proptest};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::brute_force::BruteForce;
use super::{HOUSE, Sitting, altered, any_setup, house_setup, rules_of, seeded};
use crate::domain::{Game, Mode, Played, Player, Robo, Seat, Variant, Weight};
use crate::host::{Board, CommandOutcome, Occasion, PlayRefusal};
use crate::nim::Position;
use crate::view::tests::shown;

/// What a move in this `mode` leaves of one pile in the house game.
fn leaves(mode: Mode, pile: u64, rng: &mut StdRng) -> u64 {
    let state = Variant::from(HOUSE).start(Position::new(&[pile]).unwrap()).unwrap();
    state.after(mode.choose(&state, rng).unwrap()).unwrap().position().total()
}

/// Within four standard deviations.
#[track_caller]
fn assert_about(count: usize, out_of: usize, chance: f64) {
    let share = count as f64 / out_of as f64;
    let margin = 4.0 * (chance * (1.0 - chance) / out_of as f64).sqrt();
    assert!((share - chance).abs() <= margin, "{share} is not {chance} ± {margin}");
}

#[test]
fn smart_leaves_one_less_than_a_power_of_two_whenever_it_can() {
    let rng = &mut StdRng::seed_from_u64(1);
    for pile in (2..=10_000_u64).filter(|pile| !(pile + 1).is_power_of_two()) {
        assert_eq!(leaves(Mode::Smart, pile, rng), (1 << pile.ilog2()) - 1, "from {pile}");
    }
}

#[test]
fn stupid_and_a_beaten_smart_take_each_count_equally_often() {
    let rng = &mut StdRng::seed_from_u64(2);
    for (mode, pile) in [(Mode::Stupid, 20), (Mode::Smart, 15)] {
        let left: Vec<u64> = (0..5000).map(|_| leaves(mode, pile, rng)).collect();
        for count in 1..=pile / 2 {
            let times = left.iter().filter(|&&left| left == pile - count).count();
            assert_about(times, left.len(), 1.0 / (pile / 2) as f64);
        }
    }
}

#[test]
fn sloppy_slips_about_one_move_in_four() {
    let rng = &mut StdRng::seed_from_u64(3);
    for (pile, safe) in [(4, 3), (20, 15), (99, 63)] {
        let slips = (0..5000).filter(|_| leaves(Mode::Sloppy, pile, rng) != safe).count();
        assert_about(slips, 5000, 0.25);
    }
}

/// The chances are exact, computed over every deal and every line of play.
#[test]
fn the_house_game_is_won_as_often_as_theory_says() {
    let rng = &mut StdRng::seed_from_u64(4);
    for (human, against_smart, against_stupid, overall) in
        [(Mode::Smart, 0.5, 0.996_569, 0.748_284), (Mode::Stupid, 0.003_431, 0.5, 0.251_716)]
    {
        let play =
            |_| Sitting::against(Robo::new(None, rng), house_setup(), rng).finished(human, rng);
        let all: Vec<Sitting> = (0..20_000).map(play).collect();
        let (smart, stupid): (Vec<&Sitting>, Vec<&Sitting>) =
            all.iter().partition(|sitting| sitting.game.robo() == Some(Robo::Hidden(Mode::Smart)));
        let wins = |games: &[&Sitting]| {
            games.iter().filter(|sitting| sitting.winner() == Some(Seat::Home)).count()
        };
        assert_about(wins(&smart), smart.len(), against_smart);
        assert_about(wins(&stupid), stupid.len(), against_stupid);
        assert_about(wins(&smart) + wins(&stupid), all.len(), overall);

        let count = |test: fn(&Game) -> bool| all.iter().filter(|one| test(&one.game)).count();
        let is_unwinnable =
            |game: &Game| Weight::of(game, game.ending().unwrap()) == Weight::Unwinnable;
        assert_about(count(is_unwinnable), all.len(), 0.25);
        assert_about(count(|game| game.first() == Seat::Home), all.len(), 0.5);
    }
}

/// Everything that can be shown of a running game: text, buttons, pictures and refusals.
fn everything_shown(game: &Game, moves: &[Played]) -> String {
    let board = |occasion| Board {
        pairing: None,
        game: game.clone().into(),
        occasion,
        moves: moves[moves.len().saturating_sub(2)..].to_vec(),
        first_win: None,
        is_first_ranked: true,
        task: None,
        next: None,
        advice: None,
        deadline: None,
        results: Vec::new(),
        paused: Vec::new(),
    };
    let outcomes = [
        board(Occasion::Dealt { to_newcomer: true }).into(),
        board(Occasion::Shown { picture: true }).into(),
        CommandOutcome::Refused(PlayRefusal::OldBoard(Box::new(board(Occasion::Resumed))).into()),
        CommandOutcome::Refused(
            PlayRefusal::NotYourGame { game: game.clone().into(), has_own: false }.into(),
        ),
    ];
    format!("{:?}", outcomes.map(|outcome| (shown(&outcome, &[]), outcome)))
}

#[test]
fn games_that_differ_only_in_the_hidden_mode_look_the_same_until_the_end() {
    let rng = &mut StdRng::seed_from_u64(5);
    for _ in 0..50 {
        let mut smart = Sitting::against(Robo::Hidden(Mode::Smart), house_setup(), rng);
        let mut stupid = altered(&smart.game, |data| {
            data.terms.players[Seat::Away] = Player::Robo(Robo::Hidden(Mode::Stupid));
        });
        while smart.game.is_live() {
            let moves = &smart.moves;
            assert_eq!(everything_shown(&smart.game, moves), everything_shown(&stupid, moves));
            smart.step(Mode::Sloppy, rng);
            stupid.play(smart.moves.last().unwrap().take).unwrap();
        }
        assert!(everything_shown(&smart.game, &[]).contains("was playing **smart**"));
        assert!(everything_shown(&stupid, &[]).contains("was playing **stupid**"));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn smart_never_lets_a_win_or_a_draw_go(setup in any_setup(), seed: u64) {
        let (mut brute_force, rng) = (BruteForce::new(rules_of(&setup)), &mut StdRng::seed_from_u64(seed));
        let mut sitting = Sitting::against(Robo::Chosen(Mode::Smart), setup, rng);
        let mut holders = Vec::new();
        while sitting.game.is_live() {
            let game = &sitting.game;
            holders.push(game.turn().holder(brute_force.outcome(game.state().position().piles())));
            sitting.step(Mode::Sloppy, rng);
        }
        prop_assert!(!holders.contains(&Some(Seat::Away)) || sitting.winner() == Some(Seat::Away));
        prop_assert!(!holders.contains(&None) || sitting.winner() != Some(Seat::Home));
    }
}
