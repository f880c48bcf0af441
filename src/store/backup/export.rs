//! Writing a backup.

use std::fmt;
use std::io::{BufWriter, Write};

use serde_json::{Map, Value as Json, json};
use tokio::time::Instant;

use super::checksum::Checksum;
use super::error::BackupError;
use super::tables::Table;
use crate::store::access::{Access, PATIENCE};
use crate::store::database::Store;
use crate::store::drivers::Driver;
use crate::store::migrations;
use crate::store::transaction::{Reader, placeholders};
use crate::store::value::Value;

/// Rows are fetched this many at a time, so memory does not grow with the database.
const PAGE: usize = 1000;
/// Many readers of JSON round numbers from here up, as Discord's ids are, so those are text.
const FIRST_INEXACT: u64 = 1 << 53;

/// Writes one snapshot of everything, in whichever format the database is in. It calls `progress`
/// with each count of rows written, and returns their total.
pub(crate) async fn export(
    store: &Store,
    out: impl Write + Send + 'static,
    progress: impl Fn(u64) + Send + 'static,
) -> Result<u64, BackupError> {
    let export = move |driver: &dyn Driver| {
        let db = &Reader::new(driver);
        let mut lines = LineWriter { out: BufWriter::new(out), checksum: Checksum::default() };
        let format = migrations::format(db)?;
        let last_game: u64 = db.scalar("SELECT last_value FROM game_ids", &[])?;
        lines.line([
            ("robonim", json!("export")),
            ("format", json!(format)),
            ("last_game", json!(last_game)),
        ])?;
        let mut rows = 0;
        for table in Table::all(db, format)? {
            rows += lines.table(db, &table, &progress)?;
        }
        lines.line([("rows", json!(rows))])?;
        lines.out.flush()?;
        Ok(rows)
    };
    store.run(Access::LongRead, Instant::now() + PATIENCE, export).await
}

struct LineWriter<W: Write> {
    out: BufWriter<W>,
    checksum: Checksum,
}

impl<W: Write> LineWriter<W> {
    fn line<const N: usize>(&mut self, fields: [(&str, Json); N]) -> std::io::Result<()> {
        let (text, crc) = self
            .checksum
            .next(fields.into_iter().map(|(key, value)| (key.into(), value)).collect());
        writeln!(self.out, "{},\"crc\":\"{crc}\"}}", in_ascii(&text[..text.len() - 1]))
    }

    fn table(
        &mut self,
        db: &Reader<'_>,
        table: &Table,
        progress: &impl Fn(u64),
    ) -> Result<u64, BackupError> {
        let Table { name, key, .. } = table;
        let width = table.columns.len();
        let select = format!("SELECT {}, {key} FROM {name}", table.column_list());
        let (mut written, mut last_key) = (0, Vec::new());
        loop {
            let after = match last_key.len() {
                0 => String::new(),
                parts => format!("WHERE ({key}) > ({})", placeholders(1, parts)),
            };
            let page = db.all(
                &format!("{select} {after} ORDER BY {key} LIMIT {PAGE}"),
                &last_key,
                |row| Ok(row.values.clone()),
            )?;
            let count = page.len();
            for mut values in page {
                last_key = values.split_off(width);
                let names = table.columns.iter().map(|(name, _)| name.clone());
                let row: Map<String, Json> = names.zip(values.into_iter().map(as_json)).collect();
                self.line([("table", json!(name)), ("row", Json::Object(row))])?;
            }
            written += count as u64;
            progress(count as u64);
            if count < PAGE {
                return Ok(written);
            }
        }
    }
}

/// The same JSON with every other character escaped, so that no shell's recoding can spoil it.
fn in_ascii(json: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        json.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(ascii @ ..0x7F) => fmt::Write::write_char(f, ascii.into()),
            _ => write!(f, "\\u{unit:04x}"),
        })
    })
}

fn as_json(value: Value) -> Json {
    match value {
        Value::Int(Some(id)) if id.unsigned_abs() >= FIRST_INEXACT => id.to_string().into(),
        Value::Int(number) => number.into(),
        Value::Real(number) => number.into(),
        Value::Text(text) => text.into(),
    }
}
