//! Ending somebody's game with no result, and undoing the result of a finished one.

use super::outcome::{AdminOutcome, AdminRefusal};
use super::permission;
use crate::command::Someone;
use crate::domain::{
    Game, GameResult, Leaderboard, PendingAction, Scope, Season, Standing, Weight,
};
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::{find, save};
use crate::host::handler::Decision;
use crate::host::questions::ask::ask;
use crate::host::questions::question::Question;
use crate::host::records::outcome::RecordsRefusal;
use crate::host::records::subject;
use crate::host::stop::{Stop, refuse};
use crate::host::tournaments::entry;
use crate::host::tournaments::outcome::TournamentOutcome;
use crate::id::{GameId, UserId};
use crate::store::records::{results, standings};
use crate::store::{Reach, games};

pub(super) fn void(tx: &mut Transaction<'_>, actor: &Actor, player: &Someone) -> Decision {
    tx.require_server()?;
    let (player, channel) = (subject::person(tx, actor, Some(player))?, tx.place.channel);
    let game = match games::seated(tx.db, player.id, channel)?
        .filter(|it| it.policy().can_be_discarded)
    {
        Some(own) => Some(own),
        None => games::crowds(tx.db, channel)?.filter(|crowd| crowd.seat_of(player.id).is_some()),
    };
    if game.as_ref().is_some_and(|game| game.seat_of(actor.id()).is_some()) {
        return refuse(AdminRefusal::VoidedOwnGame);
    }
    let is_about_a_tournament = game.as_ref().is_none_or(Game::is_in_a_tournament);
    let left = if is_about_a_tournament { entry::withdraw_here(tx, player.id)? } else { None };
    let (by, mut game) = (actor.person.clone(), game);
    if let Some(game) = &mut game {
        game.void(tx.now)?;
        save::status(tx, game)?;
    }
    match (left, game) {
        (Some(it), _) => Ok(TournamentOutcome::Withdrawn { by, player, name: it.name }.into()),
        (None, Some(game)) => Ok(AdminOutcome::Voided { by, game: game.into() }.into()),
        (None, None) => refuse(AdminRefusal::NothingToVoid(player.name)),
    }
}

pub(super) fn ask_about_result(
    tx: &Transaction<'_>,
    actor: &Actor,
    id: GameId,
    player: Option<&Someone>,
) -> Decision {
    let (game, _) = corrections(tx, actor, id)?;
    if let Some(Someone::Person(player)) = player
        && game.seat_of(player.id).is_none()
    {
        return refuse(AdminRefusal::NotTheirGame(player.name.clone(), id));
    }
    ask(tx, actor, &PendingAction::VoidResult(id), Question::VoidResult(game.into()))
}

pub(crate) fn result(tx: &Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    tx.db.require(Reach::Server)?;
    let (mut game, corrections) = corrections(tx, actor, id)?;
    for &Correction { season, person, before, after, .. } in &corrections {
        standings::replace(tx.db, season, person, Some(before), after)?;
    }
    game.void_result()?;
    games::save_status(tx.db, &mut game)?;
    results::void(tx.db, &game)?;
    let mut on: Vec<Scope> = corrections.iter().map(|correction| correction.scope).collect();
    on.dedup();
    Ok(AdminOutcome::ResultVoided { by: actor.person.clone(), game: game.into(), on }.into())
}

/// What undoing a result does to one player on one leaderboard.
struct Correction {
    scope: Scope,
    season: Season,
    person: UserId,
    before: Standing,
    after: Option<Standing>,
}

/// The game, and a correction for each standing that still holds its result. There is at least one.
fn corrections(
    cx: &Context<'_>,
    actor: &Actor,
    id: GameId,
) -> Result<(Game, Vec<Correction>), Stop> {
    permission::for_scope(cx, actor, Scope::Server)?;
    let game = find::visible(cx, actor, id)?.ok_or(RecordsRefusal::NoSuchGame(id))?;
    let game = games::following(cx.db, id)?.unwrap_or(game);
    let all = results::of_game(cx.db, game.id())?;
    match all.first().map(|result| result.weight) {
        _ if game.seat_of(actor.id()).is_some() => return refuse(AdminRefusal::VoidedOwnGame),
        Some(Weight::Voided) => return refuse(AdminRefusal::AlreadyVoided),
        Some(weight) if weight.is_recorded() => {}
        _ => return refuse(AdminRefusal::NoResultToVoid),
    }
    let mut corrections = Vec::new();
    for scope in [Scope::Channel, Scope::Server] {
        let season = standings::current_season(cx.db, Leaderboard::of(game.place(), scope))?;
        for &GameResult { person, score, weight, .. } in &all {
            if let Some(score) = score
                && let Some(before) = standings::find(cx.db, season, person)?
                && let Some(gain) = results::gain(cx.db, game.id(), person, season)?
            {
                let after = before.without(score, weight == Weight::Rated, gain);
                corrections.push(Correction { scope, season, person, before, after });
            }
        }
    }
    if corrections.is_empty() {
        refuse(AdminRefusal::ResultIsGone)
    } else {
        Ok((game, corrections))
    }
}
