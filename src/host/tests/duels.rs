//! Challenges, consent, and the cap on one pair.

use std::time::Duration;

use super::{Club, HALL, LOUNGE, ONE, THREAD};
use crate::command::{Command, DuelButton, DuelCommand, PlayButton, Someone, Stamp};
use crate::domain::{Mode, Practice, Purpose, RuleOptions, Scope, Seat};
use crate::id::{ChannelId, Place};
use crate::name::Name;
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_challenge_is_answered_once_in_time_and_by_the_right_person,
    of_two_who_accept_at_once_one_gets_the_duel,
    a_friend_who_keeps_resigning_stops_at_the_cap,
    duels_in_several_channels_at_once_stop_at_the_cap,
    a_friend_who_keeps_being_forgotten_stops_at_the_cap,
);

async fn a_challenge_is_answered_once_in_time_and_by_the_right_person(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| club.visitor(name));
    let bot = Command::Duels(DuelCommand::Challenge {
        purpose: Purpose::Duel,
        opponent: Some(Someone::OtherBot),
        options: RuleOptions::default(),
    });
    alice.is_refused(bot, "challenged_bot").await;
    alice.is_refused("challenge alice", "challenged_self").await;
    assert_eq!(carol.starts("challenge robo").await.purpose(), Purpose::RankedSolo);
    alice.is_refused("challenge carol", "opponent_occupied").await;

    let (challenge, _) = alice.offers("challenge bob").await;
    alice.is_refused(DuelButton::Accept(challenge), "own_challenge").await;
    for button in [DuelButton::Accept, DuelButton::Decline, DuelButton::Withdraw] {
        carol.is_refused(button(challenge), "not_your_challenge").await;
    }
    club.wait(Duration::from_mins(10)).await;
    bob.is_refused(DuelButton::Accept(challenge), "challenge_expired").await;
    assert_eq!(bob.standing(Scope::Server).await, None);

    let (challenge, _) = alice.offers("challenge bob").await;
    bob.does(DuelButton::Decline(challenge)).await;
    bob.is_refused(DuelButton::Accept(challenge), "challenge_closed").await;
}

async fn of_two_who_accept_at_once_one_gets_the_duel(database: Database) {
    let club = Club::on(database).await;
    let [alice, bob, carol] = ["alice", "bob", "carol"].map(|name| club.visitor(name));
    let accept = DuelButton::Accept(alice.offers("challenge").await.0);
    tokio::join!(bob.tries(accept), carol.tries(accept));
    assert_ne!(bob.game().await.is_some(), carol.game().await.is_some());
    club.visitor("dave").is_refused(accept, "challenge_closed").await;
}

#[tokio::test]
async fn a_challenge_neither_blocks_nor_spams() {
    let club = Club::new().await;
    let (mallory, bob) = (club.visitor("mallory"), club.visitor("bob"));
    let practice = bob.starts("start robo:stupid").await;
    let (challenge, pinged) = mallory.offers("challenge bob").await;
    assert!(pinged);
    mallory.is_refused("challenge bob", "already_challenging").await;
    mallory.does(DuelButton::Withdraw(challenge)).await;
    for place in [HALL, LOUNGE, THREAD] {
        assert!(!mallory.at(place).offers("challenge bob").await.1);
    }
    assert_eq!(bob.game().await, Some(practice));
    bob.offers("challenge carol").await;
    assert!(bob.starts("start").await.is_ranked());
}

#[tokio::test]
async fn accepting_cannot_end_a_game_that_the_challenger_has_begun_since() {
    let club = Club::new().await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let (challenge, _) = alice.offers("challenge").await;
    alice.does("start").await;
    bob.is_refused(DuelButton::Accept(challenge), "opponent_occupied").await;
}

#[tokio::test]
async fn duellists_take_turns_unaided_and_swap_for_the_rematch() {
    let club = Club::new().await;
    let players = [club.visitor("alice"), club.visitor("bob")];
    let duel = players[0].duels(&players[1], "").await;
    let (first, second) = (&players[duel.first()], &players[duel.first().other()]);
    let take = PlayButton::Take(Stamp::of(&duel), ONE);
    second.is_refused(take, "not_your_turn").await;
    first.is_refused("hint", "no_hints_in_duels").await;
    first.is_refused("pause", "cannot_pause").await;
    first.does(take).await;
    first.is_refused("take 1", "not_your_turn").await;
    first.does("resign").await;

    club.visitor("carol").is_refused(DuelButton::Rematch(duel.id()), "no_rematch").await;
    let (rematch, _) = first.offers(DuelButton::Rematch(duel.id())).await;
    let rematch = second.starts(DuelButton::Accept(rematch)).await;
    assert_eq!(rematch.player(rematch.first()).id(), Some(second.who.id));
    assert!(rematch.is_ranked());
}

#[tokio::test]
async fn the_next_board_has_a_duellists_new_name() {
    let club = Club::new().await;
    let (alice, mut bob) = (club.visitor("alice"), club.visitor("bob"));
    alice.duels(&bob, "first:me").await;
    bob.who.name = Name::new("Robert");
    bob.does("board").await;
    assert_eq!(alice.moves(Mode::Smart).await.game.player(Seat::Away).person(), Some(&bob.who));
}

async fn a_friend_who_keeps_resigning_stops_at_the_cap(database: Database) {
    let club = Club::on(database).await;
    let (alice, friend) = (club.visitor("alice"), club.visitor("friend"));
    let mut duel = alice.duels(&friend, "").await;
    for _ in 0..7 {
        friend.does("resign").await;
        let (rematch, _) = friend.offers(DuelButton::Rematch(duel.id())).await;
        duel = alice.starts(DuelButton::Accept(rematch)).await;
    }
    assert_eq!(duel.setup().practice, Some(Practice::PairCap));
    friend.does("resign").await;
    assert_eq!(alice.standing(Scope::Server).await.unwrap().record.wins, 5);
    assert!(alice.at(LOUNGE).duels(&club.visitor("carol"), "").await.is_ranked());

    club.wait(Duration::from_hours(25)).await;
    let (rematch, _) = friend.offers(DuelButton::Rematch(duel.id())).await;
    assert!(alice.starts(DuelButton::Accept(rematch)).await.is_ranked());
}

async fn duels_in_several_channels_at_once_stop_at_the_cap(database: Database) {
    let club = Club::on(database).await;
    let (alice, friend) = (club.visitor("alice"), club.visitor("friend"));
    let mut offers = Vec::new();
    for channel in (100..108).map(ChannelId) {
        let place = Place { channel, parent: channel, ..HALL };
        offers.push((friend.at(place), alice.at(place).offers("challenge friend").await.0));
    }
    for (friend, challenge) in &offers {
        friend.does(DuelButton::Accept(*challenge)).await;
    }
    for (friend, _) in &offers {
        friend.does("resign").await;
    }
    assert_eq!(alice.standing(Scope::Server).await.unwrap().record.wins, 5);
}

async fn a_friend_who_keeps_being_forgotten_stops_at_the_cap(database: Database) {
    let club = Club::on(database).await;
    let (alice, friend) = (club.visitor("alice"), club.visitor("friend"));
    for round in 0..8 {
        let pair = [&alice, &friend];
        let seat = Seat::Home.after(round);
        pair[seat].duels(pair[seat.other()], "").await;
        friend.confirms("forget").await;
        club.wait(Duration::from_secs(1)).await;
    }
    assert_eq!(alice.standing(Scope::Server).await.unwrap().record.wins, 5);
}

#[tokio::test]
async fn an_old_rematch_button_does_not_keep_the_better_side() {
    let club = Club::on(Database::sqlite()).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let oldest = alice.duels(&bob, "rules:twenty-one").await;
    let mut first = oldest.first();
    for _ in 0..3 {
        bob.does("resign").await;
        let (challenge, _) = alice.offers(DuelButton::Rematch(oldest.id())).await;
        bob.does(DuelButton::Accept(challenge)).await;
        first = first.other();
        assert_eq!(alice.game().await.unwrap().first(), first);
    }
}
