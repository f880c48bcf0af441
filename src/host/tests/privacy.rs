//! Forgetting a person, and keeping servers apart.

use std::time::Duration;

use super::{Club, DIRECT, ELSEWHERE, LOUNGE, THREAD};
use crate::command::{Button, Command, Suggestions};
use crate::host::Outcome;
use crate::rating::Scope;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(forgetting_leaves_no_trace_and_opponents_their_results, servers_are_kept_apart);

async fn forgetting_leaves_no_trace_and_opponents_their_results(database: Database) {
    let club = Club::on(database).await;
    let (zelda, bob) = (club.visitor("zelda"), club.visitor("bob"));
    zelda.does("rules save zelda's own sizes:30").await;
    for options in ["", "rules:zelda's own"] {
        zelda.duels(&bob, options).await;
        zelda.does("resign").await;
    }
    let borrowed = zelda.starts("start rules:zelda's own").await.id;
    bob.does(Button::PlayDeal(borrowed)).await;
    bob.does(Button::PlayAgain(borrowed)).await;
    bob.confirms("nim-admin season").await;
    zelda.at(DIRECT).does("coach zelda's gran sizes:9").await;
    zelda.at(DIRECT).does("start").await;
    zelda.at(ELSEWHERE).does("start crowd:true").await;
    zelda.at(ELSEWHERE).does("start").await;
    zelda.at(THREAD).offers("challenge").await;
    bob.at(THREAD).offers("challenge zelda").await;
    bob.at(LOUNGE).duels(&zelda, "").await;
    bob.clone().managing_the_server().is_asked("nim-admin remove zelda scope:server").await;
    zelda.is_asked("rules delete zelda's own").await;

    let news = zelda.tries(Button::Confirm(zelda.is_asked("forget").await)).await.news;
    assert!(news.len() == 1 && !format!("{news:?}").contains("zelda"), "{news:?}");
    zelda.does("leaderboard").await;
    let stored = format!("{:#?}", club.contents().await);
    assert!(stored.contains("bob") && stored.contains(&bob.who.id.to_string()));
    assert!(!stored.contains("zelda") && !stored.contains(&zelda.who.id.to_string()), "{stored}");

    assert_eq!(bob.standing(Scope::Server).await.unwrap().record.wins, 2);
    assert_eq!(bob.reads("history").await.matches("Won against a former player").count(), 3);
    assert!(bob.reads("review").await.contains("a former player resigned"));
    assert!(bob.at(LOUNGE).reads("take 1").await.contains("Game over: bob wins"));

    bob.confirms("forget").await;
    let left = club.contents().await;
    assert!(left["games"].is_empty() && left["moves"].is_empty(), "{left:?}");
}

#[tokio::test]
async fn an_opponent_still_hears_of_a_duel_that_timed_out_just_before_the_forgetting() {
    let club = Club::new().await;
    let (zelda, bob) = (club.visitor("zelda"), club.visitor("bob"));
    zelda.duels(&bob, "").await;
    club.wait(Duration::from_mins(4)).await;
    let forget = Button::Confirm(zelda.is_asked("forget").await);
    club.wait(Duration::from_mins(1)).await;
    let news = zelda.tries(forget).await.news;
    assert!(news.len() == 1 && !format!("{news:?}").contains("zelda"), "{news:?}");
}

async fn servers_are_kept_apart(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "").await;
    bob.does("resign").await;
    let direct = bob.at(DIRECT).starts("start").await;
    bob.at(DIRECT).does("resign").await;
    let (challenge, _) = bob.offers("challenge").await;

    let away = alice.at(ELSEWHERE);
    for line in ["leaderboard scope:server", "history", "history bob", "stats", "stats bob"] {
        let text = away.reads(line).await;
        let empty = ["no finished games", "no games to count", "Nobody is on"];
        assert!(empty.iter().any(|words| text.contains(words)), "{text}");
    }
    assert!(away.reads("nim-admin export scope:server").await.contains("0 players"));
    let suggested = away.does(Command::Suggest(Suggestions::FinishedGames, String::new())).await;
    assert!(matches!(suggested, Outcome::Suggestions(games) if games.is_empty()));
    away.is_refused(Button::Accept(challenge), "challenge_expired").await;
    for button in [Button::Review, Button::Replay, Button::Retry] {
        away.is_refused(button(duel.id), "no_such_game").await;
        alice.at(DIRECT).is_refused(button(direct.id), "no_such_game").await;
    }
    for button in [Button::Rematch, Button::PlayAgain, Button::Hint] {
        away.is_refused(button(duel.id), "game_is_gone").await;
    }
    away.is_refused(Button::HistoryPage(bob.who.id, 0), "game_is_gone").await;
}
