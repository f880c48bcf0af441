//! One person going too fast, and too many people at once.

use futures_util::future::join_all;

use super::stage::{COUNTDOWN, Expect, Stage};
use crate::support::standin::Reply;

#[tokio::test]
async fn someone_too_fast_is_slowed_and_nobody_else_is() {
    let stage = Stage::with_settings("limits.actions_per_minute = 2").await;
    let Stage { alice, bob, general, .. } = &stage;
    for _ in 0..3 {
        assert!(!alice.autocomplete(*general, "/nim start rules:").await.choices.is_empty());
    }
    let board = stage.alice_types(COUNTDOWN).await;
    let board = alice.click(&board, "Take 1").await.shows_pile(38);
    alice.click(&board, "Take 1").await.privately().says("too fast").says("Try again in");
    bob.slash(*general, COUNTDOWN).await.shows_pile(40);
    assert_eq!(stage.database.count("moves"), 2);
}

#[tokio::test]
async fn past_the_bound_on_work_people_are_told_busy_at_once() {
    let stage = Stage::with_settings("limits.in_flight = 1").await;
    let lock = stage.database.lock();
    let inside = stage.alice.slash(stage.general, COUNTDOWN).send().await.acknowledged().await;
    let outside = stage.bob.slash(stage.general, COUNTDOWN).await.privately().says("too busy");
    assert!(!outside.deferred());
    drop(lock);
    inside.followed_up().await.shows_pile(40);
    assert_eq!(stage.database.count("games"), 1);
}

#[tokio::test]
async fn one_server_cannot_take_all_the_room() {
    let stage = Stage::with_settings("limits.in_flight = 4").await;
    let Stage { discord, bob, general, .. } = &stage;
    let lock = stage.database.lock();
    let inside =
        ["carol", "dave", "erin"].map(|name| discord.person(name).slash(*general, COUNTDOWN));
    let inside = join_all(inside.map(|it| async { it.send().await.acknowledged().await })).await;
    bob.slash(*general, "/nim help").await.says("too busy");
    bob.slash(discord.channel(discord.server(), "elsewhere"), "/nim help").await.says("/nim start");
    drop(lock);
    join_all(inside.into_iter().map(Reply::followed_up)).await;
}
