//! A first lesson, and homework.

use super::stage::{Expect, Stage};
use crate::support::standin::{Fault, Route, permission};

#[tokio::test]
async fn a_first_board_leads_to_the_course() {
    let stage = Stage::new().await;
    let board = stage.alice_types("/nim start").await;
    let both = stage.alice.click(&board, "Learn first").await.followed_up().await;
    assert!(both.messages[0].text.contains("Game over: no result"), "{both:?}");
    let moved = stage.alice.click(&both, "Take 1").await.privately().says("Lesson 1 of 12");
    let solved = stage.alice.click(&moved, "Take 2").await.says("\nSolved");
    let second = stage.alice.click(&solved, "Next").await.privately().says("Pile: 6");
    stage.alice.click(&second, "Let ROBO start").await.says("alice lets ROBO COMPUTER start");
}

#[tokio::test]
async fn a_class_at_work_puts_one_message_in_the_channel() {
    let stage = Stage::new().await;
    let teacher = stage.discord.person("teacher").with_permissions(permission::MANAGE_MESSAGES);
    let assign = teacher.slash(stage.general, "/nim-class assign title:Week 1 positions:2 / 5");
    let post = assign.await.publicly().says("teacher sees your attempts");
    for pupil in [&stage.alice, &stage.bob] {
        let board = pupil.click(&post, "Start").await.privately().says("Pile: 2");
        let solved = pupil.click(&board, "Take 1").await.privately().says("\nSolved");
        pupil.click(&solved, "Next").await.privately().says("task 2 of 2");
    }
    let results = || teacher.slash(stage.general, "/nim-class results");
    let reply = results().await.followed_up().await.privately().says("solved by 2 of 2");
    let names: Vec<_> = reply.files().iter().map(|file| &*file.name).collect();
    assert_eq!(names, ["class.png", "results-week-1.csv"]);
    teacher.click(&reply, "Refresh").await.privately().says("alice and bob");

    stage.discord.fail(Route::FollowUp, Fault::status(403).on_uploads());
    results().await.followed_up().await.says("solved by 2 of 2").says("Attach Files");
}
