//! Showing and changing a place's settings, and what they come to there.

use super::outcome::{AdminOutcome, SettingsPage};
use super::permission;
use crate::domain::{Choices, Scope};
use crate::host::context::{Actor, Context, Transaction};
use crate::host::handler::Decision;
use crate::store::admin::settings;
use crate::store::{Reach, StoreError};

/// The channel's choices over its server's.
pub(crate) fn here(cx: &Context<'_>) -> Result<Choices, StoreError> {
    let (channel, server) = settings::at(cx.db, cx.place)?;
    Ok(channel.overriding(server))
}

pub(super) fn change(
    tx: &Transaction<'_>,
    actor: &Actor,
    scope: Scope,
    reset: bool,
    changes: Choices,
) -> Decision {
    permission::for_scope(tx, actor, scope)?;
    tx.db.require(Reach::Server)?;
    let (mut channel, mut server) = settings::at(tx.db, tx.place)?;
    let choices = if scope == Scope::Channel { &mut channel } else { &mut server };
    let before = *choices;
    *choices = if reset { changes } else { changes.overriding(before) };
    let changed_by = (*choices != before).then(|| actor.person.clone());
    if changed_by.is_some() {
        settings::put(tx.db, tx.place, scope, *choices)?;
    }
    let (hosts_turn, access) = (tx.settings.clocks.map(|it| it.duel_turn), actor.access.clone());
    let page = SettingsPage { scope, changed_by, channel, server, hosts_turn, access };
    Ok(AdminOutcome::Settings(Box::new(page)).into())
}
