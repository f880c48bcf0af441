//! Whatever an import is given, it takes it or refuses it, and never panics.

use std::fs;
use std::io::Cursor;
use std::sync::LazyLock;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Map, Value as Json};

use super::checksum::Checksum;
use super::error::BackupError;
use super::{Backup, export};
use crate::domain::tests::seeded;
use crate::store::tests::{Database, location};
use crate::store::{Store, StoreError};

const FORMAT_1: &str = include_str!("../../../tests/fixtures/format-1/export.jsonl");

/// An export in the first format, and the same in the present one.
static EXPORTS: LazyLock<[String; 2]> =
    LazyLock::new(|| [FORMAT_1.into(), imported(FORMAT_1).unwrap()]);

/// The export of a new database that has imported `text`.
#[tokio::main(flavor = "current_thread")]
async fn imported(text: &str) -> Result<String, BackupError> {
    let backup = Backup::open(Cursor::new(text.to_owned()))?;
    let (database, file) = (Database::sqlite(), tempfile::NamedTempFile::new()?);
    let store = Store::open_for_import(&location(&database)).await?;
    backup.import(&store).await?;
    export(&store, file.reopen()?, drop).await?;
    Ok(fs::read_to_string(file)?)
}

fn any_json() -> impl Strategy<Value = Json> {
    let keys = || select(&["robonim", "format", "table", "row", "rows", "id"][..]);
    let leaf = prop_oneof![
        Just(Json::Null),
        any::<bool>().prop_map(Json::from),
        select(&[0, 1, 2, -1, i64::MIN, i64::MAX][..]).prop_map(Json::from),
        any::<u64>().prop_map(Json::from),
        any::<f64>().prop_map(Json::from),
        "games|members|-?[0-9]{1,22}|(?s).{0,9}".prop_map(Json::from),
    ];
    let nested = leaf.clone().prop_recursive(3, 12, 4, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(Json::from),
            btree_map(keys(), inner, 0..4).prop_map(Json::from_iter),
        ]
    });
    prop_oneof![leaf, nested]
}

/// The export with `json` as one value of one line, and with every checksum right.
fn forged(export: &str, line: usize, field: Index, json: &Json) -> String {
    let mut checksum = Checksum::default();
    let lines = export.lines().enumerate().map(|(number, text)| {
        let mut object: Map<String, Json> = serde_json::from_str(text).unwrap();
        object.remove("crc");
        if number == line {
            let columns =
                object.get("row").and_then(Json::as_object).into_iter().flat_map(Map::keys);
            let mut paths: Vec<_> = columns.map(|column| format!("/row/{column}")).collect();
            paths.extend(object.keys().map(|key| format!("/{key}")));
            let mut whole = Json::Object(object);
            *whole.pointer_mut(field.get::<String>(&paths)).unwrap() = json.clone();
            object = serde_json::from_value(whole).unwrap();
        }
        object.insert("crc".into(), checksum.next(object.clone()).1.into());
        Json::Object(object).to_string()
    });
    lines.collect::<Vec<_>>().join("\n")
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_text_for_a_line_is_refused_by_its_number(
        line in prop_oneof![Just(0), 0..FORMAT_1.lines().count()],
        text in prop_oneof![".*[!-~].*", any_json().prop_map(|json| json.to_string())],
    ) {
        let mut lines: Vec<&str> = FORMAT_1.lines().collect();
        lines[line] = &text;
        let error = imported(&lines.join("\n")).unwrap_err().to_string();
        prop_assert!(error.starts_with(&format!("line {}: ", line + 1)), "{error}");
    }

    #[test]
    fn any_json_under_a_right_checksum_is_taken_or_refused(
        format in 0..2_usize,
        line in prop_oneof![1 => Just(None), 4 => any::<Index>().prop_map(Some)],
        field: Index,
        json in any_json(),
    ) {
        let export = &EXPORTS[format];
        let line = line.map_or(0, |line| line.index(export.lines().count()));
        match imported(&forged(export, line, field, &json)) {
            Ok(export) => prop_assert!(export.contains(r#""table":"games""#)),
            // The store catches a panic, and reports it.
            Err(error) => {
                let (error, panicked) = (error.to_string(), StoreError::panicked().to_string());
                prop_assert!(!error.contains(&panicked) && !error.contains("checksum"), "{error}");
            }
        }
    }
}
