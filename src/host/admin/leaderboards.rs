//! Removing a player, closing a season and exporting the standings.

use super::outcome::{AdminOutcome, AdminRefusal};
use super::permission;
use crate::command::Someone;
use crate::domain::{PendingAction, Scope, Season, Standing};
use crate::host::context::{Actor, Context, Transaction};
use crate::host::handler::Decision;
use crate::host::questions::ask::ask;
use crate::host::questions::question::Question;
use crate::host::records::subject;
use crate::host::refusal::Refusal;
use crate::host::stop::{Stop, refuse};
use crate::id::UserId;
use crate::name::Person;
use crate::store::records::{results, standings};
use crate::store::{Reach, StoreError, members};

const PODIUM_RANKS: u64 = 3;
/// Bounds a podium that ties have crowded.
const PODIUM_ROWS: u64 = 10;

pub(super) fn ask_to_remove(
    tx: &Transaction<'_>,
    actor: &Actor,
    player: &Someone,
    scope: Scope,
) -> Decision {
    let season = season_to_change(tx, actor, scope, None)?;
    let player = subject::person(tx, actor, Some(player))?;
    standing_to_remove(tx, season, &player, scope)?;
    let action = PendingAction::Remove { scope, season: season.number, player: player.id };
    ask(tx, actor, &action, Question::Remove(player.name, scope))
}

pub(crate) fn remove(
    tx: &Transaction<'_>,
    actor: &Actor,
    scope: Scope,
    season: u64,
    id: UserId,
) -> Decision {
    tx.db.require(Reach::Server)?;
    let season = season_to_change(tx, actor, scope, Some(season))?;
    let player = members::find(tx.db, id, tx.place.server)?.ok_or(Refusal::QuestionClosed)?;
    let standing = standing_to_remove(tx, season, &player, scope)?;
    take_off(tx, season, id, standing)?;
    Ok(AdminOutcome::Removed { by: actor.person.clone(), player, scope }.into())
}

/// Erases somebody's `standing` from one season, with its part of their rating chart.
pub(super) fn take_off(
    tx: &Transaction<'_>,
    season: Season,
    person: UserId,
    standing: Standing,
) -> Result<(), StoreError> {
    standings::replace(tx.db, season, person, Some(standing), None)?;
    match season.leaderboard.channel {
        None => results::erase_rating_history(tx.db, person, season),
        Some(_) => Ok(()),
    }
}

pub(super) fn ask_to_close_season(tx: &Transaction<'_>, actor: &Actor, scope: Scope) -> Decision {
    let season = season_to_close(tx, actor, scope, None)?.number;
    ask(
        tx,
        actor,
        &PendingAction::CloseSeason { scope, season },
        Question::CloseSeason(scope, season),
    )
}

pub(crate) fn close_season(
    tx: &Transaction<'_>,
    actor: &Actor,
    scope: Scope,
    number: u64,
) -> Decision {
    tx.db.require(Reach::Server)?;
    let season = season_to_close(tx, actor, scope, Some(number))?;
    standings::close_season(tx.db, season, tx.now)?;
    let mut podium = standings::entries(tx.db, season, 0, PODIUM_ROWS)?;
    podium.retain(|entry| entry.rank <= PODIUM_RANKS);
    let by = actor.person.clone();
    Ok(AdminOutcome::SeasonClosed { by, scope, season: number, podium }.into())
}

pub(super) fn export(cx: &Context<'_>, scope: Scope, number: Option<u64>) -> Decision {
    let (season, _) = subject::season(cx, scope, number)?;
    let entries = standings::entries(cx.db, season, 0, standings::count_players(cx.db, season)?)?;
    Ok(AdminOutcome::Standings { scope, season: season.number, entries }.into())
}

fn standing_to_remove(
    cx: &Context<'_>,
    season: Season,
    player: &Person,
    scope: Scope,
) -> Result<Standing, Stop> {
    let standing = standings::find(cx.db, season, player.id)?;
    Ok(standing.ok_or_else(|| AdminRefusal::NotOnLeaderboard(player.name.clone(), scope))?)
}

fn season_to_close(
    cx: &Context<'_>,
    actor: &Actor,
    scope: Scope,
    asked_about: Option<u64>,
) -> Result<Season, Stop> {
    let season = season_to_change(cx, actor, scope, asked_about)?;
    match standings::count_players(cx.db, season)? {
        0 => refuse(AdminRefusal::EmptySeason),
        _ => Ok(season),
    }
}

/// The current season, if this person may change it and it is still the one they were asked about.
fn season_to_change(
    cx: &Context<'_>,
    actor: &Actor,
    scope: Scope,
    asked_about: Option<u64>,
) -> Result<Season, Stop> {
    permission::for_scope(cx, actor, scope)?;
    let season = subject::current_season(cx, scope)?;
    if asked_about.is_none_or(|number| number == season.number) {
        Ok(season)
    } else {
        refuse(AdminRefusal::SeasonMovedOn)
    }
}
