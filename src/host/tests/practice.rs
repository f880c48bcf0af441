//! Saved rules and games, the crowd and the coach.

use std::time::Duration;

use super::{Club, ELSEWHERE, LOUNGE, ONE, person};
use crate::command::{PlayButton, RecordsButton, Stamp};
use crate::domain::{Ending, Mode, Seat, Status};
use crate::host::{Board, CommandOutcome, Occasion, PlayOutcome, RecordsOutcome};
use crate::nim::Outcome;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    saved_rules_are_personal_limited_and_never_change_a_game,
    saved_games_are_limited_and_resume_anywhere,
    the_coach_follows_both_sides_and_undoes,
    a_slip_that_ends_a_coached_game_can_be_undone,
);

async fn saved_rules_are_personal_limited_and_never_change_a_game(database: Database) {
    let club = Club::with_settings(database, "limits.saved_rules = 2").await;
    let alice = club.visitor("alice");
    alice.does("rules save Été 2 sizes:30 takes:1-3 first:me").await;
    alice.is_refused("rules save éTÉ 2", "rules_name_taken").await;
    alice.does("rules save wider rules:été 2 takes:1-9").await;
    alice.is_refused("rules save third", "too_many_rule_sets").await;
    club.visitor("bob").is_refused("start rules:wider", "no_such_rules").await;

    let away = alice.at(ELSEWHERE);
    away.does("start rules:ÉTÉ 2").await;
    alice.confirms("rules delete été 2").await;
    alice.does("rules save Été 2 rules:wider").await;
    away.is_refused("take 4", "illegal_take").await;
}

async fn saved_games_are_limited_and_resume_anywhere(database: Database) {
    let club = Club::with_settings(database, "limits.saved_games = 1").await;
    let alice = club.visitor("alice");
    let first = alice.starts("start sizes:90 first:me").await;
    assert_eq!(alice.sees("start sizes:80 first:me").await.paused, [person("alice")]);
    let second = alice.game().await.unwrap();
    alice.is_refused("pause", "too_many_saved_games").await;
    alice.is_refused("start", "too_many_saved_games").await;
    alice.is_refused(PlayButton::Take(Stamp::of(&first), ONE), "game_is_paused").await;
    for button in [PlayButton::Resume, PlayButton::Delete] {
        club.visitor("bob").is_refused(button(first.id()), "game_is_gone").await;
    }

    let third = alice.at(LOUNGE).starts("start sizes:70").await;
    alice.is_refused(PlayButton::Resume(third.id()), "too_many_saved_games").await;
    alice.confirms(PlayButton::Delete(third.id())).await;
    alice.at(LOUNGE).is_refused("take 1", "no_game").await;

    club.wait(Duration::from_secs(1)).await;
    alice.does(PlayButton::Resume(first.id())).await;
    assert_eq!(club.game(second.id()).await.status(), Status::Paused);
    assert_eq!(alice.at(ELSEWHERE).sees(PlayButton::Resume(first.id())).await.piles(), [90]);
    alice.is_refused(PlayButton::Take(Stamp::of(&first), ONE), "game_is_elsewhere").await;
    alice.is_refused("take 1", "no_game").await;
    let CommandOutcome::Play(PlayOutcome::Games(page)) = alice.does("games").await else {
        panic!("no list")
    };
    assert_eq!(
        page.items.iter().map(|game| game.id()).collect::<Vec<_>>(),
        [first.id(), second.id()]
    );
}

#[tokio::test]
async fn anyone_without_a_game_moves_for_the_crowd_and_only_its_starter_resigns() {
    let club = Club::new().await;
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| club.visitor(name));
    let crowd = alice.starts("start crowd:true sizes:999 first:me").await;
    bob.is_refused("start crowd:true", "crowd_game_running").await;
    carol.does("start").await;
    carol.is_refused(PlayButton::Take(Stamp::of(&crowd), ONE), "own_game_first").await;
    for mover in [&bob, &alice] {
        let Board { game, occasion, .. } = mover.sees("take 1").await;
        assert_eq!(game.id(), crowd.id());
        assert!(matches!(occasion, Occasion::Moved { by, .. } if by == mover.who.name));
    }
    bob.is_refused("resign", "only_starter_resigns").await;
    alice.is_refused("pause", "cannot_pause").await;
    assert_eq!(alice.sees("resign").await.game.ending(), Some(Ending::Resigned(Seat::Home)));
}

async fn the_coach_follows_both_sides_and_undoes(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let game = alice.starts("coach Gran sizes:15").await;
    assert!(game.is_private());
    assert_eq!(alice.sees("board").await.advice.unwrap().outcome, Outcome::Loss);
    alice.is_refused(PlayButton::Undo(Stamp::of(&game)), "nothing_to_undo").await;
    alice.does("take 1").await;
    assert_eq!(alice.sees("take 2").await.advice.unwrap().outcome, Outcome::Win);

    let undo = PlayButton::Undo(Stamp::of(&alice.game().await.unwrap()));
    assert_eq!(alice.sees(undo).await.piles(), [14]);
    alice.is_refused(undo, "old_board").await;
    assert_eq!(alice.sees("take 3").await.game.turn(), Seat::Home);
    alice.finishes(Mode::Smart).await;

    let RecordsOutcome::Review { review, .. } = alice.looks_up("review").await else {
        panic!("no review")
    };
    assert_eq!((review.moves[1].seat, review.moves[1].left.position().total()), (Seat::Away, 11));
    assert_eq!(alice.lists("history").await.len(), 1);
    assert!(bob.lists("history alice").await.is_empty());
    for button in
        [RecordsButton::Review, RecordsButton::Share, RecordsButton::Replay, RecordsButton::Retry]
    {
        bob.is_refused(button(game.id()), "no_such_game").await;
    }
}

async fn a_slip_that_ends_a_coached_game_can_be_undone(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    alice.is_refused("coach Alice sizes:9", "opponent_has_your_name").await;
    alice.does("coach Gran sizes:9 takes:any").await;
    let undo = PlayButton::Undo(Stamp::of(&alice.does("take 9").await.board().game));
    club.visitor("bob").is_refused(undo, "game_is_gone").await;
    alice.at(LOUNGE).is_refused(undo, "game_is_gone").await;
    alice.does("start").await;
    alice.is_refused(undo, "occupied").await;
    alice.does("resign").await;

    alice.does("start robo:smart").await;
    let reopened = alice.sees(undo).await;
    assert_eq!((reopened.piles(), reopened.paused.len()), (&[9][..], 1));
    assert_eq!(alice.lists("history").await.len(), 1, "only the ranked game");
    alice.is_refused(undo, "old_board").await;
    alice.does("take 8").await;
    let resigned = alice.does("resign").await.board();
    alice.is_refused(PlayButton::Undo(Stamp::of(&resigned.game)), "old_board").await;
    assert_eq!(alice.lists("history").await.len(), 2);
}

#[tokio::test]
async fn a_saved_rule_set_is_not_hidden_by_one_that_the_host_adds_later() {
    let settings = "[rules.tiny]\nsizes = 30\ntakes = 'any'\nlast = 'wins'\nranked = true";
    let club = Club::with_settings(Database::sqlite(), settings).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.does("rules save own sizes:7 first:me").await;
    club.database.sql("UPDATE rule_sets SET name = 'tiny', lookup = 'tiny'");
    let own = alice.starts("start rules:tiny").await;
    assert_eq!((own.start().position().piles(), own.is_ranked()), (&[7][..], false));
    assert_eq!(bob.starts("start rules:tiny").await.start().position().piles(), [30]);
}
