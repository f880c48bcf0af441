//! Challenges, and the duels that come of them.

pub(super) mod challenges;
pub(super) mod outcome;
pub(super) mod pair_cap;

use super::handler::{Handler, change};
use crate::command::{DuelButton, DuelCommand};

pub(super) fn command(command: &DuelCommand) -> Handler<'_> {
    match command {
        DuelCommand::Challenge { opponent, options } => {
            change(|tx, actor| challenges::challenge(tx, actor, opponent.as_ref(), options))
        }
    }
}

pub(super) fn button(button: DuelButton) -> Handler<'static> {
    change(move |tx, actor| match button {
        DuelButton::Rematch(game) => challenges::rematch(tx, actor, game),
        DuelButton::Accept(id) => challenges::accept(tx, actor, id),
        DuelButton::Decline(id) | DuelButton::Withdraw(id) => challenges::turn_down(tx, actor, id),
    })
}
