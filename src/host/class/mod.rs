//! Homework. A try at one of its tasks is a game, and is played like any other task's.

pub(super) mod homework;
pub(super) mod outcome;
pub(super) mod teaching;

use super::handler::{Handler, change, look};
use crate::command::{ClassButton, ClassCommand};

pub(super) fn command(command: &ClassCommand) -> Handler<'_> {
    match command {
        ClassCommand::Assign(asked) => change(|tx, actor| teaching::assign(tx, actor, asked)),
        ClassCommand::Results(title) => look(|cx, _| teaching::results(cx, title.as_ref())),
        ClassCommand::Close(title) => change(|tx, _| teaching::close(tx, title.as_ref())),
        ClassCommand::Delete(title) => {
            change(|tx, actor| teaching::ask_to_delete(tx, actor, title))
        }
        ClassCommand::Homework => button(ClassButton::HomeworkPage(0)),
    }
}

pub(super) fn button(button: ClassButton) -> Handler<'static> {
    match button {
        ClassButton::CarryOn(id, task) => {
            change(move |tx, actor| homework::carry_on(tx, actor, id, task))
        }
        ClassButton::Solutions(id, page) => {
            look(move |cx, actor| homework::solutions(cx, actor, id, page))
        }
        ClassButton::HomeworkPage(page) => look(move |cx, actor| homework::list(cx, actor, page)),
        ClassButton::ResultsPage(key, page) | ClassButton::Refresh(key, page) => {
            look(move |cx, _| teaching::results_again(cx, key, page))
        }
    }
}
