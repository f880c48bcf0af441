//! What is stored reads back the same.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use skillratings::glicko2::Glicko2Rating;

use super::{Database, on_both_databases, open, read, write};
use crate::domain::tests::{Sitting, altered, setup_at};
use crate::domain::{
    Clock, Ending, First, Game, Leaderboard, Mode, Player, Purpose, Record, Robo, Scope, Season,
    Seat, Standing, Status,
};
use crate::host::tests::{HALL, THREAD, person};
use crate::id::{ChannelId, GameId, Place, UserId};
use crate::name::{Name, Person};
use crate::nim::MAX_PILE;
use crate::store::games::{self, moves};
use crate::store::records::standings;
use crate::store::{StoreError, Writer, members};
use crate::time::Time;

on_both_databases!(every_kind_of_game_in_every_state, a_standing_to_the_last_bit,);

const NOW: Time = Time::from_millis(1_800_000_000_000);
const AWKWARD: &str = "O'Neil \"$1\" %_\\ 😀";

pub(super) fn insert(db: &Writer<'_>, game: &Game) -> Result<(), StoreError> {
    for (_, person) in game.people() {
        members::enrol(db, person, game.place().server, NOW)?;
    }
    games::insert(db, game)
}

async fn every_kind_of_game_in_every_state(database: Database) {
    let (store, rng) = (open(&database).await, &mut StdRng::seed_from_u64(9));
    let mut alice = person("alice");
    alice.name = Name::new(AWKWARD);
    alice.username = Some(Name::new("a_lice"));
    let line_ups = [
        (
            Purpose::RankedSolo,
            [Player::Person(alice.clone()), Player::Robo(Robo::Hidden(Mode::Smart))],
        ),
        (
            Purpose::PracticeSolo,
            [Player::Person(alice.clone()), Player::Robo(Robo::Chosen(Mode::Stupid))],
        ),
        (Purpose::Duel, [Player::Person(alice.clone()), Player::Person(person("bob"))]),
        (Purpose::Coached, [Player::Person(alice.clone()), Player::Guest(Name::new(AWKWARD))]),
        (Purpose::Crowd, [Player::Crowd(alice), Player::Robo(Robo::Chosen(Mode::Sloppy))]),
    ];
    let endings = [Ending::Won, Ending::Resigned, Ending::TimedOut]
        .into_iter()
        .flat_map(|ending| Seat::BOTH.map(ending))
        .chain([Ending::Drawn, Ending::Abandoned, Ending::Voided]);
    let statuses = endings.map(Status::Over).chain([Status::Live, Status::Paused]);
    let cases = statuses.flat_map(|status| line_ups.clone().map(|line_up| (status, line_up)));
    for (id, (status, (purpose, players))) in (1..).zip(cases) {
        let is_played_out = matches!(status, Status::Over(Ending::Won(_) | Ending::Drawn));
        let piles: &[u64] = if is_played_out { &[1, 1, 1] } else { &[MAX_PILE; 12] };
        let mut sitting = Sitting::new(purpose, setup_at(piles, First::Coin), players, rng);
        (0..3).for_each(|_| sitting.step(Mode::Sloppy, rng));
        let game = altered(&sitting.game, |data| {
            let clock = Clock { started_at: NOW, allowance: Duration::from_secs(9) };
            (data.id, data.place) = (GameId(id), Place { channel: ChannelId(id), ..THREAD });
            (data.terms.is_private, data.hints) = (id % 2 == 0, id % 3);
            (data.status, data.clock) = (status, (status == Status::Live).then_some(clock));
        });
        let written = (game.clone(), sitting.moves.clone());
        let save = move |db: &Writer<'_>| {
            insert(db, &game)?;
            moves::append(db, game.id(), &sitting.moves)
        };
        write(&store, save).await.unwrap();
        let stored = read(&store, move |db| {
            let game = games::find(db, GameId(id))?.unwrap();
            moves::all(db, &game).map(|moves| (game, moves))
        });
        assert_eq!(stored.await, written);
    }
}

async fn a_standing_to_the_last_bit(database: Database) {
    let store = open(&database).await;
    let season = Season { leaderboard: Leaderboard::of(HALL, Scope::Server), number: 3 };
    let standing = Standing {
        strength: Glicko2Rating { rating: -1000.0 / 3.0, deviation: 350.0, volatility: 0.1 + 0.2 },
        rated_games: 5,
        record: Record { wins: 1, losses: 2, draws: 3 },
    };
    let who = UserId(i64::MAX as u64);
    let save = move |db: &Writer<'_>| {
        members::enrol(
            db,
            &Person { id: who, name: Name::new(AWKWARD), username: None },
            HALL.server,
            NOW,
        )?;
        standings::replace(db, season, who, None, Some(standing))
    };
    write(&store, save).await.unwrap();
    assert_eq!(read(&store, move |db| standings::find(db, season, who)).await, Some(standing));
}
