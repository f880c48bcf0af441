//! Discord's command picker: turns a typed line into an interaction's data, and lets through
//! only what the registered commands allow.

use serde_json::{Value, json};

use super::cast::{Channel, Person, permission};
use super::commands::{BOOLEAN, INTEGER, USER, is_branch};
use super::limits::{SAFE_INTEGER, Verdict, ensure, items, string};

/// A slash command as someone types it.
pub struct Typed {
    /// Such as `/nim start sizes:3 5 7 last:wins`.
    pub line: String,
    /// Options given apart from the line.
    pub arguments: Vec<(String, Argument)>,
    /// Whether the last option is still being typed.
    pub unfinished: bool,
    /// Whether to skip the checks of ranges, choices, required options, place and permissions.
    pub unchecked: bool,
}

#[derive(Clone)]
pub enum Argument {
    Text(String),
    Person(Person),
}

impl Typed {
    pub fn to_json(&self, commands: &[Value], by: &Person, at: Channel) -> Result<Value, String> {
        let mut words = self.line.trim_start_matches('/').split(' ');
        let command = named(commands, words.next().unwrap_or_default())?;
        let (mut leaf, mut path) = (command, Vec::new());
        while items(&leaf["options"]).iter().any(is_branch) {
            leaf = named(items(&leaf["options"]), words.next().unwrap_or_default())?;
            path.push(leaf);
        }
        let declared = items(&leaf["options"]);
        let mut arguments = split_arguments(words, declared)?;
        arguments.extend(self.arguments.iter().cloned());
        if !self.unchecked {
            check_offered(command, by, at)?;
        }

        let mut data = json!({ "id": command["id"], "name": command["name"], "type": 1 });
        for (_, argument) in &arguments {
            if let Argument::Person(person) = argument {
                data["resolved"]["users"][person.id.to_string()] = person.user_json();
                if at.server.is_some() {
                    data["resolved"]["members"][person.id.to_string()] = person.member_json();
                }
            }
        }
        data["options"] = path.iter().rfold(self.options(declared, &arguments)?, |inner, branch| {
            json!([{ "name": branch["name"], "type": branch["type"], "options": inner }])
        });
        Ok(data)
    }

    fn options(&self, declared: &[Value], given: &[(String, Argument)]) -> Result<Value, String> {
        let mut options = Vec::new();
        for (index, (name, argument)) in given.iter().enumerate() {
            let option = named(declared, name)?;
            let mut json = json!({ "name": name, "type": option["type"] });
            match argument {
                Argument::Text(typed) if self.unfinished && index + 1 == given.len() => {
                    ensure(option["autocomplete"] == true, "that option has no autocomplete")?;
                    (json["value"], json["focused"]) = (json!(typed), json!(true));
                }
                _ => {
                    json["value"] = value(option, argument)?;
                    if !self.unchecked {
                        check_value(option, &json["value"])?;
                    }
                }
            }
            options.push(json);
        }
        if !self.unchecked && !self.unfinished {
            for required in declared.iter().filter(|option| option["required"] == true) {
                named(&options, &string(&required["name"]))?;
            }
        }
        Ok(options.into())
    }
}

fn named<'a>(among: &'a [Value], name: &str) -> Result<&'a Value, String> {
    among.iter().find(|node| node["name"] == name).ok_or_else(|| format!("there is no {name:?}"))
}

/// A value runs up to the next word that begins with an option's name and a colon.
fn split_arguments<'a>(
    words: impl Iterator<Item = &'a str>,
    declared: &[Value],
) -> Result<Vec<(String, Argument)>, String> {
    let mut pairs: Vec<(&str, Vec<&str>)> = Vec::new();
    for word in words {
        match word.split_once(':').filter(|(name, _)| named(declared, name).is_ok()) {
            Some((name, first)) => pairs.push((name, vec![first])),
            None => pairs.last_mut().ok_or(format!("{word:?} names no option"))?.1.push(word),
        }
    }
    Ok(pairs
        .iter()
        .map(|(name, words)| ((*name).into(), Argument::Text(words.join(" "))))
        .collect())
}

fn value(option: &Value, argument: &Argument) -> Result<Value, String> {
    let value = match (option["type"].as_u64(), argument) {
        (Some(USER), Argument::Person(person)) => Some(json!(person.id.to_string())),
        (Some(USER), _) | (_, Argument::Person(_)) => None,
        (Some(INTEGER), Argument::Text(text)) => text.parse::<i64>().ok().map(Value::from),
        (Some(BOOLEAN), Argument::Text(text)) => text.parse::<bool>().ok().map(Value::from),
        (_, Argument::Text(text)) => Some(json!(text)),
    };
    value.ok_or_else(|| format!("{} takes another type of value", option["name"]))
}

fn check_value(option: &Value, value: &Value) -> Verdict {
    let bound = |field: &str, default| option[field].as_f64().map_or(default, |n| n as i64);
    let choices = items(&option["choices"]);
    let offered = choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value);
    let in_range = match value {
        Value::Number(number) => (bound("min_value", -SAFE_INTEGER)
            ..=bound("max_value", SAFE_INTEGER))
            .contains(&number.as_i64().unwrap()),
        Value::String(text) => (bound("min_length", 1)..=bound("max_length", 6000))
            .contains(&(text.chars().count() as i64)),
        _ => true,
    };
    ensure(offered && in_range, &format!("{} does not accept {value}", option["name"]))
}

fn check_offered(command: &Value, to: &Person, at: Channel) -> Verdict {
    let context = json!(at.context());
    let here = command["contexts"].as_array().is_none_or(|contexts| contexts.contains(&context));
    ensure(here, "the command is not offered in this kind of channel")?;
    let needed: u64 = string(&command["default_member_permissions"]).parse().unwrap_or(0);
    let may = to.permissions & needed == needed || to.permissions & permission::ADMINISTRATOR != 0;
    ensure(may || at.server.is_none(), "the command is not offered to this person")
}
