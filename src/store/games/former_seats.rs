//! The games that people may still believe that they are in.

use crate::domain::ChallengeState;
use crate::id::{ChannelId, GameId, InteractionId, UserId};
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, fields, params};
use crate::time::Time;

/// Where somebody's typed commands went, before something sent them to another game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FormerSeat {
    /// `None` if they went to no game.
    pub game: Option<GameId>,
    /// When the person can be taken to have noticed. `None` is never.
    pub until: Option<Time>,
    /// The interaction that made the change. One that was sent before it cannot have known.
    pub cause: Option<InteractionId>,
}

impl FormerSeat {
    pub fn holds_at(self, time: Time) -> bool {
        self.until.is_none_or(|until| time < until)
    }
}

pub(crate) fn put(
    db: &Writer<'_>,
    person: UserId,
    channel: ChannelId,
    seat: FormerSeat,
) -> Result<(), StoreError> {
    let FormerSeat { game, until, cause } = seat;
    let fields = fields![person: person, channel: channel, game: game, until: until, cause: cause];
    db.upsert("former_seats", 2, fields)
}

pub(crate) fn exists(
    db: &Reader<'_>,
    person: UserId,
    channel: ChannelId,
) -> Result<bool, StoreError> {
    let sql = "SELECT COUNT(*) FROM former_seats WHERE person = $1 AND channel = $2";
    db.scalar(sql, &params![person, channel])
}

/// Whether a channel has a crowd game, or a challenge of this person's that could be accepted.
pub(crate) fn has_another_in_line(
    db: &Reader<'_>,
    person: UserId,
    channel: ChannelId,
) -> Result<bool, StoreError> {
    let sql = "SELECT channel FROM crowd_seats WHERE channel = $2 UNION ALL \
        SELECT channel FROM challenges WHERE challenger = $1 AND channel = $2 AND state = $3";
    Ok(db.first(sql, &params![person, channel, ChallengeState::Open], |_| Ok(()))?.is_some())
}

pub(crate) fn take(
    db: &Writer<'_>,
    person: UserId,
    channel: ChannelId,
) -> Result<Option<FormerSeat>, StoreError> {
    let sql = "DELETE FROM former_seats WHERE person = $1 AND channel = $2 RETURNING *";
    db.first(sql, &params![person, channel], |row: &Row| {
        Ok(FormerSeat {
            game: row.get("game")?,
            until: row.get("until")?,
            cause: row.get("cause")?,
        })
    })
}

pub(crate) fn clear(db: &Writer<'_>, game: GameId) -> Result<(), StoreError> {
    db.execute("DELETE FROM former_seats WHERE game = $1", &params![game])
}

pub(crate) fn clear_if_timed(
    db: &Writer<'_>,
    person: UserId,
    channel: ChannelId,
) -> Result<(), StoreError> {
    let sql = "DELETE FROM former_seats WHERE person = $1 AND channel = $2 AND until IS NOT NULL";
    db.execute(sql, &params![person, channel])
}

pub(crate) fn prune(db: &Writer<'_>, before: Time) -> Result<(), StoreError> {
    db.execute("DELETE FROM former_seats WHERE until < $1", &params![before])
}
