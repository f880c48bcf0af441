//! Showing and changing a place's settings, and what they come to there.

use super::outcome::{AdminOutcome, SettingsPage};
use super::permission;
use crate::calendar::Day;
use crate::domain::{Choices, Job, Scope};
use crate::host::context::{Actor, Context, Transaction};
use crate::host::handler::Decision;
use crate::id::Place;
use crate::store::admin::settings;
use crate::store::tasks::daily_posts;
use crate::store::{Reach, StoreError, jobs};

/// The channel's choices over its server's.
pub(crate) fn here(cx: &Context<'_>) -> Result<Choices, StoreError> {
    let (channel, server) = settings::at(cx.db, cx.place)?;
    Ok(channel.overriding(server))
}

pub(crate) fn today(cx: &Context<'_>) -> Result<Day, StoreError> {
    Ok(here(cx)?.zone().day_at(cx.now))
}

/// Has the channel's job see at once when its daily is due. A thread's is its parent's.
pub(crate) fn check_the_daily(tx: &Transaction<'_>) -> Result<(), StoreError> {
    let place = Place { channel: tx.place.parent, ..tx.place };
    jobs::schedule(tx.db, Job::Daily(place.channel), place, tx.now)
}

pub(super) fn change(
    tx: &Transaction<'_>,
    actor: &Actor,
    scope: Scope,
    reset: bool,
    changes: Choices,
) -> Decision {
    permission::for_scope(tx, actor, changes.timezone.map_or(scope, |_| Scope::Server))?;
    tx.db.require(Reach::Server)?;
    let before = settings::at(tx.db, tx.place)?;
    let (mut channel, mut server) = before;
    let choices = if scope == Scope::Channel { &mut channel } else { &mut server };
    let kept = if reset { Choices::default() } else { *choices };
    *choices = Choices { timezone: None, ..changes }.overriding(kept);
    server.timezone = changes.timezone.or(server.timezone);
    for (scope, old, new) in
        [(Scope::Channel, before.0, channel), (Scope::Server, before.1, server)]
    {
        if new != old {
            settings::put(tx.db, tx.place, scope, new)?;
        }
    }
    if server != before.1 {
        jobs::hasten_dailies(tx.db, tx.place.server, tx.now)?;
    }
    if channel.daily_time().is_some() && (channel != before.0 || changes.daily.is_some()) {
        check_the_daily(tx)?;
        daily_posts::begin(tx.db, tx.place.parent, today(tx)?)?;
    }
    let page = SettingsPage {
        scope,
        changed_by: ((channel, server) != before).then(|| actor.person.clone()),
        channel,
        server,
        hosts_turn: tx.settings.clocks.map(|it| it.duel_turn),
        access: actor.access.clone(),
        daily_posts: daily_posts::find(tx.db, tx.place.parent)?,
    };
    Ok(AdminOutcome::Settings(Box::new(page)).into())
}
