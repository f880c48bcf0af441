//! Seating people and dealing. Nobody need have asked for it.

use super::board::{Board, Occasion};
use super::{news, save, show};
use crate::domain::{Game, Played, Player, Terms};
use crate::host::context::{Context, Transaction};
use crate::host::play::outcome::PlayRefusal;
use crate::host::stop::{Stop, refuse};
use crate::id::UserId;
use crate::name::Person;
use crate::store::games::{self, former_seats};
use crate::store::{StoreError, members};

/// A game that has just been dealt.
pub(crate) struct Dealt {
    pub game: Game,
    /// ROBO's opening, if it starts.
    moves: Vec<Played>,
    /// Whose other game has made room for it.
    paused: Vec<Person>,
}

/// As [`seat`], with the first board for a reply.
pub(crate) fn deal(tx: &mut Transaction<'_>, terms: Terms) -> Result<Board, Stop> {
    let mut to_newcomer = false;
    for person in terms.players.iter().filter_map(Player::id) {
        to_newcomer |= !members::has_played(tx.db, person)?;
        // Told any later, the end of an old game would come after the start of this one.
        news::collect_public(tx, person)?;
    }
    let Dealt { game, moves, paused } = seat(tx, terms)?;
    Ok(Board { paused, ..show::board(tx, game, Occasion::Dealt { to_newcomer }, moves)? })
}

/// Seats the players, deals, and lets ROBO open if it starts.
pub(crate) fn seat(tx: &mut Transaction<'_>, terms: Terms) -> Result<Dealt, Stop> {
    let mut paused = Vec::new();
    for person in terms.players.iter().filter_map(Player::person) {
        paused.extend(make_room(tx, person)?);
        members::enrol(tx.db, person, tx.place.server, tx.now)?;
        former_seats::take(tx.db, person.id, tx.place.channel)?;
    }
    let (id, place, now) = (games::next_id(tx.db)?, tx.place, tx.now);
    let mut game = Game::deal(id, place, terms, &mut tx.chance, now)?;
    let moves = Vec::from_iter(game.play_robo(&mut tx.chance));
    save::start_turn(tx, &mut game)?;
    save::new_game(tx, &game)?;
    games::moves::append(tx.db, game.id(), &moves)?;
    Ok(Dealt { game, moves, paused })
}

/// Seats the same two for the second game of their match, if `first` has just led to one.
pub(crate) fn second_game(
    tx: &mut Transaction<'_>,
    first: &Game,
) -> Result<Option<Board>, StoreError> {
    let id = first.is_half_time().then(|| games::next_id(tx.db)).transpose()?;
    let Some(mut game) = id.and_then(|id| first.second_of_the_match(id, tx.now)) else {
        return Ok(None);
    };
    save::start_turn(tx, &mut game)?;
    save::new_game(tx, &game)?;
    let occasion = Occasion::Dealt { to_newcomer: false };
    show::board(tx, game, occasion, Vec::new()).map(Some)
}

/// Frees a person's seat here by pausing their game. Returns them if there was one.
pub(crate) fn make_room(tx: &mut Transaction<'_>, person: &Person) -> Result<Option<Person>, Stop> {
    let Some(mut game) = yielding_game(tx, person.id)? else { return Ok(None) };
    game.pause()?;
    save::status(tx, &mut game)?;
    Ok(Some(person.clone()))
}

/// A person's game here, which must be one that can give way to another. The refusal is for them.
pub(crate) fn yielding_game(cx: &Context<'_>, person: UserId) -> Result<Option<Game>, Stop> {
    match games::seated(cx.db, person, cx.place.channel)? {
        Some(game) if !game.policy().can_pause => refuse(PlayRefusal::Occupied(game.into())),
        game => Ok(game),
    }
}
