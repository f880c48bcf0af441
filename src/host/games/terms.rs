//! What a place and its moderators make of the game that somebody asks for.

use crate::domain::{
    Choices, Conditions, Permission, Pictures, Play, Player, Practice, Purpose, Setup, Terms,
};
use crate::host::choices;
use crate::host::context::{Actor, Context};
use crate::host::languages;
use crate::name::Person;
use crate::store::StoreError;
use crate::store::admin::bans;

/// The terms of a public game that this person brings about here.
pub(crate) fn agree(
    cx: &Context<'_>,
    actor: &Actor,
    purpose: Purpose,
    mut setup: Setup,
    players: [Player; 2],
) -> Result<Terms, StoreError> {
    let choices = choices::here(cx)?;
    let conditions = Conditions {
        can_post: actor.access.can_post(),
        allows_hints: choices.allows_hints(),
        has_pictures: has_pictures(choices, actor),
        turn: cx.settings.clocks.map(|clocks| choices.turn.unwrap_or(clocks.duel_turn)),
        lapses_at: None,
        language: languages::to_keep(cx, actor)?,
    };
    let people = players.iter().filter_map(Player::person);
    settle_stakes(cx, choices, &mut setup, people)?;
    Ok(Terms { purpose, task: None, setup, players, is_private: false, conditions })
}

pub(crate) fn has_pictures(choices: Choices, actor: &Actor) -> bool {
    choices.pictures == Some(Pictures::Always)
        && !actor.access.lacks.contains(&Permission::AttachFiles)
}

/// Makes the game practice if it cannot be ranked here, or for one of these people.
pub(crate) fn settle_stakes<'a>(
    cx: &Context<'_>,
    choices: Choices,
    setup: &mut Setup,
    people: impl IntoIterator<Item = &'a Person>,
) -> Result<(), StoreError> {
    if cx.place.is_direct() {
        setup.demote(Practice::DirectMessage);
    } else if choices.play == Some(Play::Practice) {
        setup.demote(Practice::UnrankedChannel);
    }
    for person in people {
        if setup.practice.is_none() && bans::exists(cx.db, cx.place.server, person.id)? {
            setup.demote(Practice::Banned);
        }
    }
    Ok(())
}
