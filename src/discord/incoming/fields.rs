//! Picking the fields that we use out of an event's JSON, whatever else it holds or lacks.

use std::num::NonZeroU64;

use serde_json::Value;

/// The path of a field that is needed, and is missing or odd. It holds none of the event's values.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct BadField(pub String);

/// One object in an event. Its methods take a dotted path below it.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    value: &'a Value,
    /// Where it is, with a dot after it.
    path: &'static str,
}

impl<'a> Fields<'a> {
    pub fn new(value: &'a Value, path: &'static str) -> Self {
        Self { value, path }
    }

    /// Null if it is not there.
    pub fn at(self, path: &str) -> &'a Value {
        path.split('.').fold(self.value, |value, key| &value[key])
    }

    pub fn has(self, path: &str) -> bool {
        !self.at(path).is_null()
    }

    pub fn text(self, path: &str) -> Result<&'a str, BadField> {
        self.at(path).as_str().filter(|text| !text.is_empty()).ok_or_else(|| self.bad(path))
    }

    /// Discord writes large numbers as text, and small ones as they are.
    pub fn number(self, path: &str) -> Result<u64, BadField> {
        let value = self.at(path);
        value.as_u64().or_else(|| value.as_str()?.parse().ok()).ok_or_else(|| self.bad(path))
    }

    pub fn id(self, path: &str) -> Result<u64, BadField> {
        NonZeroU64::new(self.number(path)?).map(u64::from).ok_or_else(|| self.bad(path))
    }

    /// Empty if it is not a list.
    pub fn list(self, path: &str) -> &'a [Value] {
        self.at(path).as_array().map_or(&[], Vec::as_slice)
    }

    pub fn bad(self, path: &str) -> BadField {
        BadField(format!("{}{path}", self.path))
    }
}
