//! Questions that wait for [Confirm].
//!
//! They are stored, not carried in the button, so each can be answered only once, and only by the
//! person who was asked.

use super::value::{Column, Value, params};
use super::{Db, StoreError};
use crate::id::{ChannelId, ConfirmationId, GameId, UserId};
use crate::name::Name;
use crate::rating::Scope;
use crate::time::Time;

/// What [Confirm] will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Resign(GameId),
    Hint(GameId),
    DeleteGame(GameId),
    DeleteRules(Name),
    Forget,
    /// The season's number is kept, so that an answer never lands on the season after.
    Remove {
        scope: Scope,
        season: u64,
        player: UserId,
    },
    CloseSeason {
        scope: Scope,
        season: u64,
    },
}

pub(crate) struct Confirmation {
    pub id: ConfirmationId,
    pub person: UserId,
    pub channel: ChannelId,
    pub deed: Deed,
    pub asked_at: Time,
}

impl Column for Deed {
    const NULL: Value = Value::Text(None);

    fn to_value(&self) -> Value {
        Value::Text(Some(match self {
            Self::Resign(game) => format!("resign {game}"),
            Self::Hint(game) => format!("hint {game}"),
            Self::DeleteGame(game) => format!("delete-game {game}"),
            Self::DeleteRules(name) => format!("delete-rules {}", name.as_typed()),
            Self::Forget => "forget".into(),
            Self::Remove { scope, season, player } => format!("remove {scope} {season} {player}"),
            Self::CloseSeason { scope, season } => format!("close-season {scope} {season}"),
        }))
    }

    fn from_value(value: &Value) -> Option<Self> {
        let text = String::from_value(value)?;
        let number = |word: &str| word.parse::<u64>().ok();
        Some(match text.split(' ').collect::<Vec<_>>().as_slice() {
            ["resign", game] => Self::Resign(GameId(number(game)?)),
            ["hint", game] => Self::Hint(GameId(number(game)?)),
            ["delete-game", game] => Self::DeleteGame(GameId(number(game)?)),
            ["delete-rules", name @ ..] => Self::DeleteRules(Name::new(&name.join(" "))),
            ["forget"] => Self::Forget,
            ["remove", scope, season, player] => Self::Remove {
                scope: scope.parse().ok()?,
                season: number(season)?,
                player: UserId(number(player)?),
            },
            ["close-season", scope, season] => {
                Self::CloseSeason { scope: scope.parse().ok()?, season: number(season)? }
            }
            _ => return None,
        })
    }
}

impl Db<'_> {
    pub fn insert_confirmation(&mut self, confirmation: &Confirmation) -> Result<(), StoreError> {
        let Confirmation { id, person, channel, deed, asked_at } = confirmation;
        let values = params![*id, *person, *channel, *deed, *asked_at];
        self.insert("confirmations", "id, person, channel, deed, asked_at", &values)
    }

    /// Uses up a question that was put to this person in this channel after `since`.
    pub fn take_confirmation(
        &mut self,
        id: ConfirmationId,
        person: UserId,
        channel: ChannelId,
        since: Time,
    ) -> Result<Option<Deed>, StoreError> {
        let sql = "DELETE FROM confirmations WHERE id = $1 AND person = $2 AND channel = $3 \
            AND asked_at > $4 RETURNING deed";
        self.first(sql, &params![id, person, channel, since], super::value::Row::take)
    }
}
