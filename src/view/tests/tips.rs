//! What newcomers are told, and that no tip leads to a refusal.

use crate::command::DuelButton;
use crate::host::tests::{Club, ELSEWHERE};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(only_a_first_ranked_board_warns_of_walking_away);

async fn only_a_first_ranked_board_warns_of_walking_away(database: Database) {
    const WARNING: &str = "Walking away counts as a loss";
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    assert!(!alice.reads("start robo:smart").await.contains(WARNING));
    assert!(alice.reads("start").await.contains(WARNING));
    assert!(!alice.at(ELSEWHERE).reads("start").await.contains(WARNING));
    alice.confirms("forget").await;
    assert!(alice.reads("start").await.contains(WARNING));
}

#[tokio::test]
async fn a_first_board_points_to_the_easy_game_only_if_that_could_be_started() {
    let club = Club::new().await;
    let [alice, bob, carol, dave] = ["alice", "bob", "carol", "dave"].map(|it| club.visitor(it));
    let (challenge, _) = carol.offers("challenge").await;
    for text in [alice.reads("start").await, dave.reads(DuelButton::Accept(challenge)).await] {
        assert!(text.contains("/nim help") && !text.contains("/nim start"), "{text}");
    }
    assert!(bob.reads("start robo:smart").await.contains("robo:stupid"));
    assert!(!bob.reads("start robo:stupid").await.contains("New here?"));
}
