//! A game as a row. Columns are grouped by how often they change, so a move rewrites the fewest.

use crate::game::{Ending, Game, Kind, Mode, Player, Robo, Seat, Status, Tally};
use crate::name::{Name, Person};
use crate::store::StoreError;
use crate::store::terms::{clock_values, place_values, setup_values};
use crate::store::value::{Row, Value, params};

/// Changed by every move.
pub(super) const PROGRESS: &str = "revision, step, piles, move_count, held_win_0, chances_0, \
    best_moves_0, held_win_1, chances_1, best_moves_1, hinted, reshown, deadline, \
    allowance, played_at";
/// Changed by pausing, resuming and ending.
pub(super) const STATUS: &str = "server, channel, parent, status, ending, winner";
/// Fixed at the deal.
pub(super) const DEAL: &str = "id, kind, guest, robo_mode, robo_hidden, private, first_seat, \
    start, rules_name, takes, last_marble, stuck, sizes, first_move, practice";

pub(super) fn progress_values(game: &Game) -> Vec<Value> {
    let mut values = Vec::from(params![game.revision, game.step, game.position, game.move_count]);
    for tally in game.tallies {
        values.extend(params![tally.held_win, tally.chances, tally.best_moves]);
    }
    values.extend(params![game.hinted, game.reshown]);
    values.extend(clock_values(game.clock));
    values.extend(params![game.played_at]);
    values
}

pub(super) fn status_values(game: &Game) -> Vec<Value> {
    let (status, ending) = match game.status {
        Status::Live => ("live", None),
        Status::Paused => ("paused", None),
        Status::Over(Ending::Won(_) | Ending::Drawn) => ("over", Some("played")),
        Status::Over(Ending::Resigned(_)) => ("over", Some("resigned")),
        Status::Over(Ending::TimedOut(_)) => ("over", Some("timed-out")),
        Status::Over(Ending::Abandoned) => ("over", Some("abandoned")),
        Status::Over(Ending::Voided) => ("over", Some("voided")),
    };
    let winner = game.ending().and_then(Ending::winner);
    let mut values = Vec::from(place_values(game.place));
    values.extend(params![status.to_owned(), ending.map(str::to_owned), winner]);
    values
}

pub(super) fn deal_values(game: &Game) -> Vec<Value> {
    let guest = match &game.players[Seat::Away] {
        Player::Guest(name) => Some(name.clone()),
        _ => None,
    };
    let (mode, hidden) =
        (game.robo().and_then(Robo::mode), matches!(game.robo(), Some(Robo::Hidden(_))));
    let mut values = Vec::from(params![
        game.id,
        game.kind(),
        guest,
        mode,
        hidden,
        game.private,
        game.first,
        game.start
    ]);
    values.extend(setup_values(&game.setup));
    values
}

/// Reads the two people, then [`DEAL`], [`STATUS`] and [`PROGRESS`].
pub(super) fn read(row: &mut Row) -> Result<Game, StoreError> {
    let people = [row.person()?, row.person()?];
    Ok(Game {
        id: row.take()?,
        players: read_players(row, people)?,
        private: row.take()?,
        first: row.take()?,
        start: row.take()?,
        setup: row.setup()?,
        place: row.place()?,
        status: read_status(row)?,
        revision: row.take()?,
        step: row.take()?,
        position: row.take()?,
        move_count: row.take()?,
        tallies: [read_tally(row)?, read_tally(row)?],
        hinted: row.take()?,
        reshown: row.take()?,
        clock: row.clock()?,
        played_at: row.take()?,
    })
}

fn read_players(row: &mut Row, people: [Option<Person>; 2]) -> Result<[Player; 2], StoreError> {
    let (kind, guest, mode): (Kind, Option<Name>, Option<Mode>) =
        (row.take()?, row.take()?, row.take()?);
    let robo = mode.map(if row.take()? { Robo::Hidden } else { Robo::Chosen }).map(Player::Robo);
    Ok(match (kind, people, robo, guest) {
        (Kind::Duel, people, ..) => {
            people.map(|person| person.map_or(Player::Former, Player::Person))
        }
        (Kind::Solo, [Some(person), _], Some(robo), _) => [Player::Person(person), robo],
        (Kind::Crowd, [Some(person), _], Some(robo), _) => [Player::Crowd(person), robo],
        (Kind::Coached, [Some(person), _], _, Some(guest)) => {
            [Player::Person(person), Player::Guest(guest)]
        }
        _ => return Err(StoreError::Damaged(format!("a {kind} game lacks a player"))),
    })
}

fn read_status(row: &mut Row) -> Result<Status, StoreError> {
    let (status, ending, winner): (String, Option<String>, Option<Seat>) =
        (row.take()?, row.take()?, row.take()?);
    Ok(match (status.as_str(), ending.as_deref(), winner) {
        ("live", None, None) => Status::Live,
        ("paused", None, None) => Status::Paused,
        ("over", Some("played"), winner) => Status::Over(winner.map_or(Ending::Drawn, Ending::Won)),
        ("over", Some("resigned"), Some(winner)) => Status::Over(Ending::Resigned(winner.other())),
        ("over", Some("timed-out"), Some(winner)) => Status::Over(Ending::TimedOut(winner.other())),
        ("over", Some("abandoned"), None) => Status::Over(Ending::Abandoned),
        ("over", Some("voided"), None) => Status::Over(Ending::Voided),
        unknown => return Err(StoreError::Damaged(format!("{unknown:?} is not a game's status"))),
    })
}

fn read_tally(row: &mut Row) -> Result<Tally, StoreError> {
    Ok(Tally { held_win: row.take()?, chances: row.take()?, best_moves: row.take()? })
}
