//! Time-outs, downtime, and clearing away what has expired.

use std::time::Duration;

use super::{Club, ELSEWHERE, HALL, ONE, POSTED, duel_under_way};
use crate::command::DuelButton;
use crate::domain::{Ending, Game, Mode, Scope, Seat, Status};
use crate::host::upkeep::RECEIPT_LIFE;
use crate::host::{PostResult, TICK};
use crate::store::tests::{Database, on_both_databases};

on_both_databases!(
    each_kind_of_game_times_out_in_its_own_way,
    downtime_is_charged_to_nobody_whatever_the_shard_count,
    one_shards_outage_stops_only_its_own_clocks,
    a_move_that_races_its_deadline_has_one_result,
    what_has_expired_is_cleared_away,
    a_clock_that_is_set_back_lengthens_no_turn_and_hides_no_downtime,
);

const MINUTE: Duration = Duration::from_mins(1);
const INSTANT: Duration = Duration::from_millis(1);

async fn each_kind_of_game_times_out_in_its_own_way(database: Database) {
    let club = Club::on(database).await;
    let [carol, dave, erin, frank] =
        ["carol", "dave", "erin", "frank"].map(|name| club.visitor(name));
    let (duel, late) = duel_under_way(&club, HALL).await;
    let ranked = carol.starts("start").await;
    let crowd = dave.starts("start crowd:true").await;
    let practice = dave.starts("start robo:smart").await;
    let unseen = erin.duels(&frank, "").await;
    [&erin, &frank][unseen.first()].moves(Mode::Smart).await;

    club.wait(Duration::from_millis(299_999)).await;
    assert!(club.sweep().await.is_empty());
    club.wait(INSTANT).await;
    club.run_jobs().await;
    assert_eq!(club.send_posts(POSTED).await, [duel.id()]);
    assert_eq!(club.send_posts(PostResult::Refused).await, [unseen.id()]);
    assert!(late.tries("help").await.news.is_empty());
    assert_eq!(erin.tries("help").await.news.len(), 1, "its announcement never arrived");

    club.wait(Duration::from_hours(24)).await;
    assert_eq!(club.sweep().await, [crowd.id()]);
    assert!(dave.tries("help").await.news.is_empty());
    for (game, status) in [
        (&duel, Status::Over(Ending::TimedOut(duel.first()))),
        (&unseen, Status::Over(Ending::Abandoned)),
        (&ranked, Status::Over(Ending::TimedOut(Seat::Home))),
        (&crowd, Status::Over(Ending::Abandoned)),
        (&practice, Status::Paused),
    ] {
        assert_eq!(club.game(game.id()).await.status(), status);
    }
    assert_eq!(frank.standing(Scope::Server).await, None);
    assert_eq!(carol.sees("take 1").await.game.ending(), Some(Ending::TimedOut(Seat::Home)));
    carol.is_refused("take 1", "no_game").await;
}

async fn downtime_is_charged_to_nobody_whatever_the_shard_count(database: Database) {
    let club = Club::on(database).await;
    duel_under_way(&club, HALL).await;
    duel_under_way(&club, ELSEWHERE).await;
    let (challenge, _) = club.visitor("carol").offers("challenge").await;
    for shard_count in [1, 2, 3, 1] {
        club.wait(MINUTE).await;
        club.restart_after(Duration::from_hours(48)).await;
        club.shard_count.set(shard_count);
        assert!(club.sweep().await.is_empty(), "nothing is judged before the gap is made up");
    }
    club.wait(Duration::from_millis(59_999)).await;
    assert!(club.sweep().await.is_empty());
    club.wait(INSTANT).await;
    assert_eq!(club.sweep().await.len(), 2);

    // A command that comes before the first tick is not charged either.
    club.restart_after(Duration::from_hours(48)).await;
    club.visitor("dave").does(DuelButton::Accept(challenge)).await;
}

async fn one_shards_outage_stops_only_its_own_clocks(database: Database) {
    let club = Club::on(database).await;
    club.shard_count.set(2);
    let (served, _) = duel_under_way(&club, HALL).await;
    let (_, cut_off) = duel_under_way(&club, ELSEWHERE).await;
    club.tick().await;
    club.host().lose_shard(club.shard_of(ELSEWHERE));
    for _ in 0..300 {
        club.now.set(club.now.get() + TICK);
        club.host().tick(club.shard_of(HALL), club.now.get()).await.unwrap();
    }
    club.tick().await;
    assert_eq!(club.sweep().await, [served.id()]);
    assert_eq!(cut_off.moves(Mode::Smart).await.game.move_count(), 3);
}

async fn a_move_that_races_its_deadline_has_one_result(database: Database) {
    let club = Club::on(database).await;
    let (host, rival) = (club.host(), club.second_host().await);
    for (round, runner) in [&host, &rival].repeat(4).into_iter().enumerate() {
        let alice = club.visitor(&format!("alice{round}"));
        let mut game = alice.starts_ranked(Mode::Smart, Seat::Home).await;
        while game.state().position().total() > 2 && game.ending().is_none() {
            game = Game::clone(&alice.moves(Mode::Smart).await.game);
        }
        club.wait(Duration::from_millis(86_399_999)).await;
        let winning_move = alice.request("take 1");
        club.wait(INSTANT).await;
        let (shard, now) = (club.shard_of(HALL), club.now.get());
        runner.tick(shard, now).await.unwrap();
        let late_move = async {
            // Left to race, the move nearly always wins, so in some rounds it is held back.
            if round >= 6 {
                runner.run_jobs(shard, now).await;
            }
            host.handle(winning_move).await.unwrap().outcome.board()
        };
        let (seen, _) = tokio::join!(late_move, runner.run_jobs(shard, now));

        let ending = club.game(game.id()).await.ending().unwrap();
        assert_eq!(seen.game.ending(), Some(ending));
        let record = alice.standing(Scope::Server).await.unwrap().record;
        assert_eq!((record.games(), record.wins == 1), (1, ending == Ending::Won(Seat::Home)));
    }
}

async fn a_clock_that_is_set_back_lengthens_no_turn_and_hides_no_downtime(database: Database) {
    let club = Club::on(database).await;
    for is_running in [true, false] {
        club.wait(Duration::from_hours(1)).await;
        let (duel, _) = duel_under_way(&club, HALL).await;
        if !is_running {
            club.restart_after(Duration::ZERO).await;
        }
        club.now.set(club.now.get() - 20 * MINUTE);
        club.tick().await;

        club.restart_after(8 * MINUTE).await;
        club.wait(Duration::from_millis(299_999)).await;
        assert!(club.sweep().await.is_empty());
        club.wait(INSTANT).await;
        assert_eq!(club.sweep().await, [duel.id()]);
    }
}

async fn what_has_expired_is_cleared_away(database: Database) {
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    alice.offers("challenge").await;
    alice.is_asked("forget").await;
    alice.does("start sizes:99").await;
    let kept = "SELECT (SELECT COUNT(*) FROM receipts), (SELECT COUNT(*) FROM challenges), \
        (SELECT COUNT(*) FROM questions)";
    for (wait, channels, rows) in
        [(MINUTE, 1, [3, 1, 1]), (10 * MINUTE, 0, [3, 1, 1]), (RECEIPT_LIFE, 0, [0, 0, 0])]
    {
        club.wait(wait).await;
        club.run_jobs().await;
        for _ in 0..10 {
            club.now.set(club.now.get() + TICK);
            club.tick().await;
        }
        assert_eq!(club.host().channels_in_memory(), channels);
        assert_eq!(club.numbers(kept).await, [rows]);
    }
    assert_eq!(alice.sees("take 1").await.moves[0].take, ONE);
}

#[tokio::test]
async fn downtime_rewrites_no_game() {
    let club = Club::new().await;
    duel_under_way(&club, HALL).await;
    let before = club.contents().await;
    club.restart_after(Duration::from_hours(48)).await;
    club.wait(INSTANT).await;
    assert!(club.sweep().await.is_empty());
    assert_eq!(club.contents().await["games"], before["games"]);
}
