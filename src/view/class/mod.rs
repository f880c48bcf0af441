//! Homework, for teachers and for pupils.

pub(super) mod board;
mod homework;
mod marks;
mod post;
mod results;

use crate::domain::{Assignment, UnfitTasks};
use crate::host::{ClassOutcome, ClassRefusal};
use crate::language::say;
use crate::nim::Unplayable;
use crate::view::reply::{Message, Reply};
use crate::view::style::Style;

pub(super) fn reply(style: Style, outcome: &ClassOutcome) -> Reply {
    match outcome {
        ClassOutcome::Assigned(assignment) => post::reply(style, assignment),
        ClassOutcome::Results(class) => results::reply(style, class),
        ClassOutcome::Closed(assignment) => {
            let (title, results) =
                (style.title(&assignment.title), style.command("nim-class results"));
            Message::private(say!(style, "class-closed", title, results)).into()
        }
        ClassOutcome::Deleted(title) => {
            Message::private(say!(style, "class-deleted", title = style.title(title))).into()
        }
        ClassOutcome::List(page) => homework::list(style, page),
        ClassOutcome::Finished(done) => homework::finished(style, done).into(),
        ClassOutcome::Solutions(solutions) => homework::solutions(style, solutions),
    }
}

pub(super) fn refusal(style: Style, reason: &ClassRefusal) -> Message {
    let (assign, delete) = (style.command("nim-class assign"), style.command("nim-class delete"));
    Message::private(match reason {
        ClassRefusal::Unfit(unfit) => unfit_tasks(style, *unfit),
        ClassRefusal::TitleIsTaken(title) => {
            say!(style, "refused-title-is-taken", title = style.title(title), delete)
        }
        ClassRefusal::TooManyAssignments => {
            say!(style, "refused-too-many-assignments", most = Assignment::MOST_IN_A_SERVER, delete)
        }
        ClassRefusal::NoSuchAssignment(Some(title)) => {
            let (title, homework) = (style.title(title), style.nim("homework"));
            say!(style, "refused-no-such-assignment", title, homework)
        }
        ClassRefusal::NoSuchAssignment(None) => {
            say!(style, "refused-no-assignment-here", option = style.code("title"), assign)
        }
        ClassRefusal::AssignmentIsGone => say!(style, "refused-assignment-is-gone"),
        ClassRefusal::AlreadyClosed(title) => {
            say!(style, "refused-already-closed", title = style.title(title))
        }
        ClassRefusal::SolutionsAreSecret => say!(style, "refused-solutions-are-secret"),
        ClassRefusal::HomeworkIsElsewhere => {
            say!(style, "refused-homework-is-elsewhere", homework = style.nim("homework"))
        }
    })
}

fn unfit_tasks(style: Style, unfit: UnfitTasks) -> String {
    let at = |number: u64, complaint: String| say!(style, "input-bad-position", number, complaint);
    let positions = style.code("positions");
    match unfit {
        UnfitTasks::UnplayablePosition(number, Unplayable::NoMove) => {
            at(number, say!(style, "position-is-over"))
        }
        UnfitTasks::UnplayablePosition(number, why) => at(number, why.in_words(style.language)),
        UnfitTasks::DrawnPosition(number) => at(number, say!(style, "position-is-drawn")),
        UnfitTasks::OnlyOneDeal => say!(style, "refused-only-one-deal", positions),
        UnfitTasks::DealsCanBeDrawn => say!(style, "refused-deals-can-be-drawn", positions),
    }
}
