//! Keeping a typed command out of a game that it was not meant for.

use crate::command::{Command, PlayCommand};
use crate::host::context::{Actor, Transaction};
use crate::host::games::find;
use crate::host::outcome::CommandOutcome;
use crate::store::StoreError;

/// The answer to give in place of running the command, if there is one.
pub(crate) fn instead_of(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    command: &Command,
) -> Result<Option<CommandOutcome>, StoreError> {
    let is_typed =
        matches!(command, Command::Play(PlayCommand::Take(_, None) | PlayCommand::Resign));
    if is_typed && !tx.news.is_empty() && find::own(tx, actor)?.is_none() {
        return Ok(tx.news.pop().map(Into::into));
    }
    Ok(None)
}
