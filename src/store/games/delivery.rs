//! What a game's players have been shown, and what they have yet to see.

use crate::domain::Game;
use crate::id::{ChannelId, GameId, MessageId, UserId};
use crate::store::error::StoreError;
use crate::store::transaction::{Reader, Writer};
use crate::store::value::{Row, params};

/// Notes that each of its people has yet to see how the game ended.
pub(crate) fn add_notices(db: &Writer<'_>, game: &Game) -> Result<(), StoreError> {
    let sql =
        "INSERT INTO notices (person, channel, game) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let (id, channel) = (game.id(), game.place().channel);
    game.people().try_for_each(|(_, person)| db.execute(sql, &params![person.id, channel, id]))
}

pub(crate) fn clear_notices(db: &Writer<'_>, game: GameId) -> Result<(), StoreError> {
    db.execute("DELETE FROM notices WHERE game = $1", &params![game])
}

/// The games in this channel whose endings this person has yet to see, oldest first.
pub(crate) fn notices(
    db: &Reader<'_>,
    person: UserId,
    channel: ChannelId,
) -> Result<Vec<GameId>, StoreError> {
    let sql = "SELECT game FROM notices WHERE person = $1 AND channel = $2 ORDER BY game";
    db.all(sql, &params![person, channel], Row::only)
}

/// Whether the game's latest position is on more than one message.
pub(crate) fn is_board_repeated(db: &Reader<'_>, game: GameId) -> Result<bool, StoreError> {
    db.scalar("SELECT COUNT(*) FROM repeated_boards WHERE game = $1", &params![game])
}

pub(crate) fn note_repeated_board(db: &Writer<'_>, game: GameId) -> Result<(), StoreError> {
    let sql = "INSERT INTO repeated_boards (game) VALUES ($1) ON CONFLICT DO NOTHING";
    db.execute(sql, &params![game])
}

/// For when the game moves on. Says whether its board had been repeated.
pub(crate) fn clear_repeated_board(db: &Writer<'_>, game: GameId) -> Result<bool, StoreError> {
    db.changes("DELETE FROM repeated_boards WHERE game = $1", &params![game])
}

/// Whether the game's latest board failed to arrive.
pub(crate) fn is_unseen(db: &Reader<'_>, game: GameId) -> Result<bool, StoreError> {
    db.scalar("SELECT COUNT(*) FROM unseen_boards WHERE game = $1", &params![game])
}

pub(crate) fn note_unseen(db: &Writer<'_>, game: GameId) -> Result<(), StoreError> {
    db.execute(
        "INSERT INTO unseen_boards (game) VALUES ($1) ON CONFLICT DO NOTHING",
        &params![game],
    )
}

/// Says whether it was unseen.
pub(crate) fn clear_unseen(db: &Writer<'_>, game: GameId) -> Result<bool, StoreError> {
    db.changes("DELETE FROM unseen_boards WHERE game = $1", &params![game])
}

pub(crate) fn add_board_message(
    db: &Writer<'_>,
    game: GameId,
    message: MessageId,
) -> Result<(), StoreError> {
    let sql = "INSERT INTO board_messages (game, message) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    db.execute(sql, &params![game, message])
}

pub(crate) fn remove_board_message(
    db: &Writer<'_>,
    game: GameId,
    message: MessageId,
) -> Result<(), StoreError> {
    db.execute(
        "DELETE FROM board_messages WHERE game = $1 AND message = $2",
        &params![game, message],
    )
}

pub(crate) fn take_board_messages(
    db: &Writer<'_>,
    game: GameId,
) -> Result<Vec<MessageId>, StoreError> {
    db.all(
        "DELETE FROM board_messages WHERE game = $1 RETURNING message",
        &params![game],
        Row::only,
    )
}
