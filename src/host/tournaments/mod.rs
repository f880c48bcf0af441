//! Tournaments. Each pairing is a match, played like any other but on one message.
//!
//! Commands and finished matches only note what has changed. The job in [`progress`] acts on that.

pub(super) mod boards;
pub(super) mod entry;
pub(super) mod find;
pub(super) mod nudges;
pub(super) mod organising;
pub(super) mod outcome;
pub(super) mod posts;
pub(super) mod progress;
pub(super) mod results;
mod schedule;

use super::handler::{Handler, change, look};
use crate::command::{TournamentAction, TournamentButton, TournamentCommand};

pub(super) fn command(command: &TournamentCommand) -> Handler<'_> {
    match command {
        TournamentCommand::Organise(asked) => {
            change(|tx, actor| organising::open(tx, actor, asked))
        }
        TournamentCommand::Show => look(|cx, actor| find::show(cx, actor, None)),
    }
}

pub(super) fn button(TournamentButton(action, id): TournamentButton) -> Handler<'static> {
    match action {
        TournamentAction::Join => change(move |tx, actor| entry::join(tx, actor, id)),
        TournamentAction::Leave => change(move |tx, actor| entry::leave(tx, actor, id)),
        TournamentAction::Start => change(move |tx, actor| organising::start(tx, actor, id)),
        TournamentAction::Cancel => {
            change(move |tx, actor| organising::ask_to_cancel(tx, actor, id))
        }
        TournamentAction::Show => look(move |cx, actor| find::show(cx, actor, Some(id))),
    }
}
