//! `/nim learn`, and the hints of a lesson.

use super::outcome::{LessonHint, TaskOutcome, TaskRefusal};
use super::tries;
use crate::domain::{Advice, Exercise, Game, Task, TaskKind};
use crate::host::context::{Actor, Transaction};
use crate::host::games::board::{Board, Occasion};
use crate::host::games::{first_ranked, save, show};
use crate::host::handler::Decision;
use crate::host::play::{in_play, saved};
use crate::host::stop::{Stop, refuse};
use crate::id::GameId;
use crate::store::games;
use crate::store::tasks::solved;

/// From wherever this person left the course.
pub(super) fn carry_on(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    let latest = games::latest_try(tx.db, actor.id(), TaskKind::Lesson)?;
    let next = match latest.and_then(|game| Some((game.task()?, game.is_solved()))) {
        Some((Task::Lesson(last), true)) => last.next(&solved::exercises(tx.db, actor.id())?),
        Some((Task::Lesson(last), false)) => Some(last),
        _ => Some(Exercise::FIRST),
    };
    next.map_or(Ok(TaskOutcome::CourseFinished.into()), |next| open(tx, actor, next))
}

pub(super) fn open(tx: &mut Transaction<'_>, actor: &Actor, exercise: Exercise) -> Decision {
    match games::latest_try(tx.db, actor.id(), TaskKind::Lesson)? {
        Some(open) if open.ending().is_none() && open.task() == Some(Task::Lesson(exercise)) => {
            saved::resume(tx, actor, open.id())
        }
        _ => Ok(begin(tx, actor, exercise)?.into()),
    }
}

/// Calls off a first ranked game in which its player has yet to move, and opens the course.
pub(super) fn in_place_of(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let mut game = in_play::game(tx, actor, Some(id))?;
    if !first_ranked::is_untouched(tx, &game)? {
        return refuse(TaskRefusal::TooLateToLearnFirst);
    }
    game.call_off(tx.now)?;
    save::status(tx, &mut game)?;
    let next = Some(Box::new(begin(tx, actor, Exercise::FIRST)?));
    Ok(Board { next, ..show::board(tx, game, Occasion::Ended, Vec::new())? }.into())
}

/// Tries are free, so an open one is simply dropped.
fn begin(tx: &mut Transaction<'_>, actor: &Actor, exercise: Exercise) -> Result<Board, Stop> {
    let latest = games::latest_try(tx.db, actor.id(), TaskKind::Lesson)?;
    if let Some(open) = latest.filter(|game| game.ending().is_none()) {
        save::delete(tx, &open)?;
    }
    tries::begin(tx, actor, Task::Lesson(exercise), &exercise.start())
}

/// The next hint in this try at `exercise`.
pub(crate) fn hint(tx: &mut Transaction<'_>, mut game: Game, exercise: Exercise) -> Decision {
    let hint = match game.hints() {
        0 => LessonHint::Nudge(exercise),
        1 => LessonHint::Idea(exercise),
        _ => LessonHint::Move(Advice::on(game.state()).into()),
    };
    game.note_hint();
    save::aside(tx, &mut game)?;
    Ok(TaskOutcome::Hint(hint).into())
}
