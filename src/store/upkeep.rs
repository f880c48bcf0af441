//! Receipts, shards' pulses, deadlines, and clearing away what has expired.

use super::db::Dialect;
use super::value::params;
use super::{Db, StoreError};
use crate::id::{GameId, InteractionId, Place, SNOWFLAKE_SHIFT, Shard};
use crate::time::Time;

/// Discord's rule for which shard, out of `count`, has a row's server.
fn shard_of(table: &str, count: &str) -> String {
    format!("({table}.server >> {SNOWFLAKE_SHIFT}) % {count}")
}

impl Db<'_> {
    /// Whether this is the first time that the interaction has been seen.
    pub fn store_receipt(&mut self, interaction: InteractionId) -> Result<bool, StoreError> {
        let sql = "INSERT INTO receipts (interaction) VALUES ($1) ON CONFLICT DO NOTHING";
        Ok(self.execute(sql, &params![interaction])? > 0)
    }

    pub fn record_pulse(&mut self, shard: Shard, now: Time) -> Result<(), StoreError> {
        let sql = "INSERT INTO pulses (shard_count, shard, seen_at) VALUES ($1, $2, $3) \
            ON CONFLICT (shard_count, shard) DO UPDATE SET seen_at = $3 WHERE pulses.seen_at < $3";
        self.execute(sql, &params![shard.count, shard.index, now]).map(drop)
    }

    /// Moves a shard's deadlines on by the time since their servers were last served, under
    /// whatever shard count that was. Nobody is left with more than a whole turn.
    pub fn credit_downtime(&mut self, shard: Shard, now: Time) -> Result<(), StoreError> {
        let least = if self.driver.dialect() == Dialect::Sqlite { "MIN" } else { "LEAST" };
        for (table, also) in [("games", ", revision = revision + 1"), ("challenges", "")] {
            let last_served = format!(
                "SELECT COALESCE(MAX(seen_at), 0) FROM pulses WHERE shard = {}",
                shard_of(table, "shard_count")
            );
            let sql = format!(
                "UPDATE {table} SET deadline = {least}(deadline + $1 - ({last_served}), $1 + \
                 allowance){also} WHERE deadline IS NOT NULL AND {} = $3 AND ({last_served}) < $1",
                shard_of(table, "$2")
            );
            self.execute(&sql, &params![now, shard.count, shard.index])?;
        }
        Ok(())
    }

    /// Longest overdue first.
    pub fn overdue_games(
        &mut self,
        shard: Shard,
        now: Time,
        most: u64,
    ) -> Result<Vec<(GameId, Place)>, StoreError> {
        let sql = format!(
            "SELECT id, server, channel, parent FROM games WHERE deadline <= $1 AND {} = $3 \
             ORDER BY deadline LIMIT $4",
            shard_of("games", "$2")
        );
        self.all(&sql, &params![now, shard.count, shard.index, most], |row| {
            Ok((row.take()?, row.place()?))
        })
    }

    /// Deletes the receipts, questions and one shard's challenges that ended before `before`.
    pub fn prune(&mut self, shard: Shard, before: Time) -> Result<(), StoreError> {
        let oldest_kept = InteractionId::first_at(before);
        self.execute("DELETE FROM receipts WHERE interaction < $1", &params![oldest_kept])?;
        self.execute("DELETE FROM confirmations WHERE asked_at < $1", &params![before])?;
        let sql = format!(
            "DELETE FROM challenges WHERE deadline < $1 AND {} = $3",
            shard_of("challenges", "$2")
        );
        self.execute(&sql, &params![before, shard.count, shard.index]).map(drop)
    }
}
