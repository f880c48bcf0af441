//! Undoing a result, and banning a player.

use super::{Club, ELSEWHERE, HALL, LOUNGE, Visitor};
use crate::command::{DuelButton, QuestionButton};
use crate::domain::{Ending, Practice, Scope};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_voided_result_is_handed_back_once_and_later_games_stand,
    a_result_is_undone_only_where_it_still_stands,
    a_ban_clears_this_season_and_lasts_until_it_is_lifted,
);

/// Returns the command that voids it.
async fn beats(winner: &Visitor<'_>, loser: &Visitor<'_>) -> String {
    let duel = winner.duels(loser, "").await;
    loser.at(winner.place).does("resign").await;
    format!("nim-admin void game:{}", duel.id())
}

/// Points, wins and rated games, in the channel and in the server.
async fn figures(player: &Visitor<'_>) -> [Option<(i64, u64, u64)>; 2] {
    [player.standing(Scope::Channel).await, player.standing(Scope::Server).await]
        .map(|standing| standing.map(|it| (it.rating().points, it.record.wins, it.rated_games)))
}

fn cast(club: &Club) -> [Visitor<'_>; 4] {
    ["alice", "bob", "carol", "mod"].map(|name| club.visitor(name).managing_the_server())
}

async fn a_voided_result_is_handed_back_once_and_later_games_stand(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol, moderator] = cast(&club);
    let void = beats(&alice, &bob).await;
    beats(&alice, &carol).await;
    assert_eq!(figures(&alice).await, [Some((1751, 2, 2)); 2]);

    club.visitor("helper").is_refused(&*void, "needs_manage_server").await;
    bob.is_refused(&*void, "voided_own_game").await;
    moderator.at(ELSEWHERE).is_refused(&*void, "no_such_game").await;
    moderator.is_refused(&*format!("{void} player:carol"), "not_their_game").await;
    let second_time = QuestionButton::Confirm(moderator.is_asked(&*void).await);
    moderator.at(LOUNGE).confirms(&*void).await;
    moderator.is_refused(second_time, "already_voided").await;

    assert_eq!(figures(&alice).await, [Some((1751 - 162, 1, 1)); 2]);
    assert_eq!(figures(&bob).await, [None; 2]);
    assert_eq!(alice.career("stats").await.people.wins, 1);

    let running = alice.duels(&bob, "sizes:9").await;
    let void = format!("nim-admin void game:{}", running.id());
    moderator.is_refused(&*void, "no_result_to_void").await;
    bob.does("resign").await;
    moderator.is_refused(&*void, "no_result_to_void").await;
}

async fn a_result_is_undone_only_where_it_still_stands(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol, moderator] = cast(&club);
    let (first, second) = (beats(&alice, &bob).await, beats(&carol, &bob).await);
    moderator.confirms("nim-admin remove alice").await;
    beats(&alice, &carol).await;
    let [in_channel, _] = figures(&alice).await;
    moderator.confirms(&*first).await;
    let [still_in_channel, in_server] = figures(&alice).await;
    assert_eq!((still_in_channel, in_server.unwrap().1), (in_channel, 1));

    moderator.confirms("nim-admin season").await;
    moderator.confirms("nim-admin season scope:server").await;
    beats(&carol, &bob).await;
    moderator.is_refused(&*second, "result_is_gone").await;
}

#[tokio::test]
async fn a_voided_duel_still_counts_towards_the_cap_on_a_pair() {
    let club = Club::new().await;
    let [alice, bob, _, moderator] = cast(&club);
    for _ in 0..5 {
        moderator.confirms(&*beats(&alice, &bob).await).await;
    }
    assert_eq!(alice.duels(&bob, "").await.setup().practice, Some(Practice::PairCap));
}

async fn a_ban_clears_this_season_and_lasts_until_it_is_lifted(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol, moderator] = cast(&club);
    beats(&alice, &bob).await;
    moderator.confirms("nim-admin season").await;
    for place in [HALL, LOUNGE, ELSEWHERE] {
        beats(&alice.at(place), &bob).await;
    }
    let (challenge, _) = alice.offers("challenge").await;
    let duel = alice.at(LOUNGE).duels(&bob, "").await;
    let elsewhere = alice.at(ELSEWHERE).starts("start").await;

    club.visitor("helper").is_refused("nim-admin ban alice", "needs_manage_server").await;
    alice.is_refused("nim-admin ban alice", "own_ban").await;
    moderator.is_refused("nim-admin unban alice", "not_banned").await;
    moderator.does("nim-admin ban alice").await;
    moderator.is_refused("nim-admin ban alice", "already_banned").await;

    assert_eq!([figures(&alice).await, figures(&alice.at(LOUNGE)).await], [[None; 2]; 2]);
    assert_eq!(bob.ranks("leaderboard season:1").await, ["1 alice", "2 bob"]);
    assert_eq!(bob.at(ELSEWHERE).ranks("leaderboard").await, ["1 alice", "2 bob"]);
    assert_eq!(club.game(duel.id()).await.ending(), Some(Ending::Voided));
    assert!(club.game(elsewhere.id()).await.is_live());
    assert_eq!(club.sweep().await, [duel.id()]);
    let accepted = carol.starts(DuelButton::Accept(challenge)).await;
    assert_eq!(accepted.setup().practice, Some(Practice::Banned));

    alice.confirms("forget").await;
    alice.is_refused("nim-admin unban alice", "own_ban").await;
    assert_eq!(alice.starts("start").await.setup().practice, Some(Practice::Banned));
    moderator.does("nim-admin unban alice").await;
    assert!(alice.starts("start").await.is_ranked());
}
