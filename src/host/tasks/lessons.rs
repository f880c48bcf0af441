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

/// The exercise that was `asked` for, or else wherever this person left the course.
pub(super) fn open(tx: &mut Transaction<'_>, actor: &Actor, asked: Option<Exercise>) -> Decision {
    let latest = games::latest_try(tx.db, actor.id(), TaskKind::Lesson)?;
    let exercise = match (asked, latest.as_ref().and_then(Game::task)) {
        (None, Some(Task::Lesson(last))) if latest.as_ref().is_some_and(Game::is_solved) => {
            last.next(&solved::exercises(tx.db, actor.id())?)
        }
        (None, Some(Task::Lesson(last))) => Some(last),
        _ => asked.or(Some(Exercise::FIRST)),
    };
    let Some(exercise) = exercise else { return Ok(TaskOutcome::CourseFinished.into()) };
    match latest {
        Some(open) if open.ending().is_none() && open.task() == Some(Task::Lesson(exercise)) => {
            saved::resume(tx, actor, open.id())
        }
        latest => Ok(begin(tx, actor, exercise, latest)?.into()),
    }
}

/// Calls off a first ranked game in which its player has yet to move, and opens the course.
pub(super) fn in_place_of(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let mut game = in_play::game(tx, actor, Some(id))?;
    if !first_ranked::is_unplayed(tx, &game)? {
        return refuse(TaskRefusal::TooLateToLearnFirst);
    }
    game.call_off(tx.now)?;
    save::status(tx, &mut game)?;
    let latest = games::latest_try(tx.db, actor.id(), TaskKind::Lesson)?;
    let next = Some(Box::new(begin(tx, actor, Exercise::FIRST, latest)?));
    Ok(Board { next, ..show::board(tx, game, Occasion::Ended, Vec::new())? }.into())
}

/// Tries are free, so the `latest` is simply dropped if it is still open.
fn begin(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    exercise: Exercise,
    latest: Option<Game>,
) -> Result<Board, Stop> {
    if let Some(open) = latest.filter(|game| game.ending().is_none()) {
        save::delete(tx, &open)?;
    }
    tries::begin(tx, actor, Task::Lesson(exercise), &exercise.start(), None)
}

/// The next hint in this try at `exercise`.
pub(crate) fn hint(tx: &mut Transaction<'_>, mut game: Game, exercise: Exercise) -> Decision {
    let hint = match game.hints() {
        0 => LessonHint::Nudge(exercise),
        1 => LessonHint::Idea(exercise),
        _ => LessonHint::Move(Advice::on(game.state()).into()),
    };
    game.note_hint();
    save::without_a_move(tx, &mut game)?;
    Ok(TaskOutcome::Hint(hint).into())
}
