//! Questions that wait for Confirm.
//!
//! They are stored, not carried in the button, so each can be answered only once, and only by the
//! person who was asked.

use super::error::StoreError;
use super::transaction::Writer;
use super::value::{Row, fields, params};
use crate::domain::PendingAction;
use crate::id::{ChannelId, QuestionId, UserId};
use crate::time::Time;

/// Which question it is, and who may answer it where.
#[derive(Clone, Copy)]
pub(crate) struct QuestionKey {
    pub id: QuestionId,
    pub person: UserId,
    pub channel: ChannelId,
}

pub(crate) fn insert(
    db: &Writer<'_>,
    key: QuestionKey,
    action: &PendingAction,
    now: Time,
) -> Result<(), StoreError> {
    let fields = fields![
        id: key.id,
        person: key.person,
        channel: key.channel,
        action: *action,
        concerns: action.concerns(),
        asked_at: now,
    ];
    db.insert("questions", fields)
}

/// Uses up a question, if it was asked after `since`.
pub(crate) fn take(
    db: &Writer<'_>,
    key: QuestionKey,
    since: Time,
) -> Result<Option<PendingAction>, StoreError> {
    let sql = "DELETE FROM questions WHERE id = $1 AND person = $2 AND channel = $3 \
        AND asked_at > $4 RETURNING action";
    db.first(sql, &params![key.id, key.person, key.channel, since], Row::only)
}

pub(crate) fn prune(db: &Writer<'_>, before: Time) -> Result<(), StoreError> {
    db.execute("DELETE FROM questions WHERE asked_at < $1", &params![before])
}
