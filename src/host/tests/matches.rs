//! Matches: two games, thinking time, and one result.

use std::time::Duration;

use super::{Club, ONE, Visitor};
use crate::command::{DuelButton, PlayButton, QuestionButton, Stamp};
use crate::domain::{MatchEnding, Mode, Practice, Purpose, Scope, Seat};
use crate::host::{Board, CommandOutcome};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    a_level_match_goes_to_the_quicker_and_is_one_rated_result,
    a_match_has_one_result_whatever_races_its_end,
);

const SECOND: Duration = Duration::from_secs(1);

/// The challenger and the accepter, by seat.
fn pair(club: &Club) -> [Visitor<'_>; 2] {
    ["alice", "bob"].map(|name| club.visitor(name))
}

/// Plays one game out, each in their manner and at their seconds for a move.
async fn play_out(players: &[Visitor<'_>; 2], manners: [(Mode, u32); 2]) -> Board {
    loop {
        let turn = players[0].game().await.unwrap().turn();
        players[0].club.wait(manners[turn].1 * SECOND).await;
        let board = players[turn].moves(manners[turn].0).await;
        if board.game.ending().is_some() {
            return board;
        }
    }
}

async fn a_level_match_goes_to_the_quicker_and_is_one_rated_result(database: Database) {
    let club = Club::on(database).await;
    let players = pair(&club);
    let [alice, bob] = &players;
    let first = alice.plays_a_match(bob, "").await;
    let manners = [(Mode::Smart, 2), (Mode::Smart, 3)];
    let second = play_out(&players, manners).await.next.unwrap().game;
    assert_eq!((second.turn(), alice.standing(Scope::Channel).await), (Seat::Home, None));

    club.restart_after(Duration::from_hours(1)).await;
    let last = play_out(&players, manners).await;
    assert_eq!(last.game.match_ending(), Some(MatchEnding::OnTime(Seat::Home)));
    for (player, record) in [(alice, (1, 0)), (bob, (0, 1))] {
        let standing = player.standing(Scope::Server).await.unwrap();
        let career = player.career("stats").await.people;
        assert_eq!((standing.rated_games, career.wins, career.losses), (1, record.0, record.1));
        assert_eq!(player.lists("history").await.len(), 2);
    }

    let moderator = club.visitor("mod").managing_the_server();
    moderator.confirms(&*format!("nim-admin void game:{}", first.id())).await;
    assert_eq!(alice.standing(Scope::Server).await, None);
    assert_eq!(bob.career("stats").await.tally.chances, 0);
}

#[tokio::test]
async fn winning_both_games_beats_any_lead_in_time() {
    let club = Club::new().await;
    let players = pair(&club);
    players[0].plays_a_match(&players[1], "rules:classic").await;
    play_out(&players, [(Mode::Stupid, 0), (Mode::Smart, 9)]).await;
    let last = play_out(&players, [(Mode::Stupid, 0), (Mode::Smart, 9)]).await;
    assert_eq!(last.game.match_ending(), Some(MatchEnding::OnGames(Seat::Away)));
}

#[tokio::test]
async fn thinking_runs_from_delivery_without_downtime_and_a_first_move_is_capped() {
    let club = Club::new().await;
    let [alice, bob] = pair(&club);
    alice.plays_a_match(&bob, "min:50").await;
    let thinks = async |player: &Visitor<'_>, seconds: u32| {
        club.wait(seconds * SECOND).await;
        let game = player.sees("take 1").await.game;
        game.in_match().unwrap().thinking.map(|time| time.unwrap_or_default().as_secs())
    };
    assert_eq!(thinks(&bob, 100).await, [0, 15]);
    assert_eq!(thinks(&alice, 4).await, [4, 15]);

    club.wait(20 * SECOND).await;
    club.restart_after(Duration::from_hours(1)).await;
    bob.does("board").await;
    assert_eq!(thinks(&bob, 10).await, [4, 45]);

    // Nobody tells the host that this move's board has arrived, until Bob asks for it.
    club.host().handle(alice.request("take 1")).await;
    club.wait(30 * SECOND).await;
    bob.does("board").await;
    assert_eq!(thinks(&bob, 1).await, [4, 46]);
}

#[tokio::test]
async fn giving_up_or_running_out_loses_the_match_once_both_have_moved() {
    let club = Club::new().await;
    let players = pair(&club);
    let [alice, bob] = &players;
    for resigns in [true, false] {
        let end = async || {
            let id = alice.game().await.unwrap().id();
            if resigns {
                alice.does("resign").await;
            } else {
                club.wait(Duration::from_mins(5)).await;
                assert_eq!(club.sweep().await, [id]);
            }
            assert_eq!(alice.game().await, None);
            club.game(id).await.match_ending().unwrap()
        };
        alice.plays_a_match(bob, "").await;
        bob.does("take 1").await;
        assert_eq!(end().await, MatchEnding::NoResult);

        alice.plays_a_match(bob, "").await;
        play_out(&players, [(Mode::Smart, 0), (Mode::Stupid, 0)]).await;
        assert_eq!(end().await, MatchEnding::ByForfeit(Seat::Away));
    }
    assert_eq!(bob.standing(Scope::Channel).await.unwrap().rated_games, 2);
}

#[tokio::test]
async fn matches_and_duels_share_the_cap_and_a_rematch_keeps_its_kind() {
    let club = Club::new().await;
    let players = pair(&club);
    let [alice, bob] = &players;
    let mut last = alice.duels(bob, "max:12").await.id();
    bob.does("resign").await;
    for round in 2..=6 {
        let button =
            if round == 2 { DuelButton::PlayMatch(last) } else { DuelButton::Rematch(last) };
        let game = bob.starts(DuelButton::Accept(alice.offers(button).await.0)).await;
        let practice = (round == 6).then_some(Practice::PairCap);
        assert_eq!((game.purpose(), game.setup().practice), (Purpose::Match, practice));
        play_out(&players, [(Mode::Smart, 0); 2]).await;
        last = play_out(&players, [(Mode::Smart, 0); 2]).await.game.id();
    }
}

async fn a_match_has_one_result_whatever_races_its_end(database: Database) {
    let club = Club::on(database).await;
    let other_process = club.second_host().await;
    let [alice, bob] = pair(&club);
    let moderator = club.visitor("mod");
    // Each game is three moves long, so the third and the sixth end one.
    for (number, moves) in (1..).zip([2, 5, 2, 5, 2, 5]) {
        alice.plays_a_match(&bob, "sizes:3 takes:exactly 1").await;
        let mover = async || [&alice, &bob][alice.game().await.unwrap().turn()];
        for _ in 0..moves {
            mover().await.moves(Mode::Smart).await;
        }
        let rival = [
            alice.request("resign"),
            bob.request("resign"),
            moderator.request("nim-admin void bob"),
        ];
        let press = PlayButton::Take(Stamp::of(&alice.game().await.unwrap()), ONE);
        let (host, last_move) = (club.host(), mover().await.request(press));
        tokio::join!(host.handle(last_move), other_process.handle(rival[number % 3].clone()));
        club.wait(Duration::from_mins(20)).await;
        club.sweep().await;
        assert_eq!(alice.game().await, None);
        let results = "SELECT COUNT(*) FROM results WHERE weight <> 'first-half'";
        assert_eq!(club.numbers(results).await, [[2 * number as u64]]);
    }
}

#[tokio::test]
async fn calling_a_match_off_never_turns_into_a_loss() {
    let club = Club::new().await;
    let [alice, bob] = pair(&club);
    let game = alice.plays_a_match(&bob, "").await;
    bob.does("take 1").await;
    let question = bob.is_asked(PlayButton::Resign(game.id())).await;
    alice.does("take 1").await;
    let CommandOutcome::Confirmed(outcome) = bob.does(QuestionButton::Confirm(question)).await
    else {
        panic!("not confirmed")
    };
    assert!(matches!(*outcome, CommandOutcome::Asked(..)) && bob.game().await.is_some());
}

#[tokio::test]
async fn a_second_board_that_dies_with_its_process_is_posted_and_costs_no_time() {
    let club = Club::new().await;
    for (players, is_posted) in
        [(pair(&club), true), (pair(&club).map(|it| it.among_friends(31)), false)]
    {
        let [alice, bob] = &players;
        alice.plays_a_match(bob, "sizes:1").await;
        club.host().handle(bob.request("take 1")).await;
        let second = alice.game().await.unwrap().id();
        club.restart_after(10 * SECOND).await;
        club.tick().await;
        assert_eq!(club.sweep().await, Vec::from_iter(is_posted.then_some(second)));
        club.wait(Duration::from_mins(5)).await;
        club.sweep().await;
        assert_eq!(
            club.game(second).await.is_live(),
            !is_posted,
            "only a board that was shown runs out"
        );
    }
}
