//! Where an interaction happens, and what the bot may do there.

use serenity::all::{ChannelType, InteractionContext, Permissions};

use super::fields::{BadField, Fields};
use crate::discord::application::GUILD_INSTALL;
use crate::domain::{Access, Permission};
use crate::id::{ChannelId, Place, ServerId};

pub(super) fn place(event: Fields<'_>) -> Result<Place, BadField> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let id = |path: &str, also: &str| event.id(path).or_else(|bad| event.id(also).map_err(|_| bad));
    let is_in_a_server = event.has("guild_id") || event.has("member");
    let server = if is_in_a_server && !is_visitor(event) {
        ServerId(id("guild_id", "channel.guild_id")?)
    } else {
        ServerId::DIRECT
    };
    let channel = id("channel_id", "channel.id")?;
    // Anything but a thread has its category for a parent.
    let is_a_thread = [NewsThread, PublicThread, PrivateThread]
        .into_iter()
        .any(|kind| event.number("channel.type") == Ok(u8::from(kind).into()));
    let parent = event.id("channel.parent_id").ok().filter(|_| is_a_thread);
    Ok(Place { server, channel: ChannelId(channel), parent: ChannelId(parent.unwrap_or(channel)) })
}

pub(super) fn access(event: Fields<'_>, place: Place) -> Access {
    let held = event.number("app_permissions").map(Permissions::from_bits_retain);
    let needed = [
        (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
        if place.channel == place.parent {
            (Permission::SendMessages, Permissions::SEND_MESSAGES)
        } else {
            (Permission::SendMessagesInThreads, Permissions::SEND_MESSAGES_IN_THREADS)
        },
        (Permission::AttachFiles, Permissions::ATTACH_FILES),
    ];
    let is_lacking = |&(_, bit): &(Permission, Permissions)| {
        !place.is_direct()
            && held.as_ref().is_ok_and(|held| !held.intersects(bit | Permissions::ADMINISTRATOR))
    };
    let lacks = needed.into_iter().filter(is_lacking).map(|(permission, _)| permission).collect();
    Access { is_visitor: is_visitor(event), lacks }
}

fn is_visitor(event: Fields<'_>) -> bool {
    // serenity drops a form's own installs, and keeps those of the message that it came from.
    let installs = ["", "message.interaction_metadata."].into_iter().find_map(|within| {
        event.at(&format!("{within}authorizing_integration_owners")).as_object()
    });
    let is_in_own_dm = event.number("context") == Ok(u8::from(InteractionContext::BotDm).into());
    !is_in_own_dm && installs.is_some_and(|all| !all.is_empty() && !all.contains_key(GUILD_INSTALL))
}
