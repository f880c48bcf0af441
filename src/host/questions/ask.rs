//! Putting a question.

use super::question::Question;
use crate::domain::PendingAction;
use crate::host::context::{Actor, Transaction};
use crate::host::handler::Decision;
use crate::host::outcome::CommandOutcome;
use crate::id::{QuestionId, random_id};
use crate::store::questions::{self, QuestionKey};

/// Stores what Confirm will do, and has the `question` shown.
pub(crate) fn ask(
    tx: &Transaction<'_>,
    actor: &Actor,
    action: &PendingAction,
    question: Question,
) -> Decision {
    let id = QuestionId(random_id());
    let key = QuestionKey { id, person: actor.id(), channel: tx.place.channel };
    questions::insert(tx.db, key, action, tx.now)?;
    Ok(CommandOutcome::Asked(id, question))
}
