//! Play where the bot is no member, and was brought by somebody's own install.

use std::time::Duration;

use super::{Club, DIRECT};
use crate::command::RecordsButton;
use crate::domain::{Ending, Practice};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(a_duel_among_friends_is_practice_and_shows_nowhere_else);

async fn a_duel_among_friends_is_practice_and_shows_nowhere_else(database: Database) {
    let club = Club::on(database).await;
    let [ann, ben] = ["ann", "ben"].map(|name| club.visitor(name).among_friends(31));
    let duel = ann.duels(&ben, "").await;
    assert_eq!(duel.setup().practice, Some(Practice::DirectMessage));
    ben.does("resign").await;
    assert_eq!((ann.lists("history").await.len(), ann.career("stats").await.games()), (1, 1));
    club.visitor("cy").among_friends(31).does(RecordsButton::Review(duel.id())).await;

    for elsewhere in [ann.among_friends(32), club.visitor("ann").at(DIRECT), club.visitor("ann")] {
        assert!(elsewhere.lists("history").await.is_empty());
        assert_eq!(elsewhere.career("stats").await.games(), 0);
        elsewhere.is_refused("review", "nothing_to_review").await;
        elsewhere.is_refused(RecordsButton::Share(duel.id()), "no_such_game").await;
    }
}

#[tokio::test]
async fn nothing_is_posted_there_and_a_time_out_waits_for_a_player() {
    let club = Club::new().await;
    let [ann, ben] = ["ann", "ben"].map(|name| club.visitor(name).among_friends(31));
    let duel = ann.duels(&ben, "").await;
    for minutes in [2, 3, 24 * 60] {
        club.wait(Duration::from_mins(minutes)).await;
        assert!(club.sweep().await.is_empty());
    }
    assert_eq!(club.game(duel.id()).await.ending(), Some(Ending::Abandoned));
    assert_eq!(ben.tries("help").await.news.len(), 1);
}
