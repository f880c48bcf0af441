//! A duel waits for a board that is on its way or lost, and then goes on.

use std::time::Duration;

use super::{Club, HALL, POSTED, Visitor, duel_under_way};
use crate::command::{PlayButton, Stamp};
use crate::host::{PostResult, Showing};

const A_TURN: Duration = Duration::from_mins(5);

async fn moves_unanswered(club: &Club, player: &Visitor<'_>) -> Showing {
    let press = PlayButton::Take(Stamp::of(&player.game().await.unwrap()), super::ONE);
    club.host().handle(player.request(press)).await.unwrap().showings.remove(0)
}

async fn is_lost(club: &Club, showing: Showing) {
    club.host().note_lost(HALL, club.shard_of(HALL), showing, club.now.get()).await;
}

#[tokio::test]
async fn a_turn_is_whole_from_when_its_board_is_posted() {
    let club = Club::new().await;
    let (duel, player) = duel_under_way(&club, HALL).await;
    let showing = moves_unanswered(&club, &player).await;
    club.wait(A_TURN).await;
    assert!(club.sweep().await.is_empty());
    is_lost(&club, showing).await;
    for result in [PostResult::Unknown, PostResult::RateLimited(A_TURN), POSTED] {
        club.wait(A_TURN).await;
        club.run_jobs().await;
        assert_eq!(club.send_posts(result).await, [duel.id()]);
    }
    club.wait(Duration::from_millis(299_999)).await;
    assert!(club.sweep().await.is_empty());
    club.wait(Duration::from_millis(1)).await;
    assert_eq!(club.sweep().await, [duel.id()]);
    assert!(club.game(duel.id()).await.ending().is_some());
}

#[tokio::test]
async fn a_second_lost_board_is_posted_whatever_came_of_the_first() {
    for result in [POSTED, PostResult::Unknown] {
        let club = Club::new().await;
        let (host, now) = (club.host(), club.now.get());
        let [alice, bob] = ["alice", "bob"].map(|name| club.visitor(name));
        let duel = alice.duels(&bob, "sizes:40 first:me").await;
        is_lost(&club, moves_unanswered(&club, &alice).await).await;
        let channel = host.waiting_channels(vec![club.shard_of(HALL)], now, 1).await.unwrap()[0];
        let first = host.claim_post(channel, now).await.unwrap();
        is_lost(&club, moves_unanswered(&club, &bob).await).await;
        host.settle_post(channel, first, result, now).await;
        assert_eq!(club.sweep().await, [duel.id()]);
    }
}
