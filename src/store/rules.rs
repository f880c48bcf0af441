//! The rule sets that people save.

use super::columns::{read_recipe, recipe_fields};
use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::{fields, params};
use crate::domain::RuleSet;
use crate::id::UserId;
use crate::name::Name;

/// In order of name.
pub(crate) fn saved_by(
    db: &Reader<'_>,
    person: UserId,
) -> Result<Vec<(Name, RuleSet)>, StoreError> {
    db.all("SELECT * FROM rule_sets WHERE person = $1 ORDER BY lookup", &params![person], |row| {
        let (recipe, first) = (read_recipe(row)?, row.get("first_move")?);
        Ok((row.get("name")?, RuleSet { recipe, first, ranked: false }))
    })
}

pub(crate) fn insert(
    db: &Writer<'_>,
    person: UserId,
    name: &Name,
    set: &RuleSet,
) -> Result<(), StoreError> {
    let fields = fields![
        person: person,
        lookup: name.key(),
        name: *name,
        first_move: set.first,
    ];
    db.insert("rule_sets", fields.chain(recipe_fields(&set.recipe)))
}

pub(crate) fn delete(db: &Writer<'_>, person: UserId, name: &Name) -> Result<(), StoreError> {
    let sql = "DELETE FROM rule_sets WHERE person = $1 AND lookup = $2";
    db.execute(sql, &params![person, name.key()])
}
