//! Whether somebody has done a thing before. Each query repeats the condition of its index.

use crate::id::{GameId, UserId};
use crate::store::error::StoreError;
use crate::store::transaction::Reader;
use crate::store::value::{Row, params};

/// Whether they have been dealt a ranked game against ROBO, anywhere.
pub(crate) fn has_played_ranked_solo(db: &Reader<'_>, person: UserId) -> Result<bool, StoreError> {
    let sql = "SELECT id FROM games WHERE home_person = $1 AND purpose = 'ranked-solo' LIMIT 1";
    Ok(db.first(sql, &params![person], Row::only::<GameId>)?.is_some())
}
