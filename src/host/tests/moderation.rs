//! Moderators' commands, and the questions that come before anything is destroyed.

use std::time::Duration;

use super::{Club, LOUNGE};
use crate::command::Button;
use crate::game::Ending;
use crate::rating::Scope;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_question_is_answered_once_in_time_and_by_whoever_was_asked,
    a_season_closes_once_and_only_on_its_own_board,
);

async fn a_question_is_answered_once_in_time_and_by_whoever_was_asked(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let game = alice.starts("start").await;
    let late = alice.is_asked("forget").await;
    club.wait(Duration::from_mins(5)).await;
    alice.is_refused(Button::Confirm(late), "question_closed").await;

    let cancelled = alice.is_asked("forget").await;
    alice.does(Button::Cancel(cancelled)).await;
    alice.is_refused(Button::Confirm(cancelled), "question_closed").await;

    let resign = Button::Confirm(alice.is_asked(Button::Resign(game.id)).await);
    let spare = Button::Confirm(alice.is_asked(Button::Resign(game.id)).await);
    bob.is_refused(resign, "question_closed").await;
    alice.at(LOUNGE).is_refused(resign, "question_closed").await;
    alice.does(resign).await;
    alice.does("start").await;
    alice.is_refused(resign, "question_closed").await;
    alice.is_refused(spare, "old_board").await;
}

async fn a_season_closes_once_and_only_on_its_own_board(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, moderator] = ["alice", "bob", "mod"].map(|name| club.visitor(name));
    alice.duels(&bob, "").await;
    bob.does("resign").await;

    let close_again = moderator.is_asked("nim-admin season").await;
    let remove = moderator.is_asked("nim-admin remove bob").await;
    let podium = moderator.confirms("nim-admin season").await.text();
    assert!(podium.contains("mod closed season 1") && podium.contains("#1 alice"), "{podium}");
    for question in [close_again, remove] {
        moderator.is_refused(Button::Confirm(question), "season_moved_on").await;
    }
    assert!(bob.reads("leaderboard").await.contains("Finish a ranked game to get on it"));
    assert!(bob.reads("leaderboard season:1").await.contains("#2 bob"));

    let manager = moderator.clone().managing_the_server();
    let remove = Button::Confirm(manager.is_asked("nim-admin remove alice scope:server").await);
    moderator.is_refused(remove, "needs_manage_server").await;
    assert!(manager.reads(remove).await.contains("mod removed alice"));
    assert!(bob.reads("leaderboard scope:server").await.contains("#1 bob"));
}

#[tokio::test]
async fn a_voided_game_has_no_result_for_anyone() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "").await;
    bob.is_refused("nim-admin void alice", "voided_own_game").await;
    let text = club.visitor("mod").reads("nim-admin void alice").await;
    assert!(text.starts_with("mod voided the game played by alice and bob"), "{text}");
    assert_eq!(club.game(duel.id).await.ending(), Some(Ending::Voided));
    assert_eq!((bob.game().await, bob.standing(Scope::Server).await), (None, None));
}

#[tokio::test]
async fn removal_from_the_servers_board_clears_the_rating_chart() {
    let club = Club::on(Database::sqlite()).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob").managing_the_server());
    alice.duels(&bob, "").await;
    bob.does("resign").await;
    assert!(alice.reads("stats").await.contains("Highest"));
    bob.confirms("nim-admin remove alice scope:server").await;
    assert!(!alice.reads("stats").await.contains("Highest"));
}
