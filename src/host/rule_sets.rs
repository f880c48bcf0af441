//! Built-in and saved rule sets, and the terms that options make of them.

use super::scene::{Scene, Stop, refuse};
use super::{NamedRules, Outcome, Page, Question, RulesRefusal};
use crate::game::{RuleOptions, Setup};
use crate::name::Name;
use crate::settings::{HOUSE_RULES, RuleSet};
use crate::store::Deed;

const PAGE_SIZE: u64 = 8;

impl Scene<'_, '_> {
    /// The terms of a game that can be played.
    pub(super) fn setup(&mut self, options: &RuleOptions) -> Result<Setup, Stop> {
        let setup = self.unchecked_setup(options)?;
        setup.rules.check(&setup.sizes)?;
        Ok(setup)
    }

    pub(super) fn unchecked_setup(&mut self, options: &RuleOptions) -> Result<Setup, Stop> {
        let NamedRules { name, set, .. } = match &options.rule_set {
            Some(name) => self.rule_set(name)?,
            None => self.built_in_rule_set(&Name::new(HOUSE_RULES))?,
        };
        Ok(Setup::new(name, &set, options)?)
    }

    /// A person's own set comes first, since the host may have added one of its name since.
    pub(super) fn rule_set(&mut self, name: &Name) -> Result<NamedRules, Stop> {
        self.saved_rule_set(name)?.map_or_else(|| self.built_in_rule_set(name), Ok)
    }

    fn built_in_rule_set(&self, name: &Name) -> Result<NamedRules, Stop> {
        let found = self.settings.rules.get_key_value(&name.key());
        found.map(built_in).ok_or_else(|| RulesRefusal::NoSuchRules(name.clone()).into())
    }

    fn saved_rule_set(&mut self, name: &Name) -> Result<Option<NamedRules>, Stop> {
        Ok(self.saved_rule_sets()?.into_iter().find(|saved| saved.name.key() == name.key()))
    }

    pub(super) fn saved_rule_sets(&mut self) -> Result<Vec<NamedRules>, Stop> {
        let saved = self.db.rule_sets(self.me())?;
        Ok(saved.into_iter().map(|(name, set)| NamedRules { name, set, built_in: false }).collect())
    }

    /// The house game, the other built-in sets, then this person's own.
    pub(super) fn all_rule_sets(&mut self) -> Result<Vec<NamedRules>, Stop> {
        let mut all: Vec<NamedRules> = self.settings.rules.iter().map(built_in).collect();
        all.sort_by_key(|rules| rules.name.as_typed() != HOUSE_RULES);
        all.extend(self.saved_rule_sets()?);
        Ok(all)
    }

    pub(super) fn save_rules(
        &mut self,
        name: &Name,
        options: &RuleOptions,
    ) -> Result<Outcome, Stop> {
        let Setup { rules, sizes, first, .. } = self.setup(options)?;
        let all = self.all_rule_sets()?;
        if let Some(taken) = all.iter().find(|known| known.name.key() == name.key()) {
            return refuse(RulesRefusal::RulesNameTaken {
                name: taken.name.clone(),
                built_in: taken.built_in,
            });
        }
        let limit = self.settings.limits.saved_rules;
        if all.iter().filter(|known| !known.built_in).count() as u64 >= limit {
            return refuse(RulesRefusal::TooManyRuleSets(limit));
        }
        let set = RuleSet { rules, sizes, first, ranked: false };
        self.db.insert_rule_set(self.me(), name, &set)?;
        Ok(Outcome::RulesSaved(NamedRules { name: name.clone(), set, built_in: false }))
    }

    pub(super) fn list_rules(&mut self, page: u64) -> Result<Outcome, Stop> {
        let all = self.all_rule_sets()?;
        let total = all.len() as u64;
        let fetch =
            |skip: u64| Ok(all.into_iter().skip(skip as usize).take(PAGE_SIZE as usize).collect());
        Page::fetch(page, PAGE_SIZE, total, fetch).map(Outcome::RulesListed)
    }

    pub(super) fn ask_to_delete_rules(&mut self, name: &Name) -> Result<Outcome, Stop> {
        let name = self.deletable_rules(name)?;
        self.ask(Deed::DeleteRules(name.clone()), Question::DeleteRules(name))
    }

    pub(super) fn delete_rules(&mut self, name: &Name) -> Result<Outcome, Stop> {
        let name = self.deletable_rules(name)?;
        self.db.delete_rule_set(self.me(), &name)?;
        Ok(Outcome::RulesDeleted(name))
    }

    fn deletable_rules(&mut self, name: &Name) -> Result<Name, Stop> {
        match self.saved_rule_set(name)? {
            Some(saved) => Ok(saved.name),
            None => refuse(RulesRefusal::BuiltInRules(self.rule_set(name)?.name)),
        }
    }
}

fn built_in((name, set): (&String, &RuleSet)) -> NamedRules {
    NamedRules { name: Name::new(name), set: set.clone(), built_in: true }
}
