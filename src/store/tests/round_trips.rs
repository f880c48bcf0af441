//! What is stored reads back the same.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use skillratings::glicko2::Glicko2Rating;

use super::{Database, on_both_databases, open, read, write};
use crate::game::tests::{Sitting, house_setup};
use crate::game::{Clock, Ending, Game, Mode, Player, Robo, Seat, Status};
use crate::host::tests::{HALL, THREAD, person};
use crate::id::{ChannelId, ConfirmationId, GameId, Place, UserId};
use crate::name::Name;
use crate::nim::{MAX_PILE, Position};
use crate::rating::{Ladder, Record, Scope, Season, Standing};
use crate::settings::First;
use crate::store::{Confirmation, Db, Deed, StoreError};
use crate::time::Time;

on_both_databases!(
    every_kind_of_game_in_every_state,
    a_standing_to_the_last_bit,
    every_question_once,
);

const NOW: Time = Time::from_millis(1_800_000_000_000);
const AWKWARD: &str = "O'Neil \"$1\" %_\\ 😀";

pub(super) fn insert(db: &mut Db<'_>, game: &Game) -> Result<(), StoreError> {
    for (_, person) in game.people() {
        db.enrol(person, game.place.server, NOW)?;
    }
    db.insert_game(game)
}

async fn every_kind_of_game_in_every_state(database: Database) {
    let (store, rng) = (open(&database).await, &mut StdRng::seed_from_u64(9));
    let mut alice = person("alice");
    alice.name = Name::new(AWKWARD);
    let tables = [
        [Player::Person(alice.clone()), Player::Robo(Robo::Hidden(Mode::Smart))],
        [Player::Person(alice.clone()), Player::Person(person("bob"))],
        [Player::Person(alice.clone()), Player::Guest(Name::new(AWKWARD))],
        [Player::Crowd(alice), Player::Robo(Robo::Chosen(Mode::Sloppy))],
    ];
    let endings = [Ending::Won, Ending::Resigned, Ending::TimedOut]
        .into_iter()
        .flat_map(|ending| Seat::BOTH.map(ending))
        .chain([Ending::Drawn, Ending::Abandoned, Ending::Voided]);
    let statuses = endings.map(Status::Over).chain([Status::Live, Status::Paused]);
    let cases = statuses.flat_map(|status| tables.clone().map(|players| (status, players)));
    let setup = house_setup().at(&Position::new(&[MAX_PILE; 12]).unwrap(), First::Coin);
    for (id, (status, players)) in (1..).zip(cases) {
        let mut sitting = Sitting::new(setup.clone(), players, rng);
        (0..3).for_each(|_| sitting.step(Mode::Sloppy, rng));
        let game = Game {
            id: GameId(id),
            place: Place { channel: ChannelId(id), ..THREAD },
            status,
            private: id % 2 == 0,
            hinted: id % 3 == 0,
            reshown: id % 5 == 0,
            clock: (status == Status::Live).then(|| Clock::start(NOW, Duration::from_secs(9))),
            ..sitting.game
        };
        let written = (game.clone(), sitting.moves.clone());
        let save = move |db: &mut Db<'_>| {
            insert(db, &game)?;
            db.append_moves(game.id, &sitting.moves)
        };
        write(&store, save).await.unwrap();
        let load = move |db: &mut Db<'_>| {
            let game = db.game(GameId(id))?.unwrap();
            db.latest_moves(&game, 9).map(|moves| (game, moves))
        };
        assert_eq!(read(&store, load).await, written);
    }
}

async fn a_standing_to_the_last_bit(database: Database) {
    let store = open(&database).await;
    let season = Season { ladder: Ladder::of(HALL, Scope::Server), number: 3 };
    let standing = Standing {
        strength: Glicko2Rating { rating: -1000.0 / 3.0, deviation: 350.0, volatility: 0.1 + 0.2 },
        rated_games: 5,
        record: Record { wins: 1, losses: 2, draws: 3 },
    };
    let who = UserId(i64::MAX as u64);
    write(&store, move |db| db.replace_standing(season, who, None, Some(standing))).await.unwrap();
    assert_eq!(read(&store, move |db| db.standing(season, who)).await, Some(standing));
}

async fn every_question_once(database: Database) {
    let store = open(&database).await;
    let (id, person, channel) = (ConfirmationId(1), UserId(2), HALL.channel);
    for deed in [
        Deed::Resign(GameId(3)),
        Deed::Hint(GameId(3)),
        Deed::DeleteGame(GameId(3)),
        Deed::DeleteRules(Name::new("two  spaces")),
        Deed::Forget,
        Deed::Remove { scope: Scope::Server, season: 4, player: UserId(5) },
        Deed::CloseSeason { scope: Scope::Channel, season: 4 },
    ] {
        let question = Confirmation { id, person, channel, deed: deed.clone(), asked_at: NOW };
        write(&store, move |db| db.insert_confirmation(&question)).await.unwrap();
        let take =
            move |db: &mut Db<'_>| db.take_confirmation(id, person, channel, Time::from_millis(0));
        assert_eq!(write(&store, take).await.unwrap(), Some(deed));
        assert_eq!(write(&store, take).await.unwrap(), None);
    }
}
