//! Discord's interactions as the host's requests.

use serenity::all::{
    ActionRowComponent, ApplicationId, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue, ComponentInteractionData, ComponentInteractionDataKind, GuildId,
    Interaction, Message, MessageFlags, ModalInteractionData, PartialChannel, Permissions, User,
};

use super::payload::{COUNT_FIELD, PILE_FIELD};
use crate::command::{
    Args, BadInput, Button, Command, OptKind, PlayButton, PlayCommand, Someone, Spec, Value,
    find_command, read_move,
};
use crate::domain::TypedMove;
use crate::host::Actor;
use crate::id::{ChannelId, InteractionId, Place, ServerId, UserId};
use crate::name::{Name, Person};
use crate::nim::parse_number;

/// One interaction, read. It has no `Debug`, because of the token.
pub(crate) struct Incoming {
    pub address: Address,
    pub actor: Actor,
    pub place: Place,
    pub command: Result<Command, BadInput>,
}

/// Where an interaction's answer goes.
pub(crate) struct Address {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub origin: Origin,
    /// What a component's message said when it was used.
    pub clicked_text: Option<String>,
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

/// serenity's kinds of interaction have these fields in common, but no type for them.
macro_rules! incoming {
    ($event:ident, $origin:expr, $clicked_text:expr, $command:expr) => {{
        let member = $event.member.as_ref();
        let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
        Incoming {
            actor: Actor {
                person: person(&$event.user, member.and_then(|member| member.nick.as_deref())),
                manages_server: permissions
                    .intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
                interaction: Some(InteractionId($event.id.get())),
            },
            place: place($event.guild_id, $event.channel_id.get(), $event.channel.as_ref()),
            command: $command,
            address: Address {
                id: InteractionId($event.id.get()),
                application: $event.application_id,
                origin: $origin,
                clicked_text: $clicked_text,
                token: $event.token,
            },
        }
    }};
}

impl Incoming {
    /// `robo` is the bot's own user.
    pub fn read(interaction: Interaction, robo: Option<UserId>) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(event) => {
                incoming!(event, Origin::Command, None, slash_command(&event.data, robo))
            }
            Interaction::Autocomplete(event) => {
                incoming!(event, Origin::Autocomplete, None, suggestion(&event.data))
            }
            Interaction::Component(event) => {
                let origin = origin(Some(&event.message));
                incoming!(event, origin, Some(event.message.content), pressed(&event.data))
            }
            Interaction::Modal(event) => {
                let origin = origin(event.message.as_deref());
                incoming!(event, origin, event.message.map(|it| it.content), submitted(&event.data))
            }
            _ => return None,
        })
    }
}

fn origin(message: Option<&Message>) -> Origin {
    let is_private = |message: &Message| {
        message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    };
    message.map_or(Origin::Command, |message| Origin::Component { private: is_private(message) })
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: UserId(user.id.get()),
        name: Name::chosen_or(nickname.unwrap_or(user.display_name()), &user.name),
        username: Some(Name::new(&user.name)),
    }
}

fn place(server: Option<GuildId>, channel: u64, details: Option<&PartialChannel>) -> Place {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    // Anything but a thread has its category for a parent.
    let thread =
        details.filter(|details| matches!(details.kind, NewsThread | PublicThread | PrivateThread));
    Place {
        server: server.map_or(ServerId::DIRECT, |server| ServerId(server.get())),
        channel: ChannelId(channel),
        parent: ChannelId(thread.and_then(|thread| thread.parent_id).map_or(channel, Into::into)),
    }
}

/// The command that the subcommands spell out, and its own options.
fn locate(data: &CommandData) -> Result<(&'static Spec, &[CommandDataOption]), BadInput> {
    use CommandDataOptionValue::{SubCommand, SubCommandGroup};
    let (mut path, mut options) = (data.name.clone(), data.options.as_slice());
    while let [CommandDataOption { name, value: SubCommand(inner) | SubCommandGroup(inner), .. }] =
        options
    {
        path = format!("{path} {name}");
        options = inner;
    }
    Ok((find_command(&path).ok_or(BadInput::UnknownCommand)?, options))
}

fn slash_command(data: &CommandData, robo: Option<UserId>) -> Result<Command, BadInput> {
    let (spec, options) = locate(data)?;
    let mut args = Args::default();
    for option in options {
        let value = match &option.value {
            CommandDataOptionValue::String(text) => Value::Text(text.clone()),
            CommandDataOptionValue::Integer(number) => Value::Text(number.to_string()),
            CommandDataOptionValue::Boolean(flag) => Value::Text(flag.to_string()),
            CommandDataOptionValue::User(id) => {
                let user = data.resolved.users.get(id).ok_or(BadInput::UnknownCommand)?;
                let nickname =
                    data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
                Value::Someone(match person(user, nickname) {
                    named if Some(named.id) == robo => Someone::Robo,
                    _ if user.bot => Someone::OtherBot,
                    named => Someone::Person(named),
                })
            }
            _ => return Err(BadInput::UnknownCommand),
        };
        args.insert(&option.name, value);
    }
    (spec.read)(&args)
}

fn suggestion(data: &CommandData) -> Result<Command, BadInput> {
    let ((spec, _), focused) =
        (locate(data)?, data.autocomplete().ok_or(BadInput::UnknownCommand)?);
    match spec.option(focused.name).map(|option| option.kind) {
        Some(OptKind::Suggested(source)) => Ok(Command::Suggest(source, focused.value.to_owned())),
        _ => Err(BadInput::UnknownCommand),
    }
}

fn pressed(data: &ComponentInteractionData) -> Result<Command, BadInput> {
    let id = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().unwrap_or(&data.custom_id)
        }
        _ => &data.custom_id,
    };
    id.parse().map(Command::Press)
}

fn submitted(data: &ModalInteractionData) -> Result<Command, BadInput> {
    let Button::Play(PlayButton::Other(stamp)) = data.custom_id.parse()? else {
        return Err(BadInput::UnknownCommand);
    };
    let field = |id: &str| {
        data.components.iter().flat_map(|row| &row.components).find_map(|component| match component
        {
            ActionRowComponent::InputText(input) if input.custom_id == id => input.value.as_deref(),
            _ => None,
        })
    };
    let typed = read_move(field(COUNT_FIELD).unwrap_or_default())?;
    let pile =
        field(PILE_FIELD).filter(|text| !text.trim().is_empty()).map(parse_number).transpose()?;
    Ok(PlayCommand::Take(TypedMove { pile: pile.or(typed.pile), ..typed }, Some(stamp)).into())
}
