//! Showing and changing a place's settings.

use super::outcome::{AdminOutcome, SettingsPage};
use super::permission;
use crate::domain::{Choices, Scope};
use crate::host::context::{Actor, Transaction};
use crate::host::handler::Decision;
use crate::host::tasks::daily_post;
use crate::store::admin::settings;
use crate::store::tasks::daily_posts;
use crate::store::{Reach, jobs};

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
        daily_post::turn_on(tx, actor, server.zone().day_at(tx.now))?;
    }
    let page = SettingsPage {
        scope,
        changed_by: ((channel, server) != before).then(|| actor.person.clone()),
        channel,
        server,
        hosts_turn: tx.settings.clocks.map(|it| it.duel_turn),
        hosts_language: tx.settings.language,
        access: actor.access.clone(),
        daily_posts: daily_posts::find(tx.db, tx.place.parent)?,
    };
    Ok(AdminOutcome::Settings(Box::new(page)).into())
}
