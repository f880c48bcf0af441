//! Whose records a command is about, and in which season.

use super::outcome::RecordsRefusal;
use crate::command::Someone;
use crate::domain::{Leaderboard, Scope, Season};
use crate::host::context::{Actor, Context};
use crate::host::refusal::Refusal;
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

pub(crate) fn current_season(cx: &Context<'_>, scope: Scope) -> Result<Season, StoreError> {
    standings::current_season(cx.db, Leaderboard::of(cx.place, scope))
}
