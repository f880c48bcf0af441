//! What a pupil sees of their homework, apart from its boards.

use super::post;
use crate::command::ClassButton;
use crate::domain::{Advice, Grade, Variant};
use crate::host::{Homework, Page, Solutions};
use crate::language::say;
use crate::view::advice::best_move;
use crate::view::pages::{by_length, paged};
use crate::view::reply::{Control, Message, Reply};
use crate::view::style::Style;
use crate::view::variant::{explanation, piles, rules};

pub(super) fn list(style: Style, page: &Page<Homework>) -> Reply {
    if page.items.is_empty() {
        return Message::private(say!(style, "homework-none", learn = style.nim("learn"))).into();
    }
    let (mut lines, mut buttons) = (vec![style.bold(&say!(style, "homework-title"))], Vec::new());
    for (number, homework) in (1..).zip(&page.items) {
        let (assignment, mut button) = (&homework.assignment, way_on(style, homework));
        let title = style.bold(&style.title(&assignment.title));
        lines.push(format!("{} {title}", style.code(&format!("{number})"))));
        lines.push(format!("{} · {}", score(style, homework), post::status(style, assignment)));
        if page.items.len() > 1 {
            button.label = say!(style, "button-numbered", label = button.label, number);
        }
        buttons.push(button);
    }
    let message = Message::private(lines.join("\n")).with_buttons(buttons);
    paged(style, message, page, ClassButton::HomeworkPage)
}

fn way_on(style: Style, Homework { assignment, sheet }: &Homework) -> Control {
    let to = |label: String| Control::new(label, ClassButton::CarryOn(assignment.id, 1));
    match sheet.next(assignment, 1) {
        None if assignment.is_closed => post::solutions(style, assignment),
        None => to(say!(style, "button-marks")),
        Some(_) if sheet.is_begun() => to(say!(style, "button-carry-on")).primary(),
        Some(_) => to(say!(style, "button-start")).primary(),
    }
}

pub(super) fn score(style: Style, Homework { assignment, sheet }: &Homework) -> String {
    say!(style, "class-score", solved = sheet.solved(), tasks = assignment.tasks.count())
}

pub(super) fn finished(style: Style, homework: &Homework) -> Message {
    let mut lines = vec![heading(style, homework)];
    lines.extend(grades(style, homework));
    lines.push(say!(style, "class-finished"));
    Message::private(lines.join("\n"))
}

pub(super) fn solutions(style: Style, solutions: &Solutions) -> Reply {
    let Solutions { homework, advice, page, .. } = solutions;
    let block = |(grade, advice): (String, &Vec<Advice>)| {
        let mut lines = vec![grade];
        if let [start, later @ ..] = &advice[..] {
            let has_own_rules = homework.assignment.tasks.rules().is_none();
            lines
                .extend(has_own_rules.then(|| rules::as_options(style, Variant::of(&start.state))));
            lines.push(solution(style, start, solutions.gives_reasons));
            lines.extend(
                later
                    .iter()
                    .map(|it| say!(style, "class-last-try", solution = solution(style, it, false))),
            );
        }
        lines.join("\n")
    };
    let blocks = grades(style, homework).zip(advice).map(block).collect();
    let page = by_length(&heading(style, homework), blocks, *page);
    let turn_to = |page| ClassButton::Solutions(homework.assignment.id, page);
    paged(style, Message::private(page.items.concat()), &page, turn_to)
}

fn solution(style: Style, advice: &Advice, with_reason: bool) -> String {
    let sizes = piles::sizes(advice.state.position());
    if advice.best.is_none() {
        return say!(style, "class-solution-is-to-wait", sizes);
    }
    let verdict = say!(style, "class-solution", sizes, best_move = best_move(style, advice));
    let reason = explanation::reason(style, advice).filter(|_| with_reason);
    [verdict].into_iter().chain(reason).collect::<Vec<_>>().join(" ")
}

fn heading(style: Style, homework: &Homework) -> String {
    let (name, status) =
        (post::heading(style, &homework.assignment), post::status(style, &homework.assignment));
    format!("{name} · {status}\n{}", score(style, homework))
}

/// A line for each task.
fn grades(style: Style, homework: &Homework) -> impl Iterator<Item = String> {
    (1..).zip(homework.sheet.grades(&homework.assignment)).map(move |(number, grade)| {
        let grade = match grade {
            Grade::Untried => say!(style, "grade-untried"),
            Grade::Solved(which_try) => say!(style, "grade-solved", which_try),
            Grade::Unfinished | Grade::Missed => say!(style, "grade-missed"),
        };
        format!("{} · {grade}", style.bold(&say!(style, "class-task", number)))
    })
}
