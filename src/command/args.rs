//! The options given to one command, and their reading into types.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::bad_input::{BadInput, BadValue};
use super::label::{is_longer_than_a_name, unlabelled, unlabelled_name};
use super::lesson_name::lessons_like;
use super::someone::Someone;
use crate::calendar::Zone;
use crate::domain::{DailyTime, Exercise, RuleOptions, TURN_LENGTHS};
use crate::id::GameId;
use crate::language::Language;
use crate::name::{Name, Title};
use crate::nim::parse_number;
use crate::time::parse_length;

/// The choices of the option `first`.
pub(super) const FIRSTS: &[&str] = &["coin", "me", "opponent"];

/// An option's value. Numbers and flags travel as text, so that one parser reads each everywhere.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(String),
    Someone(Someone),
}

/// The options that were given, by name.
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

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) => Some(text),
            Value::Someone(_) => None,
        }
    }

    /// Reads an option if it was given, and names the option in any complaint.
    pub(super) fn read<T, E: Into<BadValue>>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, BadInput> {
        let complain = |error: E| BadInput::BadValue { option: name, fault: error.into() };
        self.text(name).map(parse).transpose().map_err(complain)
    }

    pub(super) fn number(&self, name: &'static str) -> Result<Option<u64>, BadInput> {
        self.read(name, parse_number)
    }

    pub(super) fn number_within(
        &self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, BadInput> {
        self.read(name, |text| {
            let number = parse_number(text).ok().filter(|number| range.contains(number));
            number.ok_or_else(|| BadValue::NotWithin(text.into(), range))
        })
    }

    pub(super) fn title(&self, name: &'static str) -> Result<Option<Title>, BadInput> {
        self.read(name, |text| Title::new(text).ok_or_else(|| BadValue::NotATitle(text.into())))
    }

    pub(super) fn game(&self, name: &'static str) -> Result<Option<GameId>, BadInput> {
        self.read(name, |text| {
            parse_number(unlabelled(text).trim().trim_start_matches('#')).map(GameId)
        })
    }

    pub(super) fn turn(&self, name: &'static str) -> Result<Option<Duration>, BadInput> {
        self.read(name, |text| {
            let length = parse_length(text).filter(|length| TURN_LENGTHS.contains(length));
            length.ok_or_else(|| BadValue::NotATurn(text.into()))
        })
    }

    /// The lesson's first exercise.
    pub(super) fn lesson(&self, name: &'static str) -> Result<Option<Exercise>, BadInput> {
        self.read(name, |text| match lessons_like(text)[..] {
            [only] => Ok(only),
            _ => Err(BadValue::NotALesson(text.into())),
        })
    }

    pub(super) fn zone(&self, name: &'static str) -> Result<Option<Zone>, BadInput> {
        self.read(name, |text| text.parse().map_err(|()| BadValue::NotAZone(text.into())))
    }

    pub(super) fn daily_time(&self, name: &'static str) -> Result<Option<DailyTime>, BadInput> {
        self.read(name, |text| text.parse().map_err(|()| BadValue::NotATime(text.into())))
    }

    pub(super) fn language(&self, name: &'static str) -> Result<Option<Language>, BadInput> {
        self.read(name, |text| {
            let choices = Language::all().map(Language::tag).collect();
            text.parse().map_err(|_| BadValue::NotAChoice { typed: text.into(), choices })
        })
    }

    pub(super) fn flag(&self, name: &'static str) -> Result<bool, BadInput> {
        let flag = self.read(name, |text| match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(BadValue::NotAFlag(text.into())),
        });
        Ok(flag?.unwrap_or_default())
    }

    /// One of `choices`, which is `None` if it stands for no value of `T`.
    pub(super) fn choice<T: FromStr>(
        &self,
        name: &'static str,
        choices: &'static [&'static str],
    ) -> Result<Option<T>, BadInput> {
        let choice = self.read(name, |text| {
            let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
            found
                .ok_or_else(|| BadValue::NotAChoice { typed: text.into(), choices: choices.into() })
        });
        Ok(choice?.and_then(|choice| choice.parse().ok()))
    }

    pub(super) fn name(&self, option: &'static str) -> Result<Option<Name>, BadInput> {
        self.read(option, parse_name)
    }

    /// The name of a rule set that already exists, which may have been suggested.
    pub(super) fn rule_set(&self, option: &'static str) -> Result<Option<Name>, BadInput> {
        self.read(option, |text| parse_name(unlabelled_name(text)))
    }

    pub fn rule_options(&self) -> Result<RuleOptions, BadInput> {
        if self.has("sizes") && (self.has("min") || self.has("max")) {
            return Err(BadInput::SizesWithBounds);
        }
        Ok(RuleOptions {
            rule_set: self.rule_set("rules")?,
            min: self.number("min")?,
            max: self.number("max")?,
            sizes: self.read("sizes", str::parse)?,
            takes: self.read("takes", |text| unlabelled(text).parse())?,
            last: self.read("last", str::parse)?,
            stuck: self.read("stuck", str::parse)?,
            first: self.choice("first", FIRSTS)?,
        })
    }
}

fn parse_name(text: &str) -> Result<Name, BadValue> {
    let name = Name::new(text);
    if name.is_blank() || is_longer_than_a_name(text) {
        return Err(BadValue::NotAName(text.into()));
    }
    Ok(name)
}

/// The value of an option that the table marks as required.
pub(super) fn required<T>(name: &'static str, value: Option<T>) -> Result<T, BadInput> {
    value.ok_or(BadInput::MissingOption(name))
}
