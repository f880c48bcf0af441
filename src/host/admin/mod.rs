//! `/nim-admin`.

mod bans;
pub(super) mod leaderboards;
pub(super) mod outcome;
mod permission;
pub(super) mod play_off;
mod settings;
pub(super) mod void;

use super::handler::{Handler, change, look};
use crate::command::AdminCommand;

pub(super) fn command(command: &AdminCommand) -> Handler<'_> {
    match command {
        AdminCommand::Settings { scope, reset, changes } => {
            change(|tx, actor| settings::change(tx, actor, *scope, *reset, *changes))
        }
        AdminCommand::Void(player) => change(|tx, actor| void::void(tx, actor, player)),
        AdminCommand::VoidResult(game, player) => {
            change(|tx, actor| void::ask_about_result(tx, actor, *game, player.as_ref()))
        }
        AdminCommand::Ban(player) => change(|tx, actor| bans::ban(tx, actor, player)),
        AdminCommand::Unban(player) => change(|tx, actor| bans::unban(tx, actor, player)),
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
