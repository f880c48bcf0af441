//! Saving, listing and deleting rule sets.

pub(super) mod lookup;
pub(super) mod outcome;

use self::outcome::{NamedRules, RulesOutcome, RulesRefusal};
use super::context::{Actor, Context, Transaction};
use super::handler::{Decision, Handler, change, look};
use super::questions::ask::ask;
use super::questions::question::Question;
use super::stop::{Stop, refuse};
use crate::command::{RulesButton, RulesCommand};
use crate::domain::{PendingAction, RuleOptions, RuleSet, Setup, YIELDING_RULES};
use crate::name::Name;
use crate::store;

pub(super) fn command(command: &RulesCommand) -> Handler<'_> {
    match command {
        RulesCommand::Save { name, options } => change(|tx, actor| save(tx, actor, name, options)),
        RulesCommand::List => look(|cx, actor| list(cx, actor, 0)),
        RulesCommand::Show(name) => look(|cx, actor| show(cx, actor, name)),
        RulesCommand::Delete(name) => change(|tx, actor| ask_to_delete(tx, actor, name)),
    }
}

pub(super) fn button(button: RulesButton) -> Handler<'static> {
    match button {
        RulesButton::Page(page) => look(move |cx, actor| list(cx, actor, page)),
    }
}

fn save(tx: &Transaction<'_>, actor: &Actor, name: &Name, options: &RuleOptions) -> Decision {
    let Setup { recipe, first, .. } = lookup::playable_setup(tx, actor, options)?;
    let all = lookup::all(tx, actor)?;
    let gives_way = |known: &&NamedRules| known.built_in && YIELDING_RULES.contains(&&*name.key());
    if let Some(taken) =
        all.iter().find(|known| known.name.key() == name.key() && !gives_way(known))
    {
        let (name, built_in) = (taken.name.clone(), taken.built_in);
        return refuse(RulesRefusal::RulesNameTaken { name, built_in });
    }
    let limit = tx.settings.saved_rules;
    if all.iter().filter(|known| !known.built_in).count() as u64 >= limit {
        return refuse(RulesRefusal::TooManyRuleSets(limit));
    }
    let set = RuleSet { recipe, first, ranked: false };
    store::rules::insert(tx.db, actor.id(), name, &set)?;
    Ok(RulesOutcome::Saved(NamedRules { name: name.clone(), set, built_in: false }).into())
}

fn list(cx: &Context<'_>, actor: &Actor, page: u64) -> Decision {
    Ok(RulesOutcome::Listed { sets: lookup::all(cx, actor)?, page }.into())
}

fn show(cx: &Context<'_>, actor: &Actor, name: &Name) -> Decision {
    Ok(RulesOutcome::Shown(lookup::named(cx, actor, name)?).into())
}

fn ask_to_delete(tx: &Transaction<'_>, actor: &Actor, name: &Name) -> Decision {
    let name = deletable(tx, actor, name)?;
    ask(tx, actor, &PendingAction::DeleteRules(name.clone()), Question::DeleteRules(name))
}

pub(super) fn delete(tx: &Transaction<'_>, actor: &Actor, name: &Name) -> Decision {
    let name = deletable(tx, actor, name)?;
    store::rules::delete(tx.db, actor.id(), &name)?;
    Ok(RulesOutcome::Deleted(name).into())
}

/// The name as it was saved.
fn deletable(cx: &Context<'_>, actor: &Actor, name: &Name) -> Result<Name, Stop> {
    let NamedRules { name, built_in, .. } = lookup::named(cx, actor, name)?;
    if built_in { refuse(RulesRefusal::BuiltInRules(name)) } else { Ok(name) }
}
