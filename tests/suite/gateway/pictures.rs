//! Pictures as Discord receives them, and answers that have to do without.

use std::time::Duration;

use super::stage::{COUNTDOWN, Expect, Stage, play_out};
use crate::support::standin::{Fault, Reply, Route};

const PNG: &[u8] = b"\x89PNG";
const GIF: &[u8] = b"GIF89a";

#[track_caller]
fn assert_pictured(reply: &Reply, signature: &[u8]) {
    let [file] = reply.files()[..] else { panic!("not one file in {reply:?}") };
    assert!(file.bytes.starts_with(signature), "{file:?}");
    assert!(file.alt_text.as_ref().is_some_and(|text| text.len() > 20), "{:?}", file.alt_text);
}

#[tokio::test]
async fn every_picture_arrives_with_alt_text() {
    let stage = Stage::new().await;
    let alice = &stage.alice;
    assert_pictured(&stage.alice_types("/nim solve rules:marienbad").await, PNG);
    stage.lose_a_ranked_game(alice, stage.general).await;
    assert_pictured(&stage.alice_types("/nim stats").await, PNG);

    stage.alice_types("/nim start sizes:20 first:me robo:smart").await;
    let board = stage.alice_types("/nim board").await;
    assert_pictured(&board, PNG);
    let moved = alice.click(&board, "Take 1").await;
    assert!(moved.files().is_empty(), "the old position must not stay on show");

    let review = alice.click(&play_out(alice, moved).await, "Review").await.privately();
    assert_pictured(&review, PNG);
    assert_pictured(&alice.click(&review, "Replay").await.privately(), GIF);
    assert_pictured(&alice.click(&review, "Share").await.publicly(), PNG);
    alice.click(&review, "Retry from there").await.says("Practice").shows_pile(20);
}

#[tokio::test]
async fn the_text_stands_when_an_upload_is_refused() {
    let stage = Stage::new().await;
    stage.alice_types(COUNTDOWN).await;
    for status in [400, 403, 413] {
        // A drawing that is slow enough to be deferred goes in a follow-up.
        for route in [Route::Callback, Route::FollowUp] {
            stage.discord.fail(route, Fault::status(status).on_uploads().always());
        }
        let board = stage.alice_types("/nim board").await.publicly().shows_pile(40);
        assert!(board.files().is_empty() && board.labels().contains(&"Take 1"), "{board:?}");
        stage.discord.heal();
    }
    stage.bot.wait_for_output("could not attach a file").await;
}

#[tokio::test]
async fn a_large_replay_follows_a_deferral_and_has_time_to_upload() {
    let stage = Stage::new().await;
    let board = stage.alice_types("/nim start sizes:40 takes:1-3 robo:smart").await;
    let review = stage.alice.click(&play_out(&stage.alice, board).await, "Review").await;
    for route in [Route::Callback, Route::FollowUp, Route::EditOriginal] {
        stage.discord.fail(route, Fault::delay(Duration::from_secs(6)).on_uploads().always());
    }
    let replay = stage.alice.click(&review, "Replay").await;
    let replay = replay.until(|answer| !answer.files().is_empty()).await;
    assert!(replay.deferred());
    assert_pictured(&replay, GIF);
}
