//! A pupil's side of homework.

use super::outcome::{ClassOutcome, ClassRefusal, Homework, Solutions};
use super::teaching;
use crate::domain::{Advice, Assignment, Game, Miss, State, Task, Variant};
use crate::host::advice::open_try;
use crate::host::choices;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::handler::Decision;
use crate::host::page::Page;
use crate::host::play::saved;
use crate::host::stop::refuse;
use crate::host::tasks::tries;
use crate::id::{AssignmentId, UserId};
use crate::store::StoreError;
use crate::store::class::work;
use crate::store::games::{self, moves};

/// Each has a button in one row.
const PAGE_SIZE: u64 = 5;

/// Those that are open come first.
pub(super) fn list(cx: &Context<'_>, actor: &Actor, page: u64) -> Decision {
    let mut all = teaching::all_here(cx)?;
    all.sort_by_key(|assignment| assignment.is_closed);
    let page = Page::fetch(page, PAGE_SIZE, all.len() as u64, |skip| {
        let shown = all.into_iter().skip(skip as usize).take(PAGE_SIZE as usize);
        shown.map(|assignment| with_work(cx, actor.id(), assignment)).collect()
    })?;
    Ok(ClassOutcome::List(page).into())
}

/// The open try, or else one at the first task that is left from task `first` on.
pub(super) fn carry_on(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    id: AssignmentId,
    first: u64,
) -> Decision {
    let homework = with_work(tx, actor.id(), teaching::by_id(tx, id)?)?;
    let Homework { assignment, sheet } = &homework;
    let Some(number) = sheet.next(assignment, first) else {
        return if assignment.is_closed {
            solutions_to(tx, actor, homework, 0)
        } else {
            Ok(ClassOutcome::Finished(homework).into())
        };
    };
    let earlier = games::tries_at_homework(tx.db, actor.id(), id)?;
    if let Some(open) = earlier.iter().find(|game| game.ending().is_none()) {
        return saved::resume(tx, actor, open.id());
    }
    let start = if let Some(last) = last_try(&earlier, number) {
        last.start().clone()
    } else {
        let had: Vec<&State> = earlier.iter().map(Game::start).collect();
        assignment.tasks.start(number, &had, &mut tx.chance)?
    };
    let task = Task::Homework { assignment: id, number, which_try: sheet.effort(number).tries + 1 };
    Ok(tries::begin(tx, actor, task, &start, assignment.due)?.into())
}

pub(super) fn solutions(cx: &Context<'_>, actor: &Actor, id: AssignmentId, page: u64) -> Decision {
    solutions_to(cx, actor, with_work(cx, actor.id(), teaching::by_id(cx, id)?)?, page)
}

fn solutions_to(cx: &Context<'_>, actor: &Actor, homework: Homework, page: u64) -> Decision {
    let Assignment { id, tasks, is_closed, .. } = &homework.assignment;
    if !is_closed {
        return refuse(ClassRefusal::SolutionsAreSecret);
    }
    let tries = games::tries_at_homework(cx.db, actor.id(), *id)?;
    let on_task = |number: u64| -> Result<Vec<Advice>, StoreError> {
        let Some(last) = last_try(&tries, number) else {
            return Ok(tasks.common_start(number).iter().map(Advice::on).collect());
        };
        let miss = Miss::of(last, &moves::all(cx.db, last)?).map(|miss| miss.advice);
        let later = miss.filter(|advice| advice.state != *last.start());
        Ok([Advice::on(last.start())].into_iter().chain(later).collect())
    };
    let advice: Vec<Vec<Advice>> = (1..=tasks.count()).map(on_task).collect::<Result<_, _>>()?;
    let mut all_rules: Vec<_> = advice.iter().flatten().map(|it| Variant::of(&it.state)).collect();
    all_rules.dedup();
    let mut gives_reasons = choices::here(cx)?.allows_hints();
    for rules in all_rules {
        gives_reasons &= open_try::with_rules(cx, actor.id(), rules)?.is_none();
    }
    Ok(ClassOutcome::Solutions(Solutions { homework, advice, gives_reasons, page }).into())
}

pub(crate) fn with_work(
    cx: &Context<'_>,
    pupil: UserId,
    assignment: Assignment,
) -> Result<Homework, StoreError> {
    Ok(Homework { sheet: work::of_pupil(cx.db, &assignment, pupil)?, assignment })
}

fn last_try(tries: &[Game], task: u64) -> Option<&Game> {
    let is_at_it = |it: Task| matches!(it, Task::Homework { number, .. } if number == task);
    tries.iter().rfind(|game| game.task().is_some_and(is_at_it))
}
