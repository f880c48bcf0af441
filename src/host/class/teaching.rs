//! `/nim-class`. Discord decides who is offered it, as a server may override that.

use super::outcome::{ClassOutcome, ClassRefusal, ClassResults};
use crate::command::{AskedTasks, Assign};
use crate::domain::{Assignment, PendingAction, TaskSet};
use crate::host::choices;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::handler::Decision;
use crate::host::questions::ask::ask;
use crate::host::questions::question::Question;
use crate::host::refusal::Refusal;
use crate::host::rules::lookup;
use crate::host::stop::{Stop, refuse};
use crate::id::{AssignmentId, ResultsKey, random_id};
use crate::name::Title;
use crate::store::Reach;
use crate::store::class::{assignments, work};

const MISTAKES_IN_A_TASK: u64 = 2;

pub(super) fn assign(tx: &Transaction<'_>, actor: &Actor, asked: &Assign) -> Decision {
    tx.db.require(Reach::Server)?;
    let others = all_here(tx)?;
    let tasks = tasks(tx, actor, asked)?;
    let due = asked.due.as_deref().map(|typed| choices::moment(tx, "due", typed)).transpose()?;
    if let Some(same) = others.iter().find(|other| other.title.key() == asked.title.key()) {
        return refuse(ClassRefusal::TitleIsTaken(same.title.clone()));
    } else if others.len() >= Assignment::MOST_IN_A_SERVER {
        return refuse(ClassRefusal::TooManyAssignments);
    }
    let assignment = Assignment {
        id: assignments::next_id(tx.db)?,
        key: ResultsKey(random_id()),
        place: tx.place,
        title: asked.title.clone(),
        tasks,
        tries: asked.tries,
        due,
        is_closed: false,
    };
    assignments::insert(tx.db, &assignment)?;
    Ok(ClassOutcome::Assigned(assignment).into())
}

fn tasks(cx: &Context<'_>, actor: &Actor, asked: &Assign) -> Result<TaskSet, Stop> {
    let tasks = match &asked.tasks {
        AskedTasks::Positions(positions) => {
            let rules = lookup::setup(cx, actor, &asked.options)?.recipe.rules();
            TaskSet::given(rules.ok_or(Refusal::RulesAreDrawn)?, positions.clone())
        }
        &AskedTasks::Count(count) => {
            TaskSet::dealt(lookup::playable_setup(cx, actor, &asked.options)?.recipe, count)
        }
    };
    Ok(tasks.map_err(ClassRefusal::Unfit)?)
}

pub(super) fn results(cx: &Context<'_>, title: Option<&Title>) -> Decision {
    gather_results(cx, named(cx, title)?, None)
}

pub(super) fn results_again(cx: &Context<'_>, key: ResultsKey, page: u64) -> Decision {
    let assignment = all_here(cx)?.into_iter().find(|it| it.key == key);
    gather_results(cx, assignment.ok_or(ClassRefusal::AssignmentIsGone)?, Some(page))
}

fn gather_results(cx: &Context<'_>, assignment: Assignment, page: Option<u64>) -> Decision {
    let pupils = work::of_class(cx.db, &assignment)?;
    let mistakes = work::mistakes(cx.db, assignment.id, MISTAKES_IN_A_TASK)?;
    Ok(ClassOutcome::Results(ClassResults { assignment, pupils, mistakes, page }).into())
}

pub(super) fn close(tx: &Transaction<'_>, title: Option<&Title>) -> Decision {
    // So that no try begins meanwhile.
    tx.db.require(Reach::Server)?;
    let assignment = named(tx, title)?;
    if assignment.is_closed {
        return refuse(ClassRefusal::AlreadyClosed(assignment.title));
    }
    assignments::close(tx.db, assignment.id)?;
    Ok(ClassOutcome::Closed(assignment).into())
}

pub(super) fn ask_to_delete(tx: &Transaction<'_>, actor: &Actor, title: &Title) -> Decision {
    let assignment = named(tx, Some(title))?;
    let pupils = work::of_class(tx.db, &assignment)?.len() as u64;
    let question = Question::DeleteAssignment { title: assignment.title, pupils };
    ask(tx, actor, &PendingAction::DeleteAssignment(assignment.id), question)
}

pub(crate) fn delete(tx: &Transaction<'_>, id: AssignmentId) -> Decision {
    let assignment = by_id(tx, id)?;
    assignments::delete(tx.db, id)?;
    Ok(ClassOutcome::Deleted(assignment.title).into())
}

/// This server's assignments, newest first.
pub(crate) fn all_here(cx: &Context<'_>) -> Result<Vec<Assignment>, Stop> {
    cx.require_server()?;
    Ok(assignments::in_server(cx.db, cx.place.server, cx.now)?)
}

pub(super) fn by_id(cx: &Context<'_>, id: AssignmentId) -> Result<Assignment, Stop> {
    let found = assignments::find(cx.db, id, cx.now)?;
    Ok(found
        .filter(|it| it.place.server == cx.place.server)
        .ok_or(ClassRefusal::AssignmentIsGone)?)
}

/// With no title, this channel's latest, or else the latest in its parent and their threads.
fn named(cx: &Context<'_>, title: Option<&Title>) -> Result<Assignment, Stop> {
    let mut all = all_here(cx)?.into_iter();
    let found = match title.map(Title::key) {
        Some(key) => all.find(|it| it.title.key() == key),
        None => (all.filter(|it| it.place.parent == cx.place.parent))
            .min_by_key(|it| it.place.channel != cx.place.channel),
    };
    Ok(found.ok_or_else(|| ClassRefusal::NoSuchAssignment(title.cloned()))?)
}
