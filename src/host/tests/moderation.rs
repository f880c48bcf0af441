//! Moderators' commands, and the questions that come before anything is destroyed.

use std::time::Duration;

use super::{Club, LOUNGE};
use crate::command::{PlayButton, QuestionButton};
use crate::domain::{Ending, Scope};
use crate::host::{AdminOutcome, CommandOutcome};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_question_is_answered_once_in_time_and_by_whoever_was_asked,
    a_season_closes_once_and_only_on_its_own_leaderboard,
);

async fn a_question_is_answered_once_in_time_and_by_whoever_was_asked(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let game = alice.starts("start").await;
    let late = alice.is_asked("forget").await;
    club.wait(Duration::from_mins(5)).await;
    alice.is_refused(QuestionButton::Confirm(late), "question_closed").await;

    let cancelled = alice.is_asked("forget").await;
    alice.does(QuestionButton::Cancel(cancelled)).await;
    alice.is_refused(QuestionButton::Confirm(cancelled), "question_closed").await;

    let resign = QuestionButton::Confirm(alice.is_asked(PlayButton::Resign(game.id())).await);
    let spare = QuestionButton::Confirm(alice.is_asked(PlayButton::Resign(game.id())).await);
    bob.is_refused(resign, "question_closed").await;
    alice.at(LOUNGE).is_refused(resign, "question_closed").await;
    alice.does(resign).await;
    alice.does("start").await;
    alice.is_refused(resign, "question_closed").await;
    alice.is_refused(spare, "old_board").await;
}

async fn a_season_closes_once_and_only_on_its_own_leaderboard(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, moderator] = ["alice", "bob", "mod"].map(|name| club.visitor(name));
    alice.duels(&bob, "").await;
    bob.does("resign").await;

    let close_again = moderator.is_asked("nim-admin season").await;
    let remove = moderator.is_asked("nim-admin remove bob").await;
    moderator.confirms("nim-admin season").await;
    for question in [close_again, remove] {
        moderator.is_refused(QuestionButton::Confirm(question), "season_moved_on").await;
    }
    assert!(bob.ranks("leaderboard").await.is_empty());
    assert_eq!(bob.ranks("leaderboard season:1").await, ["1 alice", "2 bob"]);
    let exported = moderator.does("nim-admin export season:1").await;
    assert!(matches!(
        exported,
        CommandOutcome::Admin(AdminOutcome::Standings { season: 1, entries, .. }) if entries.len() == 2
    ));
    moderator.is_refused("nim-admin export season:3", "no_such_season").await;

    let manager = moderator.clone().managing_the_server();
    let remove =
        QuestionButton::Confirm(manager.is_asked("nim-admin remove alice scope:server").await);
    moderator.is_refused(remove, "needs_manage_server").await;
    manager.does(remove).await;
    assert_eq!(bob.ranks("leaderboard scope:server").await, ["1 bob"]);
}

#[tokio::test]
async fn a_voided_game_has_no_result_for_anyone() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "").await;
    bob.is_refused("nim-admin void alice", "voided_own_game").await;
    club.visitor("mod").does("nim-admin void alice").await;
    assert_eq!(club.game(duel.id()).await.ending(), Some(Ending::Voided));
    assert_eq!((bob.game().await, bob.standing(Scope::Server).await), (None, None));
}

#[tokio::test]
async fn removal_from_the_servers_leaderboard_clears_the_rating_chart() {
    let club = Club::on(Database::sqlite()).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob").managing_the_server());
    alice.duels(&bob, "").await;
    bob.does("resign").await;
    assert_eq!(alice.career("stats").await.ratings, [1662]);
    bob.confirms("nim-admin remove alice scope:server").await;
    assert!(alice.career("stats").await.ratings.is_empty());
}

#[tokio::test]
async fn confirm_checks_again_all_that_the_question_did() {
    let club = Club::new().await;
    let [alice, moderator] = ["alice", "mod"].map(|name| club.visitor(name));
    let ranked = alice.starts("start").await;
    let hint = alice.is_asked("hint").await;
    let resign = alice.is_asked(PlayButton::Resign(ranked.id())).await;
    alice.does("resign").await;
    let practice = alice.starts("start robo:smart").await;
    let delete_game = alice.is_asked(PlayButton::Delete(practice.id())).await;
    alice.does("resign").await;
    alice.does("rules save mine").await;
    let delete_rules = alice.is_asked("rules delete mine").await;
    alice.confirms("rules delete mine").await;
    let close = moderator.is_asked("nim-admin season").await;
    let remove = moderator.is_asked("nim-admin remove alice").await;
    moderator.confirms("nim-admin remove alice").await;

    for (asked, question, reason) in [
        (&alice, hint, "old_board"),
        (&alice, resign, "old_board"),
        (&alice, delete_game, "game_is_gone"),
        (&alice, delete_rules, "no_such_rules"),
        (&moderator, close, "empty_season"),
        (&moderator, remove, "not_on_board"),
    ] {
        asked.is_refused(QuestionButton::Confirm(question), reason).await;
    }
}
