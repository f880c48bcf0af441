//! Where somebody stands in each series of tasks. It is all read from their tries.

use super::outcome::{Progress, TaskReport, TaskStanding};
use crate::calendar::Day;
use crate::domain::{Advice, Attempt, Exercise, Game, Miss, Seat, Task};
use crate::host::choices;
use crate::host::class::homework::with_work;
use crate::host::context::Context;
use crate::id::UserId;
use crate::store::StoreError;
use crate::store::class::assignments;
use crate::store::games::{self, moves};
use crate::store::tasks::solved;

pub(crate) fn of(cx: &Context<'_>, person: UserId) -> Result<Progress, StoreError> {
    let (exercises, days) = (solved::exercises(cx.db, person)?, solved::days(cx.db, person)?);
    let all: Vec<Exercise> = Exercise::all().collect();
    let lessons = all.chunk_by(|one, next| one.number() == next.number());
    Ok(Progress {
        lessons: lessons.filter(|it| it.iter().all(|it| exercises.contains(it))).count() as u64,
        exercises: exercises.len() as u64,
        best_streak: solved::best_streak(cx.db, person)?,
        dailies: days.len() as u64,
        run: choices::today(cx)?.run_in(&days),
    })
}

pub(super) fn attempt(cx: &Context<'_>, person: UserId, day: Day) -> Result<Attempt, StoreError> {
    Ok(Attempt {
        day,
        tries: games::tries_at_a_daily(cx.db, person, day)?,
        saw_the_solution: solved::has_seen_solution(cx.db, person, day)?,
    })
}

/// For a game as it is stored. `None` unless it is a try.
pub(crate) fn report(cx: &Context<'_>, game: &Game) -> Result<Option<Box<TaskReport>>, StoreError> {
    let (Some(task), Some(person)) = (game.task(), game.player(Seat::Home).id()) else {
        return Ok(None);
    };
    let standing = match task {
        Task::Lesson(exercise) => {
            let is_illustrated = game.is_solved()
                && exercise.ends_its_lesson()
                && exercise.lesson().ends_with_a_picture;
            TaskStanding::Lesson {
                exercise,
                next: exercise.next(&solved::exercises(cx.db, person)?),
                illustration: is_illustrated.then(|| Advice::on(game.start()).into()),
            }
        }
        Task::Puzzle(number) => {
            TaskStanding::Puzzle { number, best: solved::best_streak(cx.db, person)? }
        }
        Task::Daily(day, _) => {
            let today = choices::today(cx)?;
            let run = today.run_in(&solved::days(cx.db, person)?);
            TaskStanding::Daily { attempt: attempt(cx, person, day)?, run, today }
        }
        Task::Homework { assignment, number, .. } => {
            // If it has been deleted since the try was read, so has the try.
            let assignment =
                assignments::find(cx.db, assignment, cx.now)?.ok_or(StoreError::Conflict)?;
            TaskStanding::Homework { homework: with_work(cx, person, assignment)?, number }
        }
    };
    let is_secret = match &standing {
        TaskStanding::Lesson { .. } | TaskStanding::Puzzle { .. } => false,
        TaskStanding::Daily { attempt, .. } => !attempt.is_over(),
        TaskStanding::Homework { homework, .. } => !homework.assignment.is_closed,
    };
    let miss = match game.ending() {
        Some(_) if !is_secret && !game.is_solved() => Miss::of(game, &moves::all(cx.db, game)?),
        _ => None,
    };
    Ok(Some(Box::new(TaskReport { standing, miss })))
}
