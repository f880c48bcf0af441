//! The interactions that have had their effect, so that a repeat has none.

use super::error::StoreError;
use super::transaction::Writer;
use super::value::params;
use crate::id::InteractionId;
use crate::time::Time;

/// Says whether this is the first time that the interaction has been seen.
pub(crate) fn add(db: &Writer<'_>, interaction: InteractionId) -> Result<bool, StoreError> {
    let sql = "INSERT INTO receipts (interaction) VALUES ($1) ON CONFLICT DO NOTHING";
    db.changes(sql, &params![interaction])
}

pub(crate) fn prune(db: &Writer<'_>, before: Time) -> Result<(), StoreError> {
    let oldest_kept = InteractionId::first_at(before);
    db.execute("DELETE FROM receipts WHERE interaction < $1", &params![oldest_kept])
}
