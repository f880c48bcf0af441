//! `/nim daily`, with its shared result and its solution.

use super::outcome::{TaskOutcome, TaskRefusal};
use super::{daily_post, progress, tries};
use crate::calendar::Day;
use crate::domain::{Advice, Seat, Task, generator};
use crate::host::choices;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::board::Occasion;
use crate::host::games::{find, save, show, time_out};
use crate::host::handler::Decision;
use crate::host::play::saved;
use crate::host::stop::refuse;
use crate::store::games;
use crate::store::tasks::solved;

/// A try that is still open, whatever its day, or else today's puzzle.
pub(super) fn carry_on(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    let open = find::open_tests(tx, actor.id())?.into_iter();
    let days = open.filter_map(|game| match game.task()? {
        Task::Daily(day, _) => Some(day),
        _ => None,
    });
    let day = days.max();
    play(tx, actor, day)
}

/// Today's puzzle, unless the attempt at the day that was `asked` for can still go on.
pub(super) fn play(tx: &mut Transaction<'_>, actor: &Actor, asked: Option<Day>) -> Decision {
    for mut game in games::unfinished(tx.db, actor.id())? {
        if game.has_lapsed(tx.now) {
            time_out::lapse(tx, &mut game)?;
        }
    }
    let today = choices::today(tx)?;
    let mut attempt = progress::attempt(tx, actor.id(), asked.unwrap_or(today))?;
    let can_go_on =
        attempt.open_try().is_some() || (!attempt.tries.is_empty() && attempt.day >= today - 1);
    if attempt.day != today && !can_go_on {
        attempt = progress::attempt(tx, actor.id(), today)?;
    }
    daily_post::note_played(tx, actor, today)?;
    let day = attempt.day;
    if let Some(open) = attempt.open_try() {
        saved::resume(tx, actor, open.id())
    } else if attempt.tries_left() > 0 {
        let task = Task::Daily(day, attempt.tries.len() as u64 + 1);
        let lapses_at = choices::here(tx)?.zone().end_of(day + 1);
        Ok(tries::begin(tx, actor, task, &generator::daily(day), Some(lapses_at))?.into())
    } else if let Some(last) = attempt.tries.pop() {
        Ok(show::recap(tx, last, Occasion::Shown { picture: false })?.into())
    } else {
        // They have seen it where the day is over already.
        show_solution(tx, day)
    }
}

pub(super) fn share(cx: &Context<'_>, actor: &Actor, day: Day) -> Decision {
    let attempt = progress::attempt(cx, actor.id(), day)?;
    if attempt.tries.is_empty() || !attempt.is_over() {
        return refuse(TaskRefusal::NothingToShare);
    }
    let run = choices::today(cx)?.run_in(&solved::days(cx.db, actor.id())?);
    Ok(TaskOutcome::Shared { by: actor.person.clone(), attempt, run }.into())
}

/// It ends the attempt, even one that has not begun, since that day may go on in another zone.
pub(super) fn solution(tx: &mut Transaction<'_>, actor: &Actor, day: Day) -> Decision {
    if day >= choices::today(tx)? {
        return refuse(TaskRefusal::SolutionIsSecret);
    }
    if let Some(mut open) = progress::attempt(tx, actor.id(), day)?.open_try().cloned() {
        open.resign(Seat::Home, tx.now)?;
        save::status(tx, &mut open)?;
    }
    solved::note_solution_seen(tx.db, actor.id(), day)?;
    show_solution(tx, day)
}

fn show_solution(cx: &Context<'_>, day: Day) -> Decision {
    let (advice, allows_hints) =
        (Advice::on(&generator::daily(day)).into(), choices::here(cx)?.allows_hints());
    Ok(TaskOutcome::Solution { day, advice, allows_hints }.into())
}
