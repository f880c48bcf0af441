//! The tables that a backup holds, as the database itself describes them.

use crate::store::drivers::Dialect;
use crate::store::error::StoreError;
use crate::store::migrations::FORMAT;
use crate::store::transaction::Reader;
use crate::store::value::{Value, params};

/// Each format's tables, with their primary keys. A table comes after those that it refers to.
const TABLES: [&[(&str, &str)]; FORMAT as usize] = [
    &[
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
    ],
    &[
        ("members", "person, server"),
        ("assignments", "id"),
        ("games", "id"),
        ("moves", "game, number"),
        ("seats", "person, channel"),
        ("crowd_seats", "channel"),
        ("former_seats", "person, channel"),
        ("repeated_boards", "game"),
        ("unseen_boards", "game"),
        ("board_messages", "game, message"),
        ("tournaments", "id"),
        ("entrants", "tournament, number"),
        ("pairings", "id"),
        ("notices", "person, channel, game"),
        ("results", "person, server, number"),
        ("careers", "person, server, channel"),
        ("seasons", "server, channel, season"),
        ("standings", "person, server, channel, season"),
        ("rating_counts", "server, channel, season, established, points"),
        ("bans", "server, person"),
        ("settings", "server, channel"),
        ("picked_languages", "person"),
        ("daily_posts", "channel"),
        ("solutions_seen", "person, day"),
        ("rule_sets", "person, lookup"),
        ("challenges", "id"),
        ("questions", "id"),
        ("jobs", "kind, subject"),
        ("outbox", "kind, subject"),
        ("receipts", "interaction"),
        ("uptime", "shard_count, shard, began_at"),
    ],
];

/// The tables that hold only the bot's own notes, which nobody would miss.
const BOOKKEEPING: [&str; 8] = [
    "confirmations",
    "pulses",
    "former_seats",
    "questions",
    "jobs",
    "outbox",
    "receipts",
    "uptime",
];

/// One table of the database.
pub(super) struct Table {
    pub name: &'static str,
    pub key: &'static str,
    /// Each column's name, and the NULL of its type.
    pub columns: Vec<(String, Value)>,
}

impl Table {
    /// The tables of a database that is in this `format`, in the order of a backup.
    pub fn all(db: &Reader<'_>, format: u64) -> Result<Vec<Self>, StoreError> {
        let sql = match db.dialect() {
            Dialect::Sqlite => {
                "SELECT name, lower(type) AS type FROM pragma_table_info($1) ORDER BY cid"
            }
            Dialect::Postgres => {
                "SELECT column_name::text AS name, data_type::text AS type \
                 FROM information_schema.columns \
                 WHERE table_schema = current_schema() AND table_name = $1 \
                 ORDER BY ordinal_position"
            }
        };
        let describe = |&(name, key): &(&'static str, &'static str)| {
            let columns = db.all(sql, &params![name.to_owned()], |row| {
                let null = match row.get::<String>("type")?.as_str() {
                    "bigint" => Value::Int(None),
                    "text" => Value::Text(None),
                    _ => Value::Real(None),
                };
                Ok((row.get("name")?, null))
            })?;
            Ok(Self { name, key, columns })
        };
        TABLES[format as usize - 1].iter().map(describe).collect()
    }

    pub fn column_list(&self) -> String {
        self.columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
    }

    pub fn is_bookkeeping(&self) -> bool {
        BOOKKEEPING.contains(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::{Database, in_format, read};

    #[tokio::test]
    async fn every_table_of_each_format_is_in_the_backup_under_its_own_key() {
        // An export's header holds the format and the last game id, so those have no rows in it.
        const KEYS: &str = "SELECT name, (SELECT group_concat(name, ', ' ORDER BY pk) FROM \
            pragma_table_info(t.name) WHERE pk > 0) AS key FROM sqlite_schema AS t WHERE type = \
            'table' AND name NOT IN ('robonim_format', 'game_ids') ORDER BY name";
        for (format, tables) in (1..).zip(TABLES) {
            let database = Database::sqlite();
            let store = in_format(&database, format).await;
            let in_schema: Vec<(String, String)> =
                read(&store, |db| db.all(KEYS, &[], |row| Ok((row.get("name")?, row.get("key")?))))
                    .await;
            let mut in_backup: Vec<_> =
                tables.iter().map(|&(name, key)| (name.to_owned(), key.to_owned())).collect();
            in_backup.sort();
            assert_eq!(in_schema, in_backup);
        }
    }
}
