//! Lets a file's own numbers and lists, such as `[1, 3, 4]`, through to the parsers of typed text.

use serde_json::Value;

pub(crate) fn text(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        // Data frames and spreadsheets write 31 as 31.0, and Rust displays that as 31.
        (_, Some(number)) if value.is_f64() => number.to_string(),
        _ => value.to_string(),
    }
}

pub(crate) fn list(value: &Value) -> String {
    match value.as_array() {
        Some(items) => items.iter().map(text).collect::<Vec<_>>().join("; "),
        None => text(value),
    }
}

/// A lone `3` could be a cap, but `[3]` is plainly a set.
pub(crate) fn takes(value: &Value) -> String {
    match value.as_array().map(Vec::as_slice) {
        Some([only]) if only.is_number() => format!("exactly {}", text(only)),
        _ => list(value),
    }
}
