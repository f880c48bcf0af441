//! Discord's limits on what a bot may send. Each check names the first breach that it finds.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::Draft;

pub type Verdict = Result<(), String>;

pub const FILE_BYTES: usize = 10 << 20;
pub const REQUEST_BYTES: usize = 25 << 20;
/// The largest integer that survives JavaScript.
pub const SAFE_INTEGER: i64 = (1 << 53) - 1;
/// No link previews, ephemeral, and no notifications.
const SETTABLE_FLAGS: u64 = 1 << 2 | 1 << 6 | 1 << 12;

pub fn message(draft: &Draft) -> Verdict {
    let json = &draft.json;
    optional_text(json, "content", 0..=2000)?;
    ensure(items(&json["embeds"]).is_empty(), "the stand-in does not model embeds")?;
    ensure(json["flags"].as_u64().unwrap_or(0) & !SETTABLE_FLAGS == 0, "a flag cannot be set")?;
    ensure(draft.nonce().is_none_or(|nonce| nonce.len() <= 25), "nonce is longer than 25")?;
    for attachment in list(json, "attachments", 0..=10)? {
        optional_text(attachment, "description", 0..=1024)?;
    }
    allowed_mentions(&json["allowed_mentions"])?;

    let rows = list(json, "components", 0..=5)?;
    rows.iter().try_for_each(row)?;
    distinct(controls(rows), "custom_id")
}

pub fn modal(json: &Value) -> Verdict {
    text(json, "custom_id", 1..=100)?;
    text(json, "title", 1..=45)?;
    let rows = list(json, "components", 1..=5)?;
    for row in rows {
        let input = &list(row, "components", 1..=1)?[0];
        ensure(row["type"] == 1 && input["type"] == 4, "a modal's row holds one text input")?;
        text(input, "custom_id", 1..=100)?;
        text(input, "label", 1..=45)?;
        optional_text(input, "placeholder", 0..=100)?;
        optional_text(input, "value", 0..=4000)?;
        optional_number(input, "min_length", 0..=4000)?;
        optional_number(input, "max_length", 1..=4000)?;
    }
    distinct(controls(rows), "custom_id")
}

/// The `choices` of a registered option, or of an answer to autocomplete.
pub fn choices(json: &Value) -> Verdict {
    list(json, "choices", 0..=25)?.iter().try_for_each(|choice| {
        text(choice, "name", 1..=100)?;
        if choice["value"].is_number() { Ok(()) } else { text(choice, "value", 1..=100) }
    })
}

fn allowed_mentions(json: &Value) -> Verdict {
    for kind in ["users", "roles"] {
        let all = items(&json["parse"]).iter().any(|parsed| parsed == kind);
        let named = list(json, kind, 0..=100)?;
        ensure(!all || named.is_empty(), "allowed_mentions both parses and lists a kind")?;
    }
    Ok(())
}

fn row(json: &Value) -> Verdict {
    ensure(json["type"] == 1, "a message's components must be rows")?;
    match list(json, "components", 1..=5)? {
        [only] if only["type"] == 3 => select(only),
        buttons => buttons.iter().try_for_each(button),
    }
}

fn button(json: &Value) -> Verdict {
    ensure(json["type"] == 2, "a row holds buttons, or one string select alone")?;
    ensure(!json["label"].is_null() || !json["emoji"].is_null(), "a button is blank")?;
    optional_text(json, "label", 1..=80)?;
    match json["style"].as_u64() {
        Some(1..=4) if json["url"].is_null() => text(json, "custom_id", 1..=100),
        Some(5) if json["custom_id"].is_null() => text(json, "url", 1..=512),
        _ => Err(format!("a button's style does not suit it: {json}")),
    }
}

fn select(json: &Value) -> Verdict {
    text(json, "custom_id", 1..=100)?;
    optional_text(json, "placeholder", 0..=150)?;
    let options = list(json, "options", 1..=25)?;
    optional_number(json, "min_values", 0..=options.len() as i64)?;
    optional_number(json, "max_values", 1..=options.len() as i64)?;
    for option in options {
        text(option, "label", 1..=100)?;
        text(option, "value", 1..=100)?;
        optional_text(option, "description", 0..=100)?;
    }
    distinct(options, "value")
}

/// The buttons, selects or inputs in some rows.
pub fn controls(rows: &[Value]) -> impl Iterator<Item = &Value> {
    rows.iter().flat_map(|row| items(&row["components"]))
}

/// The items of an array that may be absent.
pub fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a string that may be absent.
pub fn string(json: &Value) -> String {
    json.as_str().unwrap_or_default().to_owned()
}

pub fn ensure(holds: bool, breach: &str) -> Verdict {
    if holds { Ok(()) } else { Err(breach.to_owned()) }
}

pub fn list<'a>(
    json: &'a Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value], String> {
    let list = items(&json[field]);
    if allowed.contains(&list.len()) {
        return Ok(list);
    }
    Err(format!("{field} has {} items, outside {allowed:?}", list.len()))
}

pub fn text(json: &Value, field: &str, allowed: RangeInclusive<usize>) -> Verdict {
    let text = json[field].as_str().ok_or_else(|| format!("{field} is not text in {json}"))?;
    match text.chars().count() {
        length if allowed.contains(&length) => Ok(()),
        length => Err(format!("{field} has {length} characters, outside {allowed:?}: {text:.60}")),
    }
}

fn optional_text(json: &Value, field: &str, allowed: RangeInclusive<usize>) -> Verdict {
    if json[field].is_null() { Ok(()) } else { text(json, field, allowed) }
}

pub fn optional_number(json: &Value, field: &str, allowed: RangeInclusive<i64>) -> Verdict {
    let value = &json[field];
    if value.is_null() || value.as_f64().is_some_and(|number| allowed.contains(&(number as i64))) {
        return Ok(());
    }
    Err(format!("{field} is {value}, outside {allowed:?}"))
}

pub fn distinct<'a>(objects: impl IntoIterator<Item = &'a Value>, field: &str) -> Verdict {
    let mut seen = HashSet::new();
    let mut values = objects.into_iter().filter_map(|object| object[field].as_str());
    let repeated = values.find(|value| !seen.insert(*value));
    repeated.map_or(Ok(()), |value| Err(format!("{field} {value:?} is used twice")))
}
