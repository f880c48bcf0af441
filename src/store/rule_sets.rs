//! The rule sets that people save.

use super::terms::{RULES, rules_values};
use super::value::params;
use super::{Db, StoreError};
use crate::id::UserId;
use crate::name::Name;
use crate::settings::RuleSet;

impl Db<'_> {
    /// In order of name.
    pub fn rule_sets(&mut self, person: UserId) -> Result<Vec<(Name, RuleSet)>, StoreError> {
        let sql = format!(
            "SELECT name, {RULES}, sizes, first_move FROM rule_sets WHERE person = $1 \
             ORDER BY lookup"
        );
        self.all(&sql, &params![person], |row| {
            let name = row.take()?;
            Ok((
                name,
                RuleSet {
                    rules: row.rules()?,
                    sizes: row.take()?,
                    first: row.take()?,
                    ranked: false,
                },
            ))
        })
    }

    pub fn insert_rule_set(
        &mut self,
        person: UserId,
        name: &Name,
        set: &RuleSet,
    ) -> Result<(), StoreError> {
        let mut values = Vec::from(params![person, name.key(), *name, set.sizes, set.first]);
        values.extend(rules_values(set.rules));
        self.insert(
            "rule_sets",
            &format!("person, lookup, name, sizes, first_move, {RULES}"),
            &values,
        )
    }

    pub fn delete_rule_set(&mut self, person: UserId, name: &Name) -> Result<(), StoreError> {
        let sql = "DELETE FROM rule_sets WHERE person = $1 AND lookup = $2";
        self.execute(sql, &params![person, name.key()]).map(drop)
    }
}
