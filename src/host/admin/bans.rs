//! Keeping somebody out of a server's ranked play, and letting them back.

use super::outcome::{AdminOutcome, AdminRefusal};
use super::{leaderboards, permission};
use crate::command::Someone;
use crate::domain::Scope;
use crate::host::context::{Actor, Transaction};
use crate::host::games::{news, save};
use crate::host::handler::Decision;
use crate::host::records::subject;
use crate::host::stop::{Stop, refuse};
use crate::host::tournaments::entry;
use crate::name::Person;
use crate::store::admin::bans;
use crate::store::records::standings;
use crate::store::{Reach, games};

pub(super) fn ban(tx: &mut Transaction<'_>, actor: &Actor, player: &Someone) -> Decision {
    let (player, server) = (somebody_else(tx, actor, player)?, tx.place.server);
    if !bans::add(tx.db, server, player.id)? {
        return refuse(AdminRefusal::AlreadyBanned(player.name));
    }
    for (season, standing) in standings::held_by(tx.db, player.id)? {
        let leaderboard = season.leaderboard;
        if leaderboard.server == server && season == standings::current_season(tx.db, leaderboard)?
        {
            leaderboards::take_off(tx, season, player.id, standing)?;
        }
    }
    entry::remove(tx, player.id, Some(server))?;
    for mut game in games::unfinished(tx.db, player.id)? {
        if (game.is_ranked() || game.is_in_a_tournament()) && game.place().server == server {
            game.void(tx.now)?;
            save::status(tx, &mut game)?;
            news::tell(tx, &game)?;
        }
    }
    Ok(AdminOutcome::Banned { by: actor.person.clone(), player }.into())
}

pub(super) fn unban(tx: &Transaction<'_>, actor: &Actor, player: &Someone) -> Decision {
    let player = somebody_else(tx, actor, player)?;
    if !bans::lift(tx.db, tx.place.server, player.id)? {
        return refuse(AdminRefusal::NotBanned(player.name));
    }
    Ok(AdminOutcome::Unbanned { by: actor.person.clone(), player }.into())
}

fn somebody_else(tx: &Transaction<'_>, actor: &Actor, player: &Someone) -> Result<Person, Stop> {
    permission::for_scope(tx, actor, Scope::Server)?;
    tx.db.require(Reach::Server)?;
    let player = subject::person(tx, actor, Some(player))?;
    if player.id == actor.id() { refuse(AdminRefusal::OwnBan) } else { Ok(player) }
}
