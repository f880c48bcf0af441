//! Challenges, and the duels that come of them.

pub(super) mod challenges;
pub(super) mod outcome;
pub(super) mod pair_cap;

use super::handler::{Handler, change};
use crate::command::{DuelButton, DuelCommand};
use crate::domain::Purpose;

pub(super) fn command(command: &DuelCommand) -> Handler<'_> {
    match command {
        DuelCommand::Challenge { purpose, opponent, options } => change(|tx, actor| {
            challenges::challenge(tx, actor, *purpose, opponent.as_ref(), options)
        }),
    }
}

pub(super) fn button(button: DuelButton) -> Handler<'static> {
    change(move |tx, actor| match button {
        DuelButton::Rematch(game) => challenges::rematch(tx, actor, game, None),
        DuelButton::PlayMatch(game) => challenges::rematch(tx, actor, game, Some(Purpose::Match)),
        DuelButton::Accept(id) => challenges::accept(tx, actor, id),
        DuelButton::Decline(id) | DuelButton::Withdraw(id) => challenges::turn_down(tx, actor, id),
    })
}
