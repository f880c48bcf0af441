//! A typed command never lands in a game that its sender did not know that they were in.

use std::time::Duration;

use super::{Club, HALL, LOUNGE, ONE, Visitor, duel_under_way};
use crate::command::{DuelButton, PlayButton, Stamp};
use crate::domain::Ending;
use crate::host::{CommandOutcome, PlayRefusal, Refusal};
use crate::id::GameId;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_game_that_was_paused_for_idling,
    a_challenge_that_was_just_accepted,
    a_game_that_has_just_ended_beside_an_open_challenge,
);

const MINUTE: Duration = Duration::from_mins(1);
const CROWD: &str = "start crowd:true sizes:999 first:me";

/// Checks that nothing is played, and returns the game that the person is shown.
async fn is_warned(visitor: &Visitor<'_>, line: &str) -> Option<GameId> {
    match visitor.is_refused(line, "meant_another_game").await {
        Refusal::Play(PlayRefusal::MeantAnotherGame { earlier, .. }) => {
            earlier.map(|game| game.id())
        }
        other => panic!("{other:?}"),
    }
}

async fn a_game_that_was_paused_for_idling(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| club.visitor(name));
    let mut idle = Vec::new();
    for player in [&alice, &bob, &carol] {
        idle.push(player.starts("start robo:smart").await.id());
    }
    club.wait(Duration::from_hours(24)).await;
    club.run_jobs().await;
    club.wait(Duration::from_hours(240)).await;
    let crowd = club.visitor("dave").starts(CROWD).await.id();

    // A challenge's reply says nothing of the pause.
    alice.offers("challenge").await;
    assert_eq!(is_warned(&alice, "take 1").await, Some(idle[0]));
    // These two know where they are: one has looked, and one has taken their game elsewhere.
    bob.does("board").await;
    carol.at(LOUNGE).does(PlayButton::Resume(idle[2])).await;
    for player in [&alice, &bob, &carol] {
        assert_eq!(player.sees("take 1").await.game.id(), crowd);
    }
}

#[tokio::test]
async fn a_game_that_has_just_ended_beside_the_crowds() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let crowd = alice.starts(CROWD).await.id();
    for line in ["take 1", "resign", "hint", "pause"] {
        let own = alice.starts("start sizes:2 first:me").await;
        alice.does("take 1").await;
        assert_eq!(is_warned(&alice, line).await, Some(own.id()));
    }
    let duel = alice.duels(&bob, "").await;
    bob.does("resign").await;
    assert_eq!(is_warned(&alice, "resign").await, Some(duel.id()));
    club.wait(15 * MINUTE).await;
    assert_eq!(bob.sees("take 1").await.game.id(), crowd);
}

async fn a_game_that_has_just_ended_beside_an_open_challenge(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    for line in ["take 1", "resign"] {
        let (challenge, _) = alice.offers("challenge first:me").await;
        let own = alice.starts("start sizes:2 first:me").await;
        alice.does(line).await;
        bob.does(DuelButton::Accept(challenge)).await;
        assert_eq!(is_warned(&alice, line).await, Some(own.id()));
        alice.does("resign").await;
    }
}

#[tokio::test]
async fn a_duel_that_the_opponent_has_just_ended() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "").await;
    bob.does("resign").await;
    let crowd = club.visitor("carol").starts(CROWD).await.id();
    assert_eq!(is_warned(&alice, "take 1").await, Some(duel.id()));
    assert_eq!(bob.sees("take 1").await.game.id(), crowd);
}

#[tokio::test]
async fn whoever_asks_for_a_rematch_can_type_its_first_move_at_once() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "first:opponent").await;
    bob.does("resign").await;
    bob.does(DuelButton::Accept(alice.offers(DuelButton::Rematch(duel.id())).await.0)).await;
    assert_eq!(alice.sees("take 1").await.game.move_count(), 1);
}

#[tokio::test]
async fn a_game_that_a_moderator_has_voided() {
    let club = Club::new().await;
    let (alice, moderator) = (club.visitor("alice"), club.visitor("mod"));
    let practice = alice.starts("start robo:smart").await;
    let (challenge, _) = alice.offers("challenge").await;
    moderator.does("nim-admin void alice").await;
    club.visitor("bob").does(DuelButton::Accept(challenge)).await;
    assert_eq!(is_warned(&alice, "resign").await, Some(practice.id()));
    alice.does("resign").await;

    let own = alice.starts("start").await;
    moderator.does("nim-admin void alice").await;
    moderator.does(CROWD).await;
    assert_eq!(is_warned(&alice, "take 1").await, Some(own.id()));
}

#[tokio::test]
async fn a_game_that_has_timed_out() {
    let club = Club::new().await;
    let (duel, late) = duel_under_way(&club, HALL).await;
    club.wait(5 * MINUTE).await;
    club.run_jobs().await;
    let crowd = club.visitor("carol").starts(CROWD).await;
    assert_eq!(late.sees("take 1").await.game.ending(), Some(Ending::TimedOut(duel.first())));
    assert_eq!(club.game(crowd.id()).await, crowd);
    assert_eq!(late.sees("take 1").await.game.id(), crowd.id());
}

async fn a_challenge_that_was_just_accepted(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    for line in ["take 1", "resign"] {
        let practice = alice.starts("start robo:smart").await;
        let duel = alice.duels(&bob, "first:me").await;
        assert_eq!(is_warned(&alice, line).await, Some(practice.id()));
        assert_eq!(alice.sees("resign").await.game.id(), duel.id());
    }

    // Having pressed a button on the duel's board, or had time to look up, she is not warned.
    alice.does("start robo:smart").await;
    let duel = alice.duels(&bob, "first:me").await;
    alice.does(PlayButton::Take(Stamp::of(&duel), ONE)).await;
    alice.does("resign").await;
    alice.does("start robo:smart").await;
    alice.duels(&bob, "first:me").await;
    club.wait(Duration::from_secs(15)).await;
    alice.does("resign").await;
}

#[tokio::test]
async fn a_resignation_that_crosses_the_acceptance_costs_no_duel() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let (challenge, _) = alice.offers("challenge").await;
    let sent_first = alice.request("resign");
    bob.does(DuelButton::Accept(challenge)).await;
    let outcome = club.delivers(sent_first).await.outcome;
    assert!(matches!(outcome, CommandOutcome::Refused(_)), "{outcome:?}");
    assert!(alice.game().await.is_some());
}
