//! Writing a backup.

use std::io::{BufWriter, Write};

use serde_json::{Map, Value as Json, json};
use tokio::time::Instant;

use super::tables::Table;
use super::{BackupError, Checksum};
use crate::store::db::placeholders;
use crate::store::value::Value;
use crate::store::{Access, Db, PATIENCE, Store, schema};

/// Rows are fetched this many at a time, so memory does not grow with the database.
const PAGE: usize = 1000;
/// Many readers of JSON round numbers from here up, as Discord's ids are, so those are text.
const FIRST_INEXACT: u64 = 1 << 53;

impl Store {
    /// Writes one snapshot of everything, calls `progress` with each count of rows written, and
    /// returns their total.
    pub async fn export(
        &self,
        out: impl Write + Send + 'static,
        progress: impl Fn(u64) + Send + 'static,
    ) -> Result<u64, BackupError> {
        let export = move |db: &mut Db<'_>| {
            let mut writer = Writer { out: BufWriter::new(out), checksum: Checksum::default() };
            let last_game: u64 = db.scalar("SELECT last_value FROM game_ids", &[])?;
            writer.line([
                ("robonim", json!("export")),
                ("format", json!(schema::FORMAT)),
                ("last_game", json!(last_game)),
            ])?;
            let mut rows = 0;
            for table in Table::all(db)? {
                rows += writer.table(db, &table, &progress)?;
            }
            writer.line([("rows", json!(rows))])?;
            writer.out.flush()?;
            Ok(rows)
        };
        self.run(Access::LongRead, Instant::now() + PATIENCE, export).await
    }
}

struct Writer<W: Write> {
    out: BufWriter<W>,
    checksum: Checksum,
}

impl<W: Write> Writer<W> {
    fn line<const N: usize>(&mut self, fields: [(&str, Json); N]) -> std::io::Result<()> {
        let (text, crc) = self
            .checksum
            .next(fields.into_iter().map(|(key, value)| (key.into(), value)).collect());
        writeln!(self.out, "{},\"crc\":\"{crc}\"}}", &text[..text.len() - 1])
    }

    fn table(
        &mut self,
        db: &mut Db<'_>,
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
                |row| Ok(row.rest()),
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

fn as_json(value: Value) -> Json {
    match value {
        Value::Int(Some(id)) if id.unsigned_abs() >= FIRST_INEXACT => id.to_string().into(),
        Value::Int(number) => number.into(),
        Value::Real(number) => number.into(),
        Value::Text(text) => text.into(),
    }
}
