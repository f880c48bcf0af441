//! The tables that a backup holds, as the database itself describes them.

use crate::store::db::Dialect;
use crate::store::value::{Value, params};
use crate::store::{Db, StoreError};

/// Each table with its primary key, in the order of a backup.
const KEYS: [(&str, &str); 14] = [
    ("members", "person, server"),
    ("games", "id"),
    ("moves", "game, number"),
    ("seats", "holder, channel"),
    ("notices", "person, channel, game"),
    ("results", "person, server, ended_at"),
    ("seasons", "server, channel, season"),
    ("standings", "person, server, channel, season"),
    ("rating_counts", "server, channel, season, rating"),
    ("rule_sets", "person, lookup"),
    ("challenges", "id"),
    ("confirmations", "id"),
    ("receipts", "interaction"),
    ("pulses", "shard_count, shard"),
];

pub(crate) struct Table {
    pub name: &'static str,
    pub key: &'static str,
    /// Each column's name, and the NULL of its type.
    pub columns: Vec<(String, Value)>,
}

impl Table {
    pub fn all(db: &mut Db<'_>) -> Result<Vec<Self>, StoreError> {
        let sql = match db.driver.dialect() {
            Dialect::Sqlite => "SELECT name, lower(type) FROM pragma_table_info($1) ORDER BY cid",
            Dialect::Postgres => {
                "SELECT column_name::text, data_type::text FROM information_schema.columns \
                 WHERE table_schema = current_schema() AND table_name = $1 ORDER BY \
                 ordinal_position"
            }
        };
        let describe = |(name, key): (&'static str, &'static str)| {
            let columns = db.all(sql, &params![name.to_owned()], |row| {
                let column = row.take()?;
                let null = match row.take::<String>()?.as_str() {
                    "bigint" => Value::Int(None),
                    "text" => Value::Text(None),
                    _ => Value::Real(None),
                };
                Ok((column, null))
            })?;
            Ok(Self { name, key, columns })
        };
        KEYS.into_iter().map(describe).collect()
    }

    pub fn column_list(&self) -> String {
        self.columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// Whether its rows are the bot's own bookkeeping, which nobody would miss.
    pub fn is_bookkeeping(&self) -> bool {
        matches!(self.name, "confirmations" | "receipts" | "pulses")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Location, Store};

    #[tokio::test]
    async fn every_table_of_the_schema_is_in_the_backup_under_its_own_key() {
        // The header holds the other two.
        const TABLES: &str = "SELECT name, (SELECT group_concat(name, ', ' ORDER BY pk) FROM \
            pragma_table_info(t.name) WHERE pk > 0) FROM sqlite_schema AS t WHERE type = \
            'table' AND name NOT IN ('robonim_format', 'game_ids') ORDER BY name";
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Location::Sqlite(folder.path().join("new.db"))).await.unwrap();
        let in_schema: Vec<(String, String)> = store
            .read(|db| db.all(TABLES, &[], |row| Ok((row.take()?, row.take()?))))
            .await
            .unwrap();

        let mut in_backup = KEYS.map(|(name, key)| (name.to_owned(), key.to_owned()));
        in_backup.sort();
        assert_eq!(in_schema, in_backup);
    }
}
