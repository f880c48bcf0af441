//! What the moderators' settings come to in one place.

use super::context::Context;
use super::stop::{Stop, refuse};
use crate::calendar::Day;
use crate::command::{BadInput, BadValue};
use crate::domain::Choices;
use crate::store::StoreError;
use crate::store::admin::settings;
use crate::time::Time;
use crate::when;

/// The channel's choices over its server's.
pub(crate) fn here(cx: &Context<'_>) -> Result<Choices, StoreError> {
    let (channel, server) = settings::at(cx.db, cx.place)?;
    Ok(channel.overriding(server))
}

pub(crate) fn today(cx: &Context<'_>) -> Result<Day, StoreError> {
    Ok(here(cx)?.zone().day_at(cx.now))
}

/// The moment to come that was `typed` for an option, read in the server's zone.
pub(crate) fn moment(cx: &Context<'_>, option: &'static str, typed: &str) -> Result<Time, Stop> {
    when::read(typed, here(cx)?.zone(), cx.now).or_else(|error| {
        refuse(BadInput::BadValue { option, fault: BadValue::NotAMoment(typed.into(), error) })
    })
}
