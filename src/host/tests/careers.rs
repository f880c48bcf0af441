//! The statistics of somebody who has played enough to have a subtotal.

use super::{Club, DIRECT, Visitor};
use crate::command::{PlayButton, Stamp};
use crate::domain::{Mode, Seat};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(a_subtotal_follows_whatever_changes_the_results_in_it);

const SUBTOTALS: &str = "SELECT up_to FROM careers ORDER BY server";
const ONE_MOVE: &str = "start sizes:1 takes:any last:wins first:me robo:smart";

async fn wins_practice(player: &Visitor<'_>, games: u64) {
    for _ in 0..games {
        player.does(ONE_MOVE).await;
        player.does("take 1").await;
    }
}

/// Wins, losses, the present streak and the games on the rating chart.
async fn figures(player: &Visitor<'_>) -> (u64, u64, u64, usize) {
    let career = player.career("stats").await;
    let records = [career.smart, career.stupid, career.people];
    let (wins, losses) = (records.map(|it| it.wins), records.map(|it| it.losses));
    (wins.iter().sum(), losses.iter().sum(), career.streak, career.ratings.len())
}

async fn a_subtotal_follows_whatever_changes_the_results_in_it(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, moderator] =
        ["alice", "bob", "mod"].map(|name| club.visitor(name).managing_the_server());
    wins_practice(&alice, 1).await;
    let lost = alice.duels(&bob, "").await;
    alice.does("resign").await;
    alice.starts_ranked(Mode::Stupid, Seat::Home).await;
    alice.finishes(Mode::Smart).await;
    wins_practice(&alice, 48).await;
    assert_eq!(club.numbers(SUBTOTALS).await, [[49]]);
    assert_eq!(figures(&alice).await, (50, 1, 49, 2));

    moderator.confirms(&*format!("nim-admin void game:{}", lost.id())).await;
    assert_eq!(figures(&alice).await, (50, 0, 50, 1));
    wins_practice(&alice, 47).await;
    let mut coached = Vec::new();
    for _ in 0..2 {
        alice.does("coach Gran sizes:1").await;
        coached.push(Stamp::of(&alice.sees("take 1").await.game));
    }
    assert_eq!(club.numbers(SUBTOTALS).await, [[99]]);
    for stamp in coached {
        alice.does(PlayButton::Undo(stamp)).await;
    }
    // This result gets the number that the first of those had.
    wins_practice(&alice, 1).await;
    assert_eq!(figures(&alice).await, (98, 0, 98, 1));

    wins_practice(&alice, 50).await;
    moderator.confirms("nim-admin remove alice scope:server").await;
    assert_eq!(figures(&alice).await, (148, 0, 148, 0));
}

#[tokio::test]
async fn a_subtotal_keeps_to_its_season_and_its_direct_message_and_is_forgotten() {
    let club = Club::new().await;
    let alice = club.visitor("alice").managing_the_server();
    let wins_ranked = async || {
        alice.starts_ranked(Mode::Stupid, Seat::Home).await;
        alice.finishes(Mode::Smart).await;
    };
    wins_ranked().await;
    wins_practice(&alice, 49).await;
    alice.confirms("nim-admin season scope:server").await;
    assert_eq!(figures(&alice).await, (50, 0, 50, 0));
    wins_ranked().await;
    assert_eq!(figures(&alice).await, (51, 0, 51, 1));

    let (alone, with_friends) = (alice.at(DIRECT), alice.among_friends(31));
    wins_practice(&with_friends, 2).await;
    wins_practice(&alone, 49).await;
    assert_eq!(club.numbers(SUBTOTALS).await, [[49], [49]]);
    assert_eq!([figures(&alone).await.0, figures(&with_friends).await.0], [49, 2]);

    alice.confirms("forget").await;
    assert!(club.numbers(SUBTOTALS).await.is_empty());
}
