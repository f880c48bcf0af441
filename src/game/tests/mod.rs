//! Games played without a host, and the means for other tests to play them.

#[allow(dead_code)]
#[path = "../../../tests/suite/brute_force.rs"]
mod brute_force;
mod review;
mod robo;

use proptest::collection::{btree_set, vec};
use proptest::prelude::{Just, ProptestConfig, Strategy, prop_oneof};
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::rngs::StdRng;

use super::{Deal, Game, Mode, Played, Player, Robo, Seat, Setup, Status};
use crate::host::tests::{HALL, person};
use crate::id::GameId;
use crate::name::Name;
use crate::nim::{Last, Position, Rules, Solver, Stuck, Takes};
use crate::settings::First;
use crate::time::Time;

const HOUSE: Rules = Rules { takes: Takes::HALF, last: Last::Loses, stuck: Stuck::LastMove };

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(21);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn house_setup() -> Setup {
    let (name, sizes) = (Some(Name::new("marbles")), "10-99".parse().unwrap());
    Setup { name, rules: HOUSE, sizes, first: First::Coin, practice: None }
}

/// A game with its moves.
pub(crate) struct Sitting {
    pub game: Game,
    pub moves: Vec<Played>,
    pub solver: Solver,
}

impl Sitting {
    pub fn new(setup: Setup, players: [Player; 2], rng: &mut StdRng) -> Self {
        let deal = Deal::new(&setup, rng);
        let solver = Solver::new(setup.rules, &deal.position).unwrap();
        let game = Game::new(GameId(1), HALL, setup, players, deal, &solver, Time::from_millis(0));
        Self { game, moves: Vec::new(), solver }
    }

    pub fn against(robo: Robo, setup: Setup, rng: &mut StdRng) -> Self {
        Self::new(setup, [Player::Person(person("alice")), Player::Robo(robo)], rng)
    }

    /// One move: ROBO's own, or a person's in this `manner`.
    pub fn step(&mut self, manner: Mode, rng: &mut StdRng) {
        let played = self.game.play_robo(&self.solver, rng).unwrap_or_else(|| {
            let take = manner.choose(self.game.setup.rules, &self.solver, &self.game.position, rng);
            self.game.play(take.unwrap(), &self.solver).unwrap()
        });
        self.moves.push(played);
    }

    pub fn finished(mut self, manner: Mode, rng: &mut StdRng) -> Self {
        while self.game.status == Status::Live {
            self.step(manner, rng);
        }
        self
    }

    pub fn winner(&self) -> Option<Seat> {
        self.game.ending().unwrap().winner()
    }
}

/// Playable terms in any family of rules, small enough for brute force.
fn any_setup() -> impl Strategy<Value = Setup> {
    let set = |members| btree_set(members, 1..=4).prop_map(|set| format!("exactly {set:?}"));
    let takes = prop_oneof![
        Just("half".to_owned()),
        Just("any".to_owned()),
        (2..6).prop_map(|cap| format!("1-{cap}")),
        set(1..8_u64),
        set(2..8_u64),
        // The smallest set that needs a search.
        Just("2,4,7,11".to_owned()),
    ];
    let (last, stuck) = (&[Last::Wins, Last::Loses], &[Stuck::LastMove, Stuck::Draw]);
    (takes, select(last), select(stuck), vec(0..16_u64, 1..=3))
        .prop_map(|(takes, last, stuck, piles)| Setup {
            rules: Rules { takes: takes.parse().unwrap(), last, stuck },
            ..house_setup().at(&Position::new(&piles).unwrap(), First::Coin)
        })
        .prop_filter("there is a move", |setup| setup.rules.check(&setup.sizes).is_ok())
}
