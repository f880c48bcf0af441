//! The buttons that lead to a task.

use crate::command::{PlayButton, TaskButton};
use crate::domain::Game;
use crate::host::TaskStanding;
use crate::language::say;
use crate::view::class;
use crate::view::reply::Control;
use crate::view::style::Style;

pub(crate) fn learn(style: Style) -> Control {
    Control::new(say!(style, "button-learn"), TaskButton::Learn)
}

pub(crate) fn daily(style: Style) -> Control {
    Control::new(say!(style, "button-daily"), TaskButton::Daily)
}

pub(super) fn after_the_course(style: Style) -> Vec<Control> {
    let play = Control::new(say!(style, "button-play-now"), PlayButton::StartHouseGame);
    vec![daily(style).primary(), puzzles(style), play]
}

/// Besides those of any game in play.
pub(crate) fn during_a_try(style: Style, standing: &TaskStanding) -> Option<Control> {
    let TaskStanding::Daily { attempt, today, .. } = standing else { return None };
    (attempt.day < *today)
        .then(|| Control::new(say!(style, "button-todays-daily"), TaskButton::Daily))
}

pub(super) fn after_a_try(style: Style, game: &Game, standing: &TaskStanding) -> Vec<Control> {
    let onward = |button: TaskButton| {
        let label = if game.is_solved() {
            say!(style, "button-next")
        } else {
            say!(style, "button-try-again")
        };
        Control::new(label, button).primary()
    };
    let mut buttons = match standing {
        TaskStanding::Lesson { exercise, .. } if !game.is_solved() => {
            vec![onward(TaskButton::Exercise(*exercise))]
        }
        TaskStanding::Lesson { next: Some(next), .. } => vec![onward(TaskButton::Exercise(*next))],
        TaskStanding::Lesson { next: None, .. } => after_the_course(style),
        TaskStanding::Puzzle { .. } => vec![onward(TaskButton::Puzzle)],
        TaskStanding::Daily { attempt, .. } if attempt.is_over() => {
            let share =
                Control::new(say!(style, "button-share"), TaskButton::ShareDaily(attempt.day));
            vec![share.primary(), puzzles(style)]
        }
        TaskStanding::Daily { attempt, .. } => vec![onward(TaskButton::RetryDaily(attempt.day))],
        TaskStanding::Homework { homework, number } => {
            class::board::buttons(style, homework, *number)
        }
    };
    buttons.extend(during_a_try(style, standing));
    buttons
}

fn puzzles(style: Style) -> Control {
    Control::new(say!(style, "button-puzzles"), TaskButton::Puzzle)
}
