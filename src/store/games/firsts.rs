//! Whether somebody has done a thing before. Each query repeats the condition of its index.

use crate::domain::{Practice, Recipe};
use crate::id::{GameId, ServerId, UserId};
use crate::name::Name;
use crate::store::columns::takes_of;
use crate::store::error::StoreError;
use crate::store::transaction::Reader;
use crate::store::value::{Row, params};

/// Whether they have been dealt no other ranked game against ROBO, anywhere.
pub(crate) fn is_only_ranked_solo(
    db: &Reader<'_>,
    person: UserId,
    game: GameId,
) -> Result<bool, StoreError> {
    let sql = "SELECT id FROM games WHERE home_person = $1 AND purpose = 'ranked-solo' LIMIT 2";
    Ok(db.all(sql, &params![person], Row::only::<GameId>)? == [game])
}

/// The first two games under a rule set in which they beat smart ROBO in a server, with no help
/// and from a deal of its usual size. The takes tell it from most sets of their own with its name.
pub(crate) fn wins_over_smart_robo(
    db: &Reader<'_>,
    person: UserId,
    server: ServerId,
    name: &Name,
    recipe: &Recipe,
) -> Result<Vec<GameId>, StoreError> {
    let sql = "SELECT id FROM games WHERE home_person = $1 AND server = $2 AND rules_name = $3 \
        AND robo_mode = 'smart' AND winner = 0 AND hints = 0 AND purpose <> 'crowd' \
        AND result_voided = 0 AND practice IS DISTINCT FROM $4 AND takes = $5 ORDER BY id LIMIT 2";
    db.all(sql, &params![person, server, *name, Practice::SmallPiles, takes_of(recipe)], Row::only)
}
