//! The ping for a player who has not moved, and the boards that it leaves behind.

use std::time::Duration;

use super::{Club, HALL, ONE, duel_under_way};
use crate::command::{PlayButton, Stamp};
use crate::domain::{Game, Post, Reminder};
use crate::host::PostResult;
use crate::id::MessageId;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    each_turn_is_pinged_once_and_a_long_one_twice,
    a_board_loses_its_buttons_when_it_is_replaced_or_its_game_ends,
);

const SECOND: Duration = Duration::from_secs(1);

async fn each_turn_is_pinged_once_and_a_long_one_twice(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    for (turn, pinged_at) in [(30, &[10][..]), (3599, &[60]), (3600, &[60, 3240])] {
        alice.does(&*format!("nim-admin settings turn:{turn}s")).await;
        let (duel, mut gone) = (alice.duels(&bob, "").await, 0);
        for (&at, reminder) in pinged_at.iter().zip(Reminder::BOTH) {
            club.wait((at - gone - 1) * SECOND).await;
            assert_eq!(club.posts().await, []);
            club.wait(SECOND).await;
            assert_eq!(club.posts().await[0], Post::Reminder(duel.id(), reminder));
            gone = at;
        }
        club.wait((turn - gone - 1) * SECOND).await;
        assert_eq!(club.posts().await, []);
        bob.does("resign").await;
        club.posts().await;
    }
    assert_eq!(club.numbers("SELECT COUNT(*) FROM jobs WHERE kind LIKE '%reminder'").await, [[0]]);
}

#[tokio::test]
async fn nobody_is_pinged_who_moves_first_or_for_the_bots_own_downtime() {
    let club = Club::new().await;
    let (duel, mover) = duel_under_way(&club, HALL).await;
    club.wait(60 * SECOND).await;
    club.run_jobs().await;
    mover.does("take 1").await;
    assert_eq!(club.posts().await, []);

    club.wait(59 * SECOND).await;
    club.restart_after(Duration::from_hours(1)).await;
    club.tick().await;
    assert_eq!(club.posts().await, []);
    club.wait(SECOND).await;
    assert_eq!(club.posts().await, [Post::Reminder(duel.id(), Reminder::First)]);
}

async fn a_board_loses_its_buttons_when_it_is_replaced_or_its_game_ends(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let shown_on = async |game: &Game, message| {
        let (shard, message) = (club.shard_of(HALL), Some(MessageId(message)));
        club.host().note_shown(HALL, shard, Stamp::of(game), message, club.now.get()).await;
    };
    let old = |message| Post::OldBoard(MessageId(message));
    let duel = alice.duels(&bob, "sizes:3 takes:exactly 1 first:me").await;
    shown_on(&duel, 7).await;
    club.restart_after(SECOND).await;
    club.wait(60 * SECOND).await;
    assert_eq!(club.posts().await, [Post::Reminder(duel.id(), Reminder::First), old(7)]);

    shown_on(&alice.sees("take 1").await.game, 8).await;
    assert_eq!(club.posts().await, [old(1)]);
    let moved = bob.sees("take 1").await;
    shown_on(&moved.game, 9).await;
    assert_eq!(club.posts().await, []);

    let mut last_move = alice.request(PlayButton::Take(Stamp::of(&moved.game), ONE));
    last_move.actor.pressed = Some(MessageId(9));
    club.delivers(last_move).await;
    assert_eq!(club.posts().await, [old(8)], "the last board keeps its [Rematch]");
}

#[tokio::test]
async fn a_channel_that_refuses_a_ping_is_not_asked_again() {
    let club = Club::new().await;
    let (duel, mover) = duel_under_way(&club, HALL).await;
    let message = Some(MessageId(7));
    club.host()
        .note_shown(HALL, club.shard_of(HALL), Stamp::of(&duel), message, club.now.get())
        .await;
    club.wait(60 * SECOND).await;
    club.run_jobs().await;
    assert_eq!(club.try_posts(PostResult::Refused).await.len(), 1);

    assert!(mover.sees("take 1").await.game.calls_at_each_move());
    for seconds in [60, 240] {
        club.wait(seconds * SECOND).await;
        assert_eq!(club.posts().await, []);
    }
    assert_eq!(mover.tries("help").await.news.len(), 1);
}

#[tokio::test]
async fn a_board_that_arrives_after_a_resignation_loses_its_buttons_too() {
    let club = Club::new().await;
    let (duel, mover) = duel_under_way(&club, HALL).await;
    mover.does("resign").await;
    let (shard, message) = (club.shard_of(HALL), MessageId(7));
    club.host().note_shown(HALL, shard, Stamp::of(&duel), Some(message), club.now.get()).await;
    assert_eq!(club.posts().await, [Post::OldBoard(message)]);
}
