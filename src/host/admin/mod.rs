//! `/nim-admin`.
//!
//! Discord decides who is offered these commands, as a server may override that. Only the extra
//! permission for the server's own leaderboard is checked here.

pub(super) mod leaderboards;
pub(super) mod outcome;
mod void;

use super::handler::{Handler, change, look};
use crate::command::AdminCommand;

pub(super) fn command(command: &AdminCommand) -> Handler<'_> {
    match command {
        AdminCommand::Void(player) => change(|tx, actor| void::void(tx, actor, player)),
        AdminCommand::Remove(player, scope) => {
            change(|tx, actor| leaderboards::ask_to_remove(tx, actor, player, *scope))
        }
        AdminCommand::CloseSeason(scope) => {
            change(|tx, actor| leaderboards::ask_to_close_season(tx, actor, *scope))
        }
        AdminCommand::Export { scope, season } => {
            look(|cx, _| leaderboards::export(cx, *scope, *season))
        }
    }
}
