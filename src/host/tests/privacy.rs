//! Forgetting a person, and keeping servers apart.

use std::time::Duration;

use super::{Club, DIRECT, ELSEWHERE, LOUNGE, THREAD};
use crate::command::{
    AdviceButton, Command, DuelButton, PlayButton, QuestionButton, RecordsButton, Suggestions,
};
use crate::domain::{Player, Scope};
use crate::host::{AdminOutcome, CommandOutcome, PlayRefusal, Refusal};
use crate::store::tests::{Database, contents, on_both_databases};

on_both_databases!(forgetting_leaves_no_trace_and_opponents_their_results, servers_are_kept_apart);

async fn forgetting_leaves_no_trace_and_opponents_their_results(database: Database) {
    let club = Club::on(database).await;
    let (zelda, bob) = (club.member("zelda", "Princess zelda"), club.visitor("bob"));
    zelda.does("rules save zelda's own sizes:30").await;
    for options in ["", "rules:zelda's own"] {
        zelda.duels(&bob, options).await;
        zelda.does("resign").await;
    }
    let borrowed = zelda.starts("start rules:zelda's own").await.id();
    bob.does(PlayButton::PlayDeal(borrowed)).await;
    bob.does(PlayButton::PlayAgain(borrowed)).await;
    bob.confirms("nim-admin season").await;
    zelda.at(DIRECT).does("coach zelda's gran sizes:9").await;
    zelda.at(DIRECT).does("start").await;
    zelda.at(ELSEWHERE).does("start crowd:true").await;
    zelda.at(ELSEWHERE).does("start").await;
    zelda.at(THREAD).offers("challenge").await;
    bob.at(THREAD).offers("challenge zelda").await;
    let unfinished = bob.at(LOUNGE).duels(&zelda, "").await;
    bob.clone().managing_the_server().is_asked("nim-admin remove zelda scope:server").await;
    zelda.at(THREAD).does("start").await;
    bob.at(THREAD).does("nim-admin void zelda").await;
    zelda.is_asked("rules delete zelda's own").await;

    zelda.confirms("forget").await;
    assert_eq!(club.sweep().await, [unfinished.id()]);
    zelda.does("leaderboard").await;
    let stored = format!("{:#?}", contents(club.host().store()).await);
    assert!(stored.contains("bob") && stored.contains(&bob.who.id.to_string()));
    assert!(!stored.contains("zelda") && !stored.contains(&zelda.who.id.to_string()), "{stored}");

    assert_eq!(bob.standing(Scope::Server).await.unwrap().record.wins, 2);
    let history = bob.lists("history").await;
    assert_eq!(history.len(), 3);
    for duel in history {
        let winner = duel.ending().unwrap().winner().unwrap();
        assert_eq!(
            (duel.player(winner).id(), duel.player(winner.other())),
            (Some(bob.who.id), &Player::Former)
        );
    }
    bob.looks_up("review").await;
    let refusal = bob.at(LOUNGE).is_refused("take 1", "no_game").await;
    assert!(matches!(refusal, Refusal::Play(PlayRefusal::NoGame { just_ended: Some(_), .. })));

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
    let forget = QuestionButton::Confirm(zelda.is_asked("forget").await);
    club.wait(Duration::from_mins(1)).await;
    let news = zelda.tries(forget).await.news;
    assert!(news.len() == 1 && !format!("{news:?}").contains("zelda"), "{news:?}");
}

#[tokio::test]
async fn a_private_games_ending_is_never_shown_to_whoever_accepts_its_players_challenge() {
    let club = Club::with_settings(Database::sqlite(), "clock.robo_turn = '1m'").await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let (challenge, _) = alice.offers("challenge").await;
    alice.does("start private:true").await;
    club.wait(Duration::from_mins(1)).await;
    club.run_jobs().await;
    assert!(bob.tries(DuelButton::Accept(challenge)).await.news.is_empty());
    assert_eq!(alice.tries("help").await.news.len(), 1);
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
    assert!(away.ranks("leaderboard scope:server").await.is_empty());
    for whose in ["", " bob"] {
        assert!(away.lists(&*format!("history{whose}")).await.is_empty());
        assert_eq!(away.career(&*format!("stats{whose}")).await.games(), 0);
    }
    let exported = away.does("nim-admin export scope:server").await;
    assert!(
        matches!(exported, CommandOutcome::Admin(AdminOutcome::Standings { entries, .. }) if entries.is_empty())
    );
    let suggested = away.does(Command::Suggest(Suggestions::FinishedGames, String::new())).await;
    assert!(matches!(suggested, CommandOutcome::Suggestions(games) if games.is_empty()));
    away.is_refused(DuelButton::Accept(challenge), "challenge_expired").await;
    for button in [RecordsButton::Review, RecordsButton::Replay, RecordsButton::Retry] {
        away.is_refused(button(duel.id()), "no_such_game").await;
        alice.among_friends(31).is_refused(button(direct.id()), "no_such_game").await;
    }
    away.is_refused(DuelButton::Rematch(duel.id()), "game_is_gone").await;
    away.is_refused(PlayButton::PlayAgain(duel.id()), "game_is_gone").await;
    away.is_refused(AdviceButton::Hint(duel.id()), "game_is_gone").await;
    away.is_refused(RecordsButton::HistoryPage(bob.who.id, 0), "game_is_gone").await;
}
