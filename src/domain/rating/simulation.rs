//! A channel in which skill meets grinding, under the real rules of play and of rating.

use rand::SeedableRng;
use rand::rngs::StdRng;
use skillratings::glicko2::Glicko2Rating;

use super::standing::{SMART_RATING, STUPID_RATING, Standing, robo_strength};
use crate::domain::tests::{Sitting, house_setup};
use crate::domain::{Mode, Robo, Score, Seat, Weight};

/// How a perfect, a sloppy and a random player move, and how many games each plays.
const PLAYERS: [(Mode, usize); 3] = [(Mode::Smart, 40), (Mode::Sloppy, 40), (Mode::Stupid, 400)];

/// One game against the hidden ROBO.
type Played = (Mode, Score, Weight);

fn channel(seed: u64) -> [Vec<Played>; 3] {
    let (setup, rng) = (house_setup(), &mut StdRng::seed_from_u64(seed));
    PLAYERS.map(|(manner, games)| {
        let play = |_| {
            let robo = Robo::new(None, rng);
            let game = Sitting::against(robo, setup.clone(), rng).finished(manner, rng).game;
            let ending = game.ending().unwrap();
            (robo.mode().unwrap(), ending.score(Seat::Home).unwrap(), Weight::of(&game, ending))
        };
        (0..games).map(play).collect()
    })
}

fn points(games: &[Played], strength: impl Fn(Mode) -> Glicko2Rating) -> i64 {
    let rate = |standing: Standing, &(mode, score, weight): &Played| {
        standing.after(score, weight == Weight::Rated, &strength(mode))
    };
    games.iter().fold(Standing::default(), rate).rating().points
}

fn is_in_order_of_skill(ratings: &[i64; 3]) -> bool {
    ratings.is_sorted_by(|better, worse| better > worse)
}

#[test]
fn skill_ranks_above_grinding_in_at_least_95_runs_of_100() {
    let runs = (0..100).map(|seed| channel(seed).map(|games| points(&games, robo_strength)));
    let in_order = runs.filter(is_in_order_of_skill).count();
    assert!(in_order >= 95, "only {in_order} runs");
}

#[test]
#[ignore = "prints the table in docs/performance.md"]
fn candidates_for_robos_ratings() {
    const RUNS: i64 = 1000;
    let channels: Vec<_> = (0..RUNS as u64).map(channel).collect();
    let pairs = [
        (1000.0, 2000.0),
        (1200.0, 2000.0),
        (1300.0, 1700.0),
        (1400.0, 1800.0),
        (1400.0, 2000.0),
        (1400.0, 2200.0),
        (1500.0, 1500.0),
        (1500.0, 2000.0),
    ];
    println!("| Stupid | Smart | In order | Perfect | Sloppy | Random | First loss | First win |");
    for (stupid, smart) in pairs {
        let strength = |mode| Glicko2Rating {
            rating: if mode == Mode::Smart { smart } else { stupid },
            ..robo_strength(mode)
        };
        let rate = |channel: &[Vec<Played>; 3]| channel.each_ref().map(|one| points(one, strength));
        let runs: Vec<[i64; 3]> = channels.iter().map(rate).collect();
        let in_order = runs.iter().filter(|run| is_in_order_of_skill(run)).count();
        let [perfect, sloppy, random] =
            [0, 1, 2].map(|player| runs.iter().map(|run| run[player]).sum::<i64>() / RUNS);
        let [loss, win] = [Score::Loss, Score::Win].map(|score| {
            points(&[(Mode::Stupid, score, Weight::Rated)], strength) - points(&[], strength)
        });
        println!(
            "| {stupid} | {smart} | {in_order} | {perfect} | {sloppy} | {random} | \
             {loss:+} | {win:+} |"
        );
    }
    assert!(pairs.contains(&(STUPID_RATING, SMART_RATING)), "the pair in use is in the table");
}
