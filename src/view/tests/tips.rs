//! What newcomers are told, and that no tip leads to a refusal.

use super::discord::{messages, shown};
use crate::command::{DuelButton, PlayButton, Stamp};
use crate::host::tests::{Club, ELSEWHERE, ONE};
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

#[tokio::test]
async fn somebody_in_a_ranked_game_is_not_offered_another() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let (paused, bobs) = (alice.starts("start robo:smart").await, bob.starts("start").await);
    alice.does("start").await;
    let mut answers = Vec::new();
    for game in [paused, bobs] {
        answers.push(alice.tries(PlayButton::Take(Stamp::of(&game), ONE)).await.outcome);
    }
    for line in ["review", "history", "stats"] {
        answers.push(alice.tries(line).await.outcome);
    }
    for answer in answers {
        assert!(!answer.text().contains("/nim start"), "{answer:?}");
        let reply = shown(&answer, &[]);
        for row in messages(&reply).flat_map(|message| &message.rows) {
            for control in row.controls() {
                alice.does(control.button).await;
            }
        }
    }
}

#[tokio::test]
async fn the_example_of_a_typed_move_can_be_played() {
    let club = Club::new().await;
    let alice = club.visitor("alice");
    let game = alice.starts("start sizes:0 0 1000 takes:any first:me").await;
    let text = alice.reads(PlayButton::MoveForm(Stamp::of(&game))).await;
    alice.does(&*format!("take {}", text.split('`').nth(1).unwrap())).await;
}
