//! Finding a rule set by its name, and the setup that options make of it.

use super::outcome::{NamedRules, RulesRefusal};
use crate::domain::{Game, HOUSE_RULES, Recipe, RuleOptions, RuleSet, Setup, place_to_beat};
use crate::host::context::{Actor, Context};
use crate::host::stop::Stop;
use crate::name::Name;
use crate::store::{StoreError, rules};

/// As [`setup`], if every deal from it can be played.
pub(crate) fn playable_setup(
    cx: &Context<'_>,
    actor: &Actor,
    options: &RuleOptions,
) -> Result<Setup, Stop> {
    let setup = setup(cx, actor, options)?;
    setup.recipe.check()?;
    Ok(setup)
}

pub(crate) fn setup(cx: &Context<'_>, actor: &Actor, options: &RuleOptions) -> Result<Setup, Stop> {
    let NamedRules { name, set, .. } = match &options.rule_set {
        Some(name) => named(cx, actor, name)?,
        None => built_in(cx, &Name::new(HOUSE_RULES))?,
    };
    let setup = Setup::new(name.clone(), &set, options)?;
    // `takes:wythoff` alone means that game on its usual piles, since the house's would not do.
    let are_piles_left_open = options.rule_set.is_none() && options.sizes.is_none();
    let mut recipes = cx.settings.rule_sets.values().map(|set| &set.recipe);
    let usual =
        recipes.find(|it| it.rules().is_some_and(|rules| Some(rules.takes) == options.takes));
    match usual
        .and_then(Recipe::sizes)
        .filter(|_| are_piles_left_open && setup.recipe.check().is_err())
    {
        Some(usual) => {
            let sizes = Some(usual.bounded(options.min, options.max)?);
            Ok(Setup::new(name, &set, &RuleOptions { sizes, ..options.clone() })?)
        }
        None => Ok(setup),
    }
}

/// A game's setup for another game, under its rule set as that is now.
pub(crate) fn setup_again(cx: &Context<'_>, game: &Game) -> Setup {
    let set = game.setup().name.as_ref().and_then(|name| cx.settings.rule_sets.get(&name.key()));
    game.setup().again(set)
}

/// A person's own set comes first, since one of its name may have been built in or added later.
pub(super) fn named(cx: &Context<'_>, actor: &Actor, name: &Name) -> Result<NamedRules, Stop> {
    let own = saved(cx, actor)?.into_iter().find(|saved| saved.name.key() == name.key());
    Ok(own.map_or_else(|| built_in(cx, name), Ok)?)
}

pub(crate) fn saved(cx: &Context<'_>, actor: &Actor) -> Result<Vec<NamedRules>, StoreError> {
    let saved = rules::saved_by(cx.db, actor.id())?;
    Ok(saved.into_iter().map(|(name, set)| NamedRules { name, set, built_in: false }).collect())
}

/// The built-in sets that this person has not replaced, the house game first, then their own.
pub(crate) fn all(cx: &Context<'_>, actor: &Actor) -> Result<Vec<NamedRules>, StoreError> {
    let own = saved(cx, actor)?;
    let mut all: Vec<NamedRules> = cx.settings.rule_sets.iter().map(from_settings).collect();
    all.retain(|rules| own.iter().all(|own| own.name.key() != rules.name.key()));
    all.sort_by_key(|rules| place_to_beat(rules.name.as_typed()));
    all.extend(own);
    Ok(all)
}

pub(crate) fn built_in(cx: &Context<'_>, name: &Name) -> Result<NamedRules, RulesRefusal> {
    let found = cx.settings.rule_sets.get_key_value(&name.key());
    found.map(from_settings).ok_or_else(|| RulesRefusal::NoSuchRules(name.clone()))
}

fn from_settings((name, set): (&String, &RuleSet)) -> NamedRules {
    NamedRules { name: Name::new(name), set: set.clone(), built_in: true }
}
