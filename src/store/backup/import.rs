//! Reading a backup into an empty database, whole or not at all.

use std::io::{self, Read};

use serde_json::{Map, Value as Json};

use super::checksum::Checksum;
use super::error::BackupError;
use super::tables::Table;
use crate::store::database::Store;
use crate::store::drivers::Dialect;
use crate::store::error::{OpenError, StoreError};
use crate::store::migrations::{self, FORMAT};
use crate::store::transaction::{Writer, placeholders};
use crate::store::value::{Value, params};
use crate::text_file::{self, Line};

/// Rows are inserted in statements of about this many values.
const BATCH_VALUES: usize = 500;

/// An export whose header has been read and found good.
///
/// Opening one comes before opening its target, so that a wrong file creates no database.
pub(crate) struct Backup {
    lines: LineReader,
    header: Header,
}

struct Header {
    format: u64,
    /// The last game id that was given out.
    last_game: u64,
}

impl Backup {
    pub fn open(input: impl Read + Send + 'static) -> Result<Self, BackupError> {
        let lines = Box::new(text_file::lines(input));
        let mut lines = LineReader { lines, checksum: Checksum::default(), line: 0 };
        lines.header().map(|header| Self { lines, header })
    }

    /// Makes the tables of the export's own format, fills them, and migrates them as any old
    /// database's. Returns how many rows there were.
    pub async fn import(self, store: &Store) -> Result<u64, BackupError> {
        let Self { mut lines, header } = self;
        let import = move |db: &Writer<'_>| {
            drop_empty_tables(db)?;
            migrations::migrate(db, header.format)?;
            let rows = lines.rows(db, &Table::all(db, header.format)?)?;
            let sql = match db.dialect() {
                Dialect::Sqlite => "UPDATE game_ids SET last_value = $1",
                Dialect::Postgres => "SELECT setval('game_ids', $1)",
            };
            db.execute(sql, &params![header.last_game])?;
            migrations::migrate(db, FORMAT)?;
            Ok(rows)
        };
        store.maintain(import).await
    }
}

/// Fails if any table holds something that somebody would miss.
fn drop_empty_tables(db: &Writer<'_>) -> Result<(), BackupError> {
    // A table goes before those that it refers to.
    for table in Table::all(db, migrations::format(db)?)?.iter().rev() {
        let name = table.name;
        let has_rows = format!("SELECT COUNT(*) FROM (SELECT 1 FROM {name} LIMIT 1) AS one");
        if !table.is_bookkeeping() && db.scalar(&has_rows, &[])? {
            return Err(BackupError::NotEmpty);
        }
        db.script(&format!("DROP TABLE {name}"))?;
    }
    Ok(db.script(match db.dialect() {
        Dialect::Sqlite => "DROP TABLE robonim_format; DROP TABLE game_ids",
        Dialect::Postgres => "DROP TABLE robonim_format; DROP SEQUENCE game_ids",
    })?)
}

struct LineReader {
    lines: Box<dyn Iterator<Item = io::Result<(u64, Line)>> + Send>,
    checksum: Checksum,
    /// The number of the line last read.
    line: u64,
}

impl LineReader {
    fn fault(&self, problem: impl Into<String>) -> BackupError {
        BackupError::Line { line: self.line, problem: problem.into() }
    }

    fn text(&mut self) -> Result<Option<String>, BackupError> {
        let (line, text) = self.lines.next().transpose()?.unzip();
        self.line = line.unwrap_or(self.line + 1);
        text.transpose().map_err(|too_long| self.fault(too_long.to_string()))
    }

    fn object(&mut self) -> Result<Map<String, Json>, BackupError> {
        let Some(text) = self.text()? else {
            return Err(self.fault("the file ends here, before its trailer; it is truncated"));
        };
        serde_json::from_str(&text)
            .map_err(|_| self.fault("not a whole JSON object; it is damaged or truncated"))
    }

    fn verified(
        &mut self,
        mut object: Map<String, Json>,
    ) -> Result<Map<String, Json>, BackupError> {
        let claimed = object.remove("crc");
        let (_, crc) = self.checksum.next(object.clone());
        if claimed != Some(Json::String(crc)) {
            return Err(self.fault(
                "the checksum is wrong; this line was changed, or one before it is missing",
            ));
        }
        Ok(object)
    }

    fn header(&mut self) -> Result<Header, BackupError> {
        let header: Map<String, Json> =
            self.text()?.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let number = |key: &str| header.get(key).and_then(Json::as_u64);
        match (header.get("robonim"), number("format"), number("last_game")) {
            (Some(_), Some(format), _) if format > FORMAT => {
                Err(self.fault(OpenError::Newer(format).to_string()))
            }
            (Some(_), Some(format @ 1..), Some(last_game)) => {
                self.verified(header).map(|_| Header { format, last_game })
            }
            _ => Err(self.fault("not the header of a robonim export")),
        }
    }

    fn rows(&mut self, db: &Writer<'_>, tables: &[Table]) -> Result<u64, BackupError> {
        let mut batch = Batch { table: &tables[0], values: Vec::new() };
        let mut count = 0;
        loop {
            let object = self.object()?;
            let object = self.verified(object)?;
            if let Some(total) = object.get("rows") {
                batch.insert(db)?;
                return self.trailer(total, count);
            }
            let table = tables
                .iter()
                .find(|table| object.get("table").is_some_and(|name| name == table.name));
            let table = table.ok_or_else(|| self.fault("not a row of any table"))?;
            if table.name != batch.table.name || batch.values.len() >= BATCH_VALUES {
                batch.insert(db)?;
                batch.table = table;
            }
            for (column, null) in &table.columns {
                let value = object.get("row").and_then(|row| typed(row.get(column)?, null));
                batch.values.push(value.ok_or_else(|| {
                    self.fault(format!("{column} is missing or of the wrong type"))
                })?);
            }
            count += 1;
        }
    }

    fn trailer(&mut self, total: &Json, count: u64) -> Result<u64, BackupError> {
        if *total != count {
            return Err(
                self.fault(format!("the trailer does not count the {count} rows before it"))
            );
        }
        match self.text()? {
            Some(_) => Err(self.fault("there is more after the trailer")),
            None => Ok(count),
        }
    }
}

fn typed(json: &Json, null: &Value) -> Option<Value> {
    Some(match (json, null) {
        (Json::Null, _) => null.clone(),
        (Json::String(digits), Value::Int(_)) => Value::Int(Some(digits.parse().ok()?)),
        (_, Value::Int(_)) => Value::Int(Some(json.as_i64()?)),
        (_, Value::Real(_)) => Value::Real(Some(json.as_f64()?)),
        (_, Value::Text(_)) => Value::Text(Some(json.as_str()?.to_owned())),
    })
}

/// Rows of one table that wait to be inserted together.
struct Batch<'a> {
    table: &'a Table,
    values: Vec<Value>,
}

impl Batch<'_> {
    fn insert(&mut self, db: &Writer<'_>) -> Result<(), StoreError> {
        let (values, width) = (std::mem::take(&mut self.values), self.table.columns.len());
        if values.is_empty() {
            return Ok(());
        }
        let rows: Vec<String> =
            (1..=values.len()).step_by(width).map(|first| placeholders(first, width)).collect();
        let (table, columns) = (self.table.name, self.table.column_list());
        db.execute(
            &format!("INSERT INTO {table} ({columns}) VALUES ({})", rows.join("), (")),
            &values,
        )
    }
}
