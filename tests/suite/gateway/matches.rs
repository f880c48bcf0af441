//! A match, from its challenge to its last board.

use std::time::Duration;

use super::stage::{Expect, Stage};
use crate::support::database::{Database, on_both_databases};
use crate::support::wait::eventually;

on_both_databases!(a_match_survives_being_killed_between_its_games);

async fn a_match_survives_being_killed_between_its_games(database: Database) {
    let mut stage = Stage::on(database).await;
    let (alice, bob) = (stage.alice.clone(), stage.bob.clone());
    let offer = stage.alice_types("/nim match sizes:2 takes:exactly 1 last:wins").await;
    let first = bob.click(&offer, "Accept").await.followed_up().await.says("your match is on");
    let moved = bob.click(&first, "Take 1").await.says("game 1 of 2").says("Thinking time: alice");
    let both =
        alice.click(&moved, "Take 1").await.followed_up().await.says("Game over: alice wins");
    assert!(both.messages[0].buttons.is_empty() && both.pinged().is_empty());
    assert!(both.messages[1].text.contains("Games won: alice 1, bob 0"), "{both:?}");
    let shown = || stage.database.count("games WHERE first_game > 0 AND shown_at > 0") == 1;
    eventually("thinking time to start", shown).await;

    stage.bot.kill();
    stage.bot.restart().await;
    stage.let_pass(Duration::from_secs(50));
    let moved = alice.click(&both, "Take 1").await.says("game 2 of 2");
    let last = bob.click(&moved, "Take 1").await.says("\nMatch over: bob wins 1–1 on time");
    assert_eq!(
        last.message().labels(),
        ["Rematch", "Review", "Review first game", "Play this deal"]
    );
    bob.click(&last, "Rematch").await.says("Practice match: bob challenges");
}

#[tokio::test]
async fn the_menu_on_a_person_challenges_them_to_a_match() {
    let Stage { discord, alice, bob, general, .. } = &Stage::new().await;
    let offer = alice.right_click(*general, bob, "Challenge to Nim").await.says("Ranked match");
    assert_eq!(offer.pinged(), [bob.id]);
    for nobody in [alice, &discord.bot_user()] {
        alice.right_click(*general, nobody, "Challenge to Nim").await.privately();
    }
}
