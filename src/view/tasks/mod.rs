//! Lessons, puzzles and the daily: what they add to a board, and their other messages.

pub(crate) mod board;
pub(crate) mod buttons;
pub(crate) mod daily;
pub(crate) mod lessons;
mod miss;
pub(crate) mod progress;
pub(crate) mod titles;

use crate::host::{TaskOutcome, TaskRefusal};
use crate::language::say;
use crate::view::reply::Message;
use crate::view::style::Style;

pub(super) fn message(style: Style, outcome: &TaskOutcome) -> Message {
    match outcome {
        TaskOutcome::Hint(hint) => lessons::hint(style, hint),
        TaskOutcome::CourseFinished => Message::private(lessons::course_finished(style))
            .with_buttons(buttons::after_the_course(style)),
        TaskOutcome::Shared { by, attempt, run } => daily::shared(style, by, attempt, *run),
        TaskOutcome::Solution { day, advice, allows_hints } => {
            daily::solution(style, *day, advice, *allows_hints)
        }
    }
}

pub(super) fn refusal(style: Style, reason: &TaskRefusal) -> Message {
    Message::private(match reason {
        TaskRefusal::NothingToShare => {
            say!(style, "refused-nothing-to-share", daily = style.nim("daily"))
        }
        TaskRefusal::SolutionIsSecret => say!(style, "refused-solution-is-secret"),
        TaskRefusal::TooLateToLearnFirst => {
            say!(style, "refused-too-late-to-learn-first", learn = style.nim("learn"))
        }
    })
}
