//! `/nim forget`.

use super::context::{Actor, Transaction};
use super::games::{news, save};
use super::handler::Decision;
use super::outcome::CommandOutcome;
use super::questions::ask::ask;
use super::questions::question::Question;
use super::tournaments::entry;
use crate::domain::{Game, PendingAction};
use crate::id::UserId;
use crate::store::{games, privacy};

pub(super) fn ask_to_forget(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    ask(tx, actor, &PendingAction::Forget, Question::Forget)
}

pub(super) fn forget(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    privacy::begin_erasing(tx.db, actor.id())?;
    entry::remove(tx, actor.id(), None)?;
    let mut opponents = Vec::new();
    for mut game in games::unfinished(tx.db, actor.id())? {
        let Some(seat) = game.seat_of(actor.id()) else { continue };
        game.resign(seat, tx.now)?;
        save::status(tx, &mut game)?;
        news::tell(tx, &game)?;
        opponents.extend(opponent_here(tx, &game, actor));
    }
    privacy::finish_erasing(tx.db, actor.id())?;
    // News is read again, so that it no longer holds their name. Their own games have gone.
    for earlier in std::mem::take(&mut tx.news) {
        let board = news::last_board(tx, earlier.game.id())?;
        tx.news.extend(board);
    }
    for opponent in opponents {
        news::collect_public(tx, opponent)?;
    }
    Ok(CommandOutcome::Forgotten)
}

fn opponent_here(tx: &Transaction<'_>, game: &Game, actor: &Actor) -> Option<UserId> {
    let opponent = game.people().map(|(_, person)| person.id).find(|&id| id != actor.id());
    opponent.filter(|_| game.place().channel == tx.place.channel)
}
