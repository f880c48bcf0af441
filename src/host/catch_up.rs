//! Bringing somebody up to date before their command: their name, their clock and their news.

use super::clocks;
use super::context::{Actor, Context, Transaction};
use super::games::{news, time_out};
use super::outcome::CommandOutcome;
use super::play::outcome::PlayRefusal;
use super::refusal::Refusal;
use crate::domain::Game;
use crate::store::games::{self, delivery};
use crate::store::{StoreError, members};

pub(super) fn is_needed(cx: &Context<'_>, actor: &Actor) -> Result<bool, StoreError> {
    let Some(known_as) = members::find(cx.db, actor.id(), cx.place.server)? else {
        return Ok(false);
    };
    Ok(known_as != actor.person
        || overdue_game(cx, actor)?.is_some()
        || !delivery::notices(cx.db, actor.id(), cx.place.channel)?.is_empty())
}

pub(super) fn catch_up(tx: &mut Transaction<'_>, actor: &Actor) -> Result<(), StoreError> {
    let Some(known_as) = members::find(tx.db, actor.id(), tx.place.server)? else { return Ok(()) };
    if known_as != actor.person {
        members::enrol(tx.db, &actor.person, tx.place.server, tx.now)?;
        // Or an opponent's next move would be shown with the old name.
        tx.recent_games.clear();
    }
    if let Some(game) = overdue_game(tx, actor)? {
        time_out::time_out(tx, game)?;
    }
    news::collect(tx, actor.id())
}

/// Somebody who reaches for a game that has timed out needs its last board, not a refusal.
pub(super) fn news_in_place_of(tx: &mut Transaction<'_>, refusal: Refusal) -> CommandOutcome {
    let reached_for_it =
        matches!(refusal, Refusal::Play(PlayRefusal::NoGame { .. } | PlayRefusal::OldBoard(_)));
    tx.news.pop_if(|_| reached_for_it).map_or(refusal.into(), Into::into)
}

fn overdue_game(cx: &Context<'_>, actor: &Actor) -> Result<Option<Game>, StoreError> {
    let Some(game) = games::seated(cx.db, actor.id(), cx.place.channel)? else { return Ok(None) };
    Ok(clocks::is_overdue(cx, &game)?.then_some(game))
}
