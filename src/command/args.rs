//! The options given to one command, and their reading into types.

use std::str::FromStr;

use super::Someone;
use crate::game::RuleOptions;
use crate::id::GameId;
use crate::name::{Name, quoted};
use crate::nim::{ParseError, parse_number};

/// What is wrong with something that a person typed, in plain text that may quote them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BadInput(pub String);

impl From<ParseError> for BadInput {
    fn from(error: ParseError) -> Self {
        Self(error.to_string())
    }
}

/// An option's value. Numbers and flags travel as text, so that one parser reads each everywhere.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(String),
    Someone(Someone),
}

#[derive(Debug, Default)]
pub(crate) struct Args(Vec<(String, Value)>);

impl Args {
    pub fn insert(&mut self, name: &str, value: Value) {
        self.0.push((name.to_owned(), value));
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub(super) fn someone(&self, name: &str) -> Option<Someone> {
        match self.get(name)? {
            Value::Someone(someone) => Some(someone.clone()),
            Value::Text(_) => None,
        }
    }

    /// Reads an option if it was given, and names the option in any complaint.
    fn read<T, E: ToString>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, BadInput> {
        let Some(Value::Text(text)) = self.get(name) else { return Ok(None) };
        let complain = |error: E| BadInput(format!("{name}: {}", error.to_string()));
        parse(text).map(Some).map_err(complain)
    }

    pub(super) fn number(&self, name: &str) -> Result<Option<u64>, BadInput> {
        self.read(name, parse_number)
    }

    pub(super) fn game(&self, name: &str) -> Result<Option<GameId>, BadInput> {
        self.read(name, |text| parse_number(text.trim().trim_start_matches('#')).map(GameId))
    }

    pub(super) fn flag(&self, name: &str) -> Result<bool, BadInput> {
        let flag = self.read(name, |text| match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(format!("{} is neither true nor false.", quoted(text))),
        });
        Ok(flag?.unwrap_or_default())
    }

    /// One of `choices`, which is `None` if it stands for no value of `T`.
    pub(super) fn choice<T: FromStr>(
        &self,
        name: &str,
        choices: &[&str],
    ) -> Result<Option<T>, BadInput> {
        let choice = self.read(name, |text| {
            let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
            found.ok_or_else(|| format!("{} is not one of {}.", quoted(text), choices.join(", ")))
        });
        Ok(choice?.and_then(|choice| choice.parse().ok()))
    }

    pub(super) fn name(&self, option: &str) -> Result<Option<Name>, BadInput> {
        self.read(option, |text| {
            let name = Name::new(text);
            if name.is_blank() || text.trim().chars().count() > Name::MAX_CHARS {
                return Err(format!(
                    "{} is not a name of 1 to {} characters.",
                    quoted(text),
                    Name::MAX_CHARS
                ));
            }
            Ok(name)
        })
    }

    pub fn rule_options(&self) -> Result<RuleOptions, BadInput> {
        if self.has("sizes") && (self.has("min") || self.has("max")) {
            return Err(BadInput(
                "“sizes” together with “min” or “max” is ambiguous: each sets the piles. \
                 Give either sizes:3 5 7 or min:10 max:40."
                    .into(),
            ));
        }
        Ok(RuleOptions {
            rule_set: self.name("rules")?,
            min: self.number("min")?,
            max: self.number("max")?,
            sizes: self.read("sizes", str::parse)?,
            takes: self.read("takes", str::parse)?,
            last: self.read("last", str::parse)?,
            stuck: self.read("stuck", str::parse)?,
            first: self.choice("first", super::table::FIRSTS)?,
        })
    }
}

/// The value of an option that the table marks as required.
pub(super) fn required<T>(name: &str, value: Option<T>) -> Result<T, BadInput> {
    value.ok_or_else(|| BadInput(format!("This command needs the option “{name}”.")))
}
