//! Each ending reaches its channel once, whatever comes between the time-out and the post.

use std::time::Duration;

use super::{Club, HALL, POSTED, duel_under_way};
use crate::host::{PostResult, WaitingChannel};
use crate::id::{ChannelId, Place};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_player_who_comes_back_first_takes_the_posts_place,
    a_post_that_is_on_its_way_is_not_shown_again,
    a_backlog_outlives_a_restart_and_is_posted_once,
);

const TURN: Duration = Duration::from_mins(5);
const SECOND: Duration = Duration::from_secs(1);

async fn a_player_who_comes_back_first_takes_the_posts_place(database: Database) {
    let club = Club::on(database).await;
    let (_, late) = duel_under_way(&club, HALL).await;
    club.wait(TURN).await;
    club.run_jobs().await;
    assert_eq!(late.tries("help").await.news.len(), 1);
    assert!(club.sweep().await.is_empty());
    for player in ["alice10", "bob10"] {
        assert!(club.visitor(player).tries("help").await.news.is_empty());
    }
}

async fn a_post_that_is_on_its_way_is_not_shown_again(database: Database) {
    let club = Club::on(database).await;
    let (duel, late) = duel_under_way(&club, HALL).await;
    club.wait(TURN).await;
    club.run_jobs().await;
    assert_eq!(club.send_posts(PostResult::Unknown).await, [duel.id()]);
    assert!(late.tries("help").await.news.is_empty());

    club.wait(SECOND).await;
    assert_eq!(club.send_posts(PostResult::RateLimited(9 * SECOND)).await, [duel.id()]);
    club.wait(8 * SECOND).await;
    assert!(club.sweep().await.is_empty());
    club.wait(SECOND).await;
    assert_eq!(club.sweep().await, [duel.id()]);
    assert!(late.tries("help").await.news.is_empty());
}

async fn a_backlog_outlives_a_restart_and_is_posted_once(database: Database) {
    let club = Club::on(database).await;
    let mut duels = Vec::new();
    // More than one round of jobs, and of posts.
    for channel in (100..230).map(ChannelId) {
        let alice = club.visitor("alice").at(Place { channel, parent: channel, ..HALL });
        duels.push(alice.duels(&club.visitor("bob"), "first:me sizes:9").await.id());
    }
    club.wait(TURN).await;
    club.host().run_jobs(club.shard_of(HALL), club.now.get()).await;
    let mut posted = club.send_posts(POSTED).await;
    assert!(posted.len() < duels.len());
    club.restart_after(SECOND).await;
    club.tick().await;
    posted.extend(club.sweep().await);
    posted.sort();
    assert_eq!(posted, duels);
}

#[tokio::test]
async fn a_post_whose_process_died_is_claimed_again() {
    let club = Club::new().await;
    let (duel, _) = duel_under_way(&club, HALL).await;
    club.wait(TURN).await;
    club.run_jobs().await;
    let channel = WaitingChannel { place: HALL, shard: club.shard_of(HALL) };
    club.host().claim_post(channel, club.now.get()).await.unwrap();
    club.restart_after(SECOND).await;
    assert!(club.sweep().await.is_empty(), "its first process may yet be sending it");
    club.wait(14 * SECOND).await;
    assert_eq!(club.sweep().await, [duel.id()]);
}

#[tokio::test]
async fn a_stale_post_is_dropped_and_its_news_waits_for_a_player() {
    let club = Club::new().await;
    let (_, late) = duel_under_way(&club, HALL).await;
    club.wait(TURN).await;
    club.run_jobs().await;
    club.wait(Duration::from_hours(24)).await;
    assert!(club.sweep().await.is_empty());
    assert_eq!(club.numbers("SELECT COUNT(*) FROM outbox").await, [[0]]);
    assert_eq!(late.tries("help").await.news.len(), 1);
}
