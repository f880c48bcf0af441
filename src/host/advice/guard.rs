//! Keeping the solver out of ranked play, tournaments and tries that count, and out of channels
//! that have turned it off.

use super::open_try;
use super::outcome::AdviceRefusal;
use crate::domain::Variant;
use crate::host::choices;
use crate::host::context::{Actor, Context};
use crate::host::games::find;
use crate::host::stop::{Stop, refuse};
use crate::id::UserId;
use crate::store::tournaments::events;
use crate::store::{StoreError, games};

/// `rules` are those that it is wanted for, unless they are yet to be drawn.
pub(crate) fn require_the_solver(
    cx: &Context<'_>,
    actor: &Actor,
    rules: Option<Variant>,
) -> Result<(), Stop> {
    if !choices::here(cx)?.allows_hints() {
        return refuse(AdviceRefusal::HintsAreOff);
    }
    refuse_while_it_counts(cx, actor)?;
    rules.map_or(Ok(()), |rules| refuse_during_a_try(cx, actor, rules))
}

/// Whether a board or a review, which is shown either way, may carry advice for this person.
pub(crate) fn may_advise(
    cx: &Context<'_>,
    person: UserId,
    rules: Variant,
) -> Result<bool, StoreError> {
    Ok(!events::is_any_running(cx.db, cx.place.parent)?
        && open_try::with_rules(cx, person, rules)?.is_none())
}

pub(super) fn refuse_during_a_try(
    cx: &Context<'_>,
    actor: &Actor,
    rules: Variant,
) -> Result<(), Stop> {
    let kind = open_try::with_rules(cx, actor.id(), rules)?;
    kind.map_or(Ok(()), |kind| refuse(AdviceRefusal::NoHelpDuringATry(kind)))
}

/// A channel and its threads count as one place.
pub(super) fn refuse_while_it_counts(cx: &Context<'_>, actor: &Actor) -> Result<(), Stop> {
    if events::is_any_running(cx.db, cx.place.parent)? {
        return refuse(AdviceRefusal::NoSolvingInATournament);
    } else if !games::is_in_a_ranked_game(cx.db, actor.id(), cx.place.parent)? {
        return Ok(());
    }
    let is_here = find::own(cx, actor)?.is_some_and(|game| game.is_ranked());
    refuse(AdviceRefusal::NoSolvingWhileRanked { is_here })
}
