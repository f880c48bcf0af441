//! One person going too fast, and too many people at once.

use super::stage::{COUNTDOWN, Expect, Stage};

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
