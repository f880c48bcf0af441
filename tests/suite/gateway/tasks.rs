//! A first lesson, and the daily's post.

use super::stage::{Expect, Stage};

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
