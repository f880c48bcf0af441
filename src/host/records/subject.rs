//! Whose records a command is about, and in which season.

use super::outcome::RecordsRefusal;
use crate::command::Someone;
use crate::domain::{Leaderboard, Scope, Season};
use crate::host::context::{Actor, Context};
use crate::host::refusal::Refusal;
use crate::host::stop::{Stop, refuse};
use crate::name::Person;
use crate::store::StoreError;
use crate::store::records::standings;

/// Whoever is named, or else the person asking. Games in direct messages are nobody else's business.
pub(crate) fn person(
    cx: &Context<'_>,
    actor: &Actor,
    named: Option<&Someone>,
) -> Result<Person, Refusal> {
    match named {
        Some(Someone::Person(other)) if other.id != actor.id() => {
            cx.require_server().map(|()| other.clone())
        }
        Some(Someone::Robo | Someone::OtherBot) => Err(RecordsRefusal::NotAPlayer.into()),
        Some(Someone::Person(_)) | None => Ok(actor.person.clone()),
    }
}

/// The season of that number, or else this one, and whether it has closed.
pub(crate) fn season(
    cx: &Context<'_>,
    scope: Scope,
    number: Option<u64>,
) -> Result<(Season, bool), Stop> {
    cx.require_server()?;
    let current = current_season(cx, scope)?;
    let season = Season { number: number.unwrap_or(current.number), ..current };
    if !(1..=current.number).contains(&season.number) {
        return refuse(RecordsRefusal::NoSuchSeason { current: current.number });
    }
    Ok((season, season != current))
}

pub(crate) fn current_season(cx: &Context<'_>, scope: Scope) -> Result<Season, StoreError> {
    standings::current_season(cx.db, Leaderboard::of(cx.place, scope))
}
