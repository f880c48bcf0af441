//! Lessons, puzzles and the daily. A try at any of them is a game, and is played like one.

mod daily;
pub(super) mod daily_post;
mod lessons;
pub(super) mod outcome;
pub(super) mod progress;
mod puzzles;
pub(super) mod tries;

pub(super) use self::lessons::hint;
use super::handler::{Handler, change, look};
use crate::command::{TaskButton, TaskCommand};

pub(super) fn command(command: TaskCommand) -> Handler<'static> {
    change(move |tx, actor| match command {
        TaskCommand::Learn(exercise) => lessons::open(tx, actor, exercise),
        TaskCommand::Puzzle => puzzles::carry_on(tx, actor),
        TaskCommand::Daily => daily::carry_on(tx, actor),
    })
}

pub(super) fn button(button: TaskButton) -> Handler<'static> {
    match button {
        TaskButton::Learn => command(TaskCommand::Learn(None)),
        TaskButton::LearnFirst(game) => {
            change(move |tx, actor| lessons::in_place_of(tx, actor, game))
        }
        TaskButton::Exercise(exercise) => command(TaskCommand::Learn(Some(exercise))),
        TaskButton::Puzzle => command(TaskCommand::Puzzle),
        TaskButton::Daily => change(|tx, actor| daily::play(tx, actor, None)),
        TaskButton::RetryDaily(day) => change(move |tx, actor| daily::play(tx, actor, Some(day))),
        TaskButton::ShareDaily(day) => look(move |cx, actor| daily::share(cx, actor, day)),
        TaskButton::Solution(day) => change(move |tx, actor| daily::solution(tx, actor, day)),
    }
}
