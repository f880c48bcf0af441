//! What is waiting to be posted.

use super::columns::{place_fields, read_place};
use super::error::StoreError;
use super::transaction::{Reader, Writer};
use super::value::{Row, fields, params};
use crate::domain::{Post, Reminder, TournamentPost};
use crate::id::{ChannelId, Place, Shard};
use crate::time::Time;

/// A post's place in the queue. Nobody waits on an old board or a daily, so those give way to the
/// next hour's posts, and a daily to old boards too. A nudge goes first, since clocks are running.
const TURN: &str = "due_at + CASE kind WHEN 'tournament-nudge' THEN -3600000 \
    WHEN 'old-board' THEN 3600000 WHEN 'daily' THEN 7200000 ELSE 0 END";

/// A post in the outbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QueuedPost {
    pub post: Post,
    pub place: Place,
    /// It is not tried, or not tried again, before this.
    pub due_at: Time,
    /// From then on it is not worth posting.
    pub stale_at: Time,
    /// How many tries Discord may have acted on.
    pub tries: u32,
}

fn key(post: Post) -> (String, u64) {
    match post {
        Post::Ending(game) => ("ending".into(), game.0),
        Post::Board(game) => ("board".into(), game.0),
        Post::Reminder(game, Reminder::First) => ("reminder".into(), game.0),
        Post::Reminder(game, Reminder::Last) => ("last-reminder".into(), game.0),
        Post::OldBoard(message) => ("old-board".into(), message.0),
        Post::Daily(channel) => ("daily".into(), channel.0),
        Post::Tournament(post) => match post {
            TournamentPost::SignUp(id) => ("tournament-sign-up".into(), id.0),
            TournamentPost::Reminder(id) => ("tournament-reminder".into(), id.0),
            TournamentPost::Pairing(id) => ("tournament-pairing".into(), id.0),
            TournamentPost::Nudge(id) => ("tournament-nudge".into(), id.0),
            TournamentPost::End(id) => ("tournament-end".into(), id.0),
        },
    }
}

fn read(row: &Row) -> Result<QueuedPost, StoreError> {
    let post = match row.get::<String>("kind")?.as_str() {
        "ending" => Post::Ending(row.get("subject")?),
        "board" => Post::Board(row.get("subject")?),
        "reminder" => Post::Reminder(row.get("subject")?, Reminder::First),
        "last-reminder" => Post::Reminder(row.get("subject")?, Reminder::Last),
        "old-board" => Post::OldBoard(row.get("subject")?),
        "daily" => Post::Daily(row.get("subject")?),
        "tournament-sign-up" => Post::Tournament(TournamentPost::SignUp(row.get("subject")?)),
        "tournament-reminder" => Post::Tournament(TournamentPost::Reminder(row.get("subject")?)),
        "tournament-pairing" => Post::Tournament(TournamentPost::Pairing(row.get("subject")?)),
        "tournament-nudge" => Post::Tournament(TournamentPost::Nudge(row.get("subject")?)),
        "tournament-end" => Post::Tournament(TournamentPost::End(row.get("subject")?)),
        unknown => return Err(StoreError::damaged(format_args!("{unknown} is no kind of post"))),
    };
    Ok(QueuedPost {
        post,
        place: read_place(row)?,
        due_at: row.get("due_at")?,
        stale_at: row.get("stale_at")?,
        tries: row.get("tries")?,
    })
}

/// Adds a post, or replaces it if it is there already.
pub(crate) fn put(db: &Writer<'_>, queued: QueuedPost) -> Result<(), StoreError> {
    let QueuedPost { post, place, due_at, stale_at, tries } = queued;
    let (kind, subject) = key(post);
    let fields = fields![
        kind: kind,
        subject: subject,
        shard_key: place.server.shard_key(),
        due_at: due_at,
        stale_at: stale_at,
        tries: tries,
    ];
    db.upsert("outbox", 2, fields.chain(place_fields(place)))
}

pub(crate) fn find(db: &Reader<'_>, post: Post) -> Result<Option<QueuedPost>, StoreError> {
    let (kind, subject) = key(post);
    db.first("SELECT * FROM outbox WHERE kind = $1 AND subject = $2", &params![kind, subject], read)
}

pub(crate) fn remove(db: &Writer<'_>, post: Post) -> Result<(), StoreError> {
    let (kind, subject) = key(post);
    db.execute("DELETE FROM outbox WHERE kind = $1 AND subject = $2", &params![kind, subject])
}

pub(crate) fn remove_old_boards(db: &Writer<'_>, channel: ChannelId) -> Result<(), StoreError> {
    db.execute("DELETE FROM outbox WHERE channel = $1 AND kind = 'old-board'", &params![channel])
}

pub(crate) fn remove_tournaments(db: &Writer<'_>, channel: ChannelId) -> Result<(), StoreError> {
    let sql = "DELETE FROM outbox WHERE channel = $1 AND kind LIKE 'tournament-%'";
    db.execute(sql, &params![channel])
}

/// The channels that have a post due, each with its place in the queue, in that order.
pub(crate) fn waiting_channels(
    db: &Reader<'_>,
    shard: Shard,
    now: Time,
    most: u64,
) -> Result<Vec<(Time, Place)>, StoreError> {
    let sql = format!(
        "SELECT channel, server, parent, MIN({TURN}) AS since FROM outbox \
         WHERE due_at <= $1 AND shard_key % $2 = $3 \
         GROUP BY channel, server, parent ORDER BY since LIMIT $4"
    );
    let params = params![now, shard.count, shard.index, most];
    db.all(&sql, &params, |row| Ok((row.get("since")?, read_place(row)?)))
}

/// The post in this channel whose turn it is. Of a game's old boards, the newest is most in sight.
pub(crate) fn next(
    db: &Reader<'_>,
    channel: ChannelId,
    now: Time,
) -> Result<Option<QueuedPost>, StoreError> {
    let sql = format!(
        "SELECT * FROM outbox WHERE channel = $1 AND due_at <= $2 \
         ORDER BY {TURN}, CASE kind WHEN 'old-board' THEN -subject ELSE subject END LIMIT 1"
    );
    db.first(&sql, &params![channel, now], read)
}
