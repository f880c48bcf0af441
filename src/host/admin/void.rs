//! Ending somebody's game with no result.

use super::outcome::{AdminOutcome, AdminRefusal};
use crate::command::Someone;
use crate::host::context::{Actor, Transaction};
use crate::host::games::save;
use crate::host::handler::Decision;
use crate::host::records::subject;
use crate::host::stop::refuse;
use crate::store::games;

pub(super) fn void(tx: &mut Transaction<'_>, actor: &Actor, player: &Someone) -> Decision {
    tx.require_server()?;
    let (player, channel) = (subject::person(tx, actor, Some(player))?, tx.place.channel);
    let game = match games::seated(tx.db, player.id, channel)? {
        Some(own) => Some(own),
        None => games::crowds(tx.db, channel)?.filter(|crowd| crowd.seat_of(player.id).is_some()),
    };
    let mut game = game.ok_or(AdminRefusal::NothingToVoid(player.name))?;
    if game.seat_of(actor.id()).is_some() {
        return refuse(AdminRefusal::VoidedOwnGame);
    }
    game.void(tx.now)?;
    save::status(tx, &mut game)?;
    Ok(AdminOutcome::Voided { by: actor.person.clone(), game: game.into() }.into())
}
