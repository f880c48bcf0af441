//! People against each other, and who is pinged for it.

use std::time::Duration;

use serde_json::json;

use super::stage::{Expect, Stage};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Discord, Fault, Route, permission};
use crate::support::wait::eventually;
use crate::support::wording;

on_both_databases!(a_duel_runs_from_challenge_to_rematch, an_open_challenge_is_taken_only_once);

async fn a_duel_runs_from_challenge_to_rematch(database: Database) {
    let stage = Stage::on(database).await;
    let Stage { alice, bob, general, .. } = &stage;
    let challenge_bob =
        || alice.slash(*general, "/nim challenge rules:twenty-one").naming("opponent", bob);
    let challenge = challenge_bob().await.publicly().says("Ranked duel");
    assert_eq!(challenge.pinged(), [bob.id]);
    assert!(challenge_bob().await.pinged().is_empty());
    stage.discord.person("carol").click(&challenge, "Accept").await.privately();

    let accepted = bob.click(&challenge, "Accept").await.followed_up().await;
    assert_eq!(accepted.pinged(), [alice.id]);
    assert!(accepted.messages[0].buttons.is_empty());
    let mut board = accepted.message().clone();
    stage.in_turn(&board)[1].click(&board, "Take 1").await.privately().says("not your turn");
    while let Some(take) = wording::takes(&board).pop() {
        let moved = stage.in_turn(&board)[0].click(&board, &format!("Take {take}")).await;
        board = moved.publicly().message().clone();
    }
    assert!(wording::is_over(&board.text));
    stage.alice_types("/nim leaderboard").await.says("1–0").says("0–1");
    assert_eq!(bob.click(&board, "Rematch").await.pinged(), [alice.id]);
}

async fn an_open_challenge_is_taken_only_once(database: Database) {
    let stage = Stage::on(database).await;
    let challenge = stage.alice_types("/nim challenge").await.says("anyone here");
    let carol = stage.discord.person("carol");
    let (bobs, carols) =
        tokio::join!(stage.bob.click(&challenge, "Accept"), carol.click(&challenge, "Accept"));
    assert_ne!(bobs.private(), carols.private());
    assert_eq!(stage.database.count("games"), 1);
}

#[tokio::test]
async fn only_another_person_can_be_challenged_and_they_may_decline() {
    let Stage { discord, alice, bob, general, .. } = &Stage::new().await;
    let challenge = |whom| alice.slash(*general, "/nim challenge").naming("opponent", whom);
    let (other_bot, robo) = (discord.person("tunes").into_bot(), discord.bot_user());
    challenge(alice).await.privately().says("cannot challenge yourself");
    challenge(&other_bot).await.privately().says("Other bots cannot play");
    bob.click(&challenge(bob).await, "Decline").await.publicly().says("bob declined");
    challenge(&robo).await.publicly().says("Ranked game for alice");
}

#[tokio::test]
async fn a_first_board_that_cannot_follow_up_is_posted_to_the_channel() {
    let stage = Stage::new().await;
    let challenge = stage.alice_types("/nim challenge").await;
    stage.discord.fail(Route::PostMessage, Fault::status(502).applied());
    stage.bob.click(&challenge, "Accept").with_expiring_token().await;

    let board = stage.discord.wait_for_message(stage.general, "your duel is on").await;
    assert_eq!(board.pinged, [stage.alice.id]);
    eventually("a second try", || stage.discord.calls(Route::PostMessage) == 2).await;
    stage.in_turn(&board)[0].click(&board, "Take 1").await.publicly();
    assert_eq!(stage.discord.messages(stage.general).len(), 2, "the nonce keeps it to one board");
    assert_eq!(stage.discord.calls(Route::FollowUp), 1);
}

#[tokio::test]
async fn a_move_on_an_earlier_board_cannot_be_hidden_from_the_opponent() {
    let stage = Stage::new().await;
    let first = stage.duel_in(stage.general).await;
    let [sly, other] = stage.in_turn(&first);
    sly.slash(stage.general, "/nim board").await.publicly().shows_pile(21);
    let moved = sly.click(&first, "Take 1").await.publicly().shows_pile(20);
    assert_eq!(stage.discord.messages(stage.general).last().unwrap().id, moved.message().id);

    // With one board at this step, an edit is enough.
    let answered = other.click(&moved, "Take 1").await.shows_pile(19);
    assert_eq!(answered.message().id, moved.message().id);
}

#[tokio::test]
async fn a_slow_player_is_pinged_on_a_new_board_and_old_boards_lose_their_buttons() {
    let stage = Stage::new().await;
    let Stage { discord, general, .. } = &stage;
    let boards_with_moves = || {
        let messages = discord.messages(*general).into_iter();
        messages.filter(|it| it.button("Take 1").is_some()).map(|it| it.id).collect::<Vec<_>>()
    };
    let first = stage.duel_in(*general).await;
    let [quick, slow] = stage.in_turn(&first);
    quick.slash(*general, "/nim take count:1").await;
    eventually("both boards to be noted", || stage.database.count("board_messages") == 2).await;
    stage.let_pass(Duration::from_mins(1));

    let reminder = discord.wait_for_message(*general, "it is your move").await;
    assert_eq!(reminder.pinged, [slow.id]);
    eventually("one board with moves", || boards_with_moves() == [reminder.id]).await;
    slow.click(&reminder, "Take 1").await.shows_pile(19);
    quick.slash(*general, "/nim resign").await;
    eventually("no board with moves", || boards_with_moves().is_empty()).await;
}

#[tokio::test]
async fn where_the_bot_cannot_post_each_move_is_a_new_board_that_pings() {
    let discord = Discord::start();
    discord.set_in_portal("integration_types_config", json!({ "0": {}, "1": {} }));
    let stage = Stage::launched(discord, Database::sqlite(), |launch| launch).await;
    stage.discord.deny(stage.general, permission::SEND_MESSAGES);
    let offer = stage.alice_types("/nim challenge").await.says("I lack Send Messages here");
    stage.alice.click(&offer, "Withdraw").await;

    for (channel, stakes) in
        [(stage.general, "Ranked"), (stage.discord.dm_among_friends(), "Practice")]
    {
        let first = stage.duel_in(channel).await;
        let [one, other] = stage.in_turn(&first);
        let pressed = one.click(&first, "Take 1").await.followed_up().await.says(stakes);
        assert!(!pressed.text().contains("earlier game"), "{pressed:?}");
        assert_eq!((pressed.pinged(), pressed.messages[0].labels()), (vec![other.id], vec![]));
        assert_eq!(
            other.slash(channel, "/nim take count:2").await.shows_pile(18).pinged(),
            [one.id]
        );
    }
    stage.let_pass(Duration::from_mins(5));
    eventually("both time-outs", || stage.database.count("results") == 4).await;
    stage.alice_types("/nim board").await.says("ran out of time");
    assert_eq!([Route::PostMessage, Route::EditMessage].map(|it| stage.discord.calls(it)), [0; 2]);
}

#[tokio::test]
async fn a_channel_can_have_a_picture_on_every_board() {
    let stage = Stage::new().await;
    let moderator = stage.discord.person("mod").with_permissions(permission::MANAGE_MESSAGES);
    let set = || moderator.slash(stage.general, "/nim-admin settings pictures:always");
    set().await.publicly().says("mod changed").says("`pictures:always`, set for this channel");
    let first = stage.duel_in(stage.general).await;
    let moved = stage.in_turn(&first)[0].click(&first, "Take 1").await;
    stage.let_pass(Duration::from_mins(1));
    let reminder = stage.discord.wait_for_message(stage.general, "it is your move").await;
    assert_eq!([&first, moved.message(), &reminder].map(|board| board.files.len()), [1; 3]);

    stage.discord.deny(stage.general, permission::ATTACH_FILES);
    set().await.privately().says("I lack Attach Files");
}
