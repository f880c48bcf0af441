//! Seating people and dealing. Nobody need have asked for it.

use super::board::{Board, Occasion};
use super::{news, save, show};
use crate::domain::{Game, Player, Purpose, Terms};
use crate::host::context::{Context, Transaction};
use crate::host::play::outcome::PlayRefusal;
use crate::host::stop::{Stop, refuse};
use crate::id::UserId;
use crate::name::Person;
use crate::store::games::{self, firsts, former_seats};
use crate::store::members;

/// Seats the players, deals, and lets ROBO open if it starts.
pub(crate) fn deal(tx: &mut Transaction<'_>, terms: Terms) -> Result<Board, Stop> {
    let (mut to_newcomer, mut is_first_ranked, mut paused) = (false, false, Vec::new());
    for person in terms.players.iter().filter_map(Player::person) {
        to_newcomer |= !members::has_played(tx.db, person.id)?;
        is_first_ranked |= terms.purpose == Purpose::RankedSolo
            && !firsts::has_played_ranked_solo(tx.db, person.id)?;
        paused.extend(make_room(tx, person)?);
        members::enrol(tx.db, person, tx.place.server, tx.now)?;
        former_seats::take(tx.db, person.id, tx.place.channel)?;
        // Told any later, the end of an old game would come after the start of this one.
        news::collect_public(tx, person.id)?;
    }
    let deal = terms.setup.deal(&mut tx.chance)?;
    let mut game = Game::new(games::next_id(tx.db)?, tx.place, terms, deal, tx.now);
    let moves = Vec::from_iter(game.play_robo(&mut tx.chance));
    save::start_turn(tx, &mut game)?;
    save::new_game(tx, &game)?;
    games::moves::append(tx.db, game.id(), &moves)?;
    let occasion = Occasion::Dealt { to_newcomer, is_first_ranked };
    Ok(Board { paused, ..show::board(tx, game, occasion, moves)? })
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
