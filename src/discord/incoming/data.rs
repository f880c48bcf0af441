//! What an interaction asks for.

use serde_json::Value as Json;
use serenity::all::InteractionType;

use super::fields::{BadField, Fields};
use crate::command::{
    Args, BadInput, Button, Command, DuelCommand, OptKind, PERSON_MENU_ENTRY, PlayButton,
    PlayCommand, Someone, Spec, Value, find_command, read_form,
};
use crate::discord::payload::{COUNT_FIELD, PILE_FIELD};
use crate::domain::{Purpose, RuleOptions};
use crate::id::UserId;
use crate::name::{Name, Person};

/// The outer error is Discord's mistake, and the inner one the person's.
type Reading = Result<Result<Command, BadInput>, BadField>;

pub(super) fn kind(event: Fields<'_>) -> Option<InteractionType> {
    u8::try_from(event.number("type").ok()?).ok().map(Into::into)
}

/// `robo` is the bot's own user.
pub(super) fn command(event: Fields<'_>, robo: Option<UserId>) -> Reading {
    let data = Fields::new(event.at("data"), "data.");
    match kind(event) {
        Some(InteractionType::Command) if data.at("name") == PERSON_MENU_ENTRY => {
            let opponent = Some(someone(data, data.id("target_id")?, robo)?);
            let (purpose, options) = (Purpose::Match, RuleOptions::default());
            Ok(Ok(DuelCommand::Challenge { purpose, opponent, options }.into()))
        }
        Some(InteractionType::Command) => slash_command(data, robo),
        Some(InteractionType::Autocomplete) => suggestion(data),
        Some(InteractionType::Component) => {
            let picked = data.list("values").first().and_then(Json::as_str);
            Ok(picked.map_or_else(|| data.text("custom_id"), Ok)?.parse().map(Command::Press))
        }
        Some(InteractionType::Modal) => submitted(data),
        _ => Err(event.bad("type")),
    }
}

pub(super) fn person(id: u64, user: Fields<'_>, nickname: &Json) -> Result<Person, BadField> {
    let username = user.text("username").ok();
    let chosen = nickname.as_str().or(user.at("global_name").as_str());
    let name = Name::chosen_or(chosen.unwrap_or_default(), username.unwrap_or_default());
    if username.is_none() && name.is_blank() {
        return Err(user.bad("username"));
    }
    Ok(Person { id: UserId(id), name, username: username.map(Name::new) })
}

fn option(value: &Json) -> Fields<'_> {
    Fields::new(value, "data.options[].")
}

/// The command that the subcommands spell out, if it is one of ours, and its own options.
fn locate(data: Fields<'_>) -> Result<Option<(&'static Spec, &[Json])>, BadField> {
    let (mut path, mut options) = (data.text("name")?.to_owned(), data.list("options"));
    loop {
        match (find_command(&path), options) {
            (Some(spec), _) => return Ok(Some((spec, options))),
            (None, [only]) => {
                path = format!("{path} {}", option(only).text("name")?);
                options = option(only).list("options");
            }
            (None, _) => return Ok(None),
        }
    }
}

fn typed(option: Fields<'_>) -> Result<String, BadField> {
    match option.at("value") {
        Json::String(text) => Ok(text.clone()),
        plain @ (Json::Number(_) | Json::Bool(_)) => Ok(plain.to_string()),
        _ => Err(option.bad("value")),
    }
}

fn slash_command(data: Fields<'_>, robo: Option<UserId>) -> Reading {
    let Some((spec, options)) = locate(data)? else { return Ok(Err(BadInput::UnknownCommand)) };
    let mut args = Args::default();
    for option in options.iter().map(option) {
        let name = option.text("name")?;
        let value = match spec.option(name).map(|known| known.kind) {
            Some(OptKind::Person) => Value::Someone(someone(data, option.id("value")?, robo)?),
            _ => Value::Text(typed(option)?),
        };
        args.insert(name, value);
    }
    Ok((spec.read)(&args))
}

fn someone(data: Fields<'_>, id: u64, robo: Option<UserId>) -> Result<Someone, BadField> {
    let user = Fields::new(data.at(&format!("resolved.users.{id}")), "data.resolved.users[].");
    Ok(match person(id, user, data.at(&format!("resolved.members.{id}.nick")))? {
        named if Some(named.id) == robo => Someone::Robo,
        _ if user.at("bot") == true => Someone::OtherBot,
        named => Someone::Person(named),
    })
}

fn suggestion(data: Fields<'_>) -> Reading {
    let Some((spec, options)) = locate(data)? else { return Ok(Err(BadInput::UnknownCommand)) };
    let focused = options.iter().map(option).find(|option| option.at("focused") == true);
    let focused = focused.ok_or_else(|| data.bad("options[].focused"))?;
    Ok(match spec.option(focused.text("name")?).map(|known| known.kind) {
        Some(OptKind::Suggested(source)) => Ok(Command::Suggest(source, typed(focused)?)),
        _ => Err(BadInput::UnknownCommand),
    })
}

fn submitted(data: Fields<'_>) -> Reading {
    let stamp = match data.text("custom_id")?.parse() {
        Ok(Button::Play(PlayButton::MoveForm(stamp))) => stamp,
        other => return Ok(other.and(Err(BadInput::UnknownCommand))),
    };
    let entered = |id: &str| {
        let rows = data.list("components").iter().filter_map(|row| row["components"].as_array());
        rows.flatten().find(|input| input["custom_id"] == id)?["value"].as_str()
    };
    let count = entered(COUNT_FIELD).ok_or_else(|| data.bad("components[].components[].value"))?;
    let pile = entered(PILE_FIELD).filter(|pile| !pile.trim().is_empty());
    Ok(read_form(count, pile).map(|typed| PlayCommand::Take(typed, Some(stamp)).into()))
}
