//! Discord's interactions as the host's requests.
//!
//! They are read from their JSON, since serenity's types lose one over any field that they expect.

mod data;
mod fields;
mod place;
#[cfg(test)]
mod tests;

use serde_json::Value;
use serenity::all::{ApplicationId, Interaction, InteractionType, MessageFlags, Permissions};

use self::fields::{BadField, Fields};
use crate::command::{BadInput, Command};
use crate::host::Actor;
use crate::id::{InteractionId, MessageId, Place, UserId};
use crate::language::Language;

/// Who the bot is, as its login said.
#[derive(Clone, Copy)]
pub(crate) struct Identity {
    pub user: UserId,
    pub application: ApplicationId,
}

/// One interaction, read. It has no `Debug`, because of the token.
pub(crate) struct Incoming {
    pub address: Address,
    pub actor: Actor,
    pub place: Place,
    pub command: Result<Command, BadInput>,
}

/// An interaction that lacks something that is needed.
pub(crate) struct Unreadable {
    pub field: String,
    /// `None` if it cannot even be answered.
    pub address: Option<Address>,
}

/// Where an interaction's answer goes.
pub(crate) struct Address {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub origin: Origin,
    /// What a component's message said when it was used.
    pub clicked_text: Option<String>,
    /// The most bytes that a file in the answer may have.
    pub file_limit: u64,
    /// The language of their Discord, if we have it.
    pub locale: Option<Language>,
}

/// What the person used.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Origin {
    Command,
    Autocomplete,
    /// A button, menu or form of a message, which may be a private one.
    Component {
        private: bool,
    },
}

/// One that serenity has read, as JSON again, so that there is one reader for all.
pub(crate) fn as_json(mut interaction: Interaction) -> Value {
    if let Interaction::Component(click) = &mut interaction {
        // They are most of a click, and are not used.
        click.message.components.clear();
    }
    let mut event = serde_json::to_value(&interaction).unwrap_or_default();
    event["type"] = u8::from(interaction.kind()).into();
    event
}

impl Incoming {
    pub fn read(event: &Value, bot: Option<Identity>) -> Result<Self, Unreadable> {
        let event = Fields::new(event, "");
        let address =
            address(event, bot).map_err(|BadField(field)| Unreadable { field, address: None })?;
        let read = || {
            let place = place::place(event)?;
            Ok((
                actor(event, &address, place)?,
                place,
                data::command(event, bot.map(|bot| bot.user))?,
            ))
        };
        match read() {
            Ok((actor, place, command)) => Ok(Self { address, actor, place, command }),
            Err(BadField(field)) => Err(Unreadable { field, address: Some(address) }),
        }
    }
}

fn address(event: Fields<'_>, bot: Option<Identity>) -> Result<Address, BadField> {
    let flags = MessageFlags::from_bits_retain(event.number("message.flags").unwrap_or(0));
    let origin = match data::kind(event) {
        Some(InteractionType::Autocomplete) => Origin::Autocomplete,
        Some(InteractionType::Component | InteractionType::Modal) if event.has("message") => {
            Origin::Component { private: flags.contains(MessageFlags::EPHEMERAL) }
        }
        _ => Origin::Command,
    };
    Ok(Address {
        id: InteractionId(event.id("id")?),
        application: match bot {
            Some(bot) => bot.application,
            None => event.id("application_id")?.into(),
        },
        token: event.text("token")?.to_owned(),
        origin,
        clicked_text: event.at("message.content").as_str().map(str::to_owned),
        file_limit: event.number("attachment_size_limit").unwrap_or(u64::MAX),
        locale: event.text("locale").ok().and_then(|locale| locale.parse().ok()),
    })
}

fn actor(event: Fields<'_>, address: &Address, place: Place) -> Result<Actor, BadField> {
    let user = if event.has("member.user") || event.has("member") && !event.has("user") {
        Fields::new(event.at("member.user"), "member.user.")
    } else {
        Fields::new(event.at("user"), "user.")
    };
    let permissions =
        Permissions::from_bits_retain(event.number("member.permissions").unwrap_or(0));
    let is_public = address.origin == Origin::Component { private: false };
    Ok(Actor {
        person: data::person(user.id("id")?, user, event.at("member.nick"))?,
        locale: address.locale,
        manages_messages: permissions.contains(Permissions::MANAGE_MESSAGES),
        manages_server: permissions
            .intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
        access: place::access(event, place),
        pressed: event.id("message.id").ok().filter(|_| is_public).map(MessageId),
        interaction: Some(address.id),
    })
}
