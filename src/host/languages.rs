//! Which language each message is in.

use super::choices;
use super::context::{Actor, Context};
use crate::id::Place;
use crate::language::Language;
use crate::store::{StoreError, languages};

/// The languages of a reply: one for what everyone sees, and one for what only its asker does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Languages {
    pub public: Language,
    pub private: Language,
}

impl Languages {
    pub(super) fn new(
        actor: &Actor,
        place: Place,
        setting: Language,
        picked: Option<Language>,
    ) -> Self {
        let private = picked.or(actor.locale).unwrap_or(setting);
        // A direct message has no moderator to choose one.
        Self { public: if place.is_direct() { private } else { setting }, private }
    }
}

pub(super) fn of_reply(cx: &Context<'_>, actor: &Actor) -> Result<Languages, StoreError> {
    let [setting, picked] = languages::chosen(cx.db, cx.place, actor.id())?;
    Ok(Languages::new(actor, cx.place, setting.unwrap_or(cx.settings.language), picked))
}

pub(super) fn of_post(cx: &Context<'_>) -> Result<Language, StoreError> {
    Ok(choices::here(cx)?.language.unwrap_or(cx.settings.language))
}

/// What a game or a challenge that this person starts here is to keep.
pub(super) fn to_keep(cx: &Context<'_>, actor: &Actor) -> Result<Option<Language>, StoreError> {
    cx.place.is_direct().then(|| Ok(of_reply(cx, actor)?.private)).transpose()
}
