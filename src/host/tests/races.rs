//! Several things at once, and several hosts on one database.

use std::sync::mpsc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::audit::checked_standings;
use super::{Club, HALL, LOUNGE, ONE, duel_under_way};
use crate::command::{PlayButton, QuestionButton, Stamp};
use crate::domain::{Job, Leaderboard, Scope, Season};
use crate::host::CommandOutcome;
use crate::host::context::Transaction;
use crate::host::games::save;
use crate::host::runner::Moment;
use crate::host::stop::Stop;
use crate::store::tests::{Database, on_both_databases};
use crate::store::{Lock, PATIENCE, Reach, StoreError, Writer, jobs};

on_both_databases!(
    a_stale_copy_neither_doubles_a_move_nor_refuses_one,
    results_in_two_channels_race_each_other_a_season_and_forgetting,
    a_panic_costs_only_its_own_work,
);

async fn a_stale_copy_neither_doubles_a_move_nor_refuses_one(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "sizes:40 first:me").await;
    let click = PlayButton::Take(Stamp::of(&duel), ONE);

    let mut standby = club.switch_to(club.second_host().await);
    alice.does(click).await;
    standby = club.switch_to(standby);
    alice.is_refused(click, "old_board").await;
    bob.does("take 2").await;
    standby = club.switch_to(standby);
    assert_eq!(alice.sees("take 3").await.piles(), [34]);
    standby = club.switch_to(standby);
    alice.does("resign").await;
    club.switch_to(standby);
    bob.is_refused("take 1", "no_game").await;
}

async fn results_in_two_channels_race_each_other_a_season_and_forgetting(database: Database) {
    let club = Club::on(database).await;
    let (host, rival) = (club.host(), club.second_host().await);
    let moderator = club.visitor("mod").managing_the_server();
    let leaderboard = Leaderboard::of(HALL, Scope::Server);
    for round in 0..12 {
        let [alice, bob, carol] =
            ["alice", "bob", "carol"].map(|name| club.visitor(&format!("{name}{round}")));
        bob.duels(&carol, "").await;
        carol.does("resign").await;
        alice.duels(&bob, "").await;
        alice.at(LOUNGE).duels(&carol, "").await;
        let close =
            QuestionButton::Confirm(moderator.is_asked("nim-admin season scope:server").await);
        let (forgets, question) = (round % 2 == 1, alice.is_asked("forget").await);
        let answer = if forgets {
            QuestionButton::Confirm(question)
        } else {
            QuestionButton::Cancel(question)
        };

        let mut requests = [
            alice.request("resign"),
            alice.at(LOUNGE).request("resign"),
            moderator.request(close),
            alice.request(answer),
        ];
        requests.rotate_left(round / 2 % 4);
        let [a, b, c, d] = requests;
        let all = tokio::join!(host.handle(a), rival.handle(b), rival.handle(c), host.handle(d));
        for handled in <[_; 4]>::from(all) {
            if let CommandOutcome::Refused(refusal) = handled.unwrap().outcome {
                assert!(forgets && <&str>::from(&refusal) == "no_game", "{refusal:?}");
            }
        }

        let closed = round as u64 + 1;
        let mut records = [(0, 0); 3];
        for number in [closed, closed + 1] {
            let board = checked_standings(&club, Season { leaderboard, number }).await;
            for (record, player) in records.iter_mut().zip([&alice, &bob, &carol]) {
                let season = board.get(&player.who.id).copied().unwrap_or_default().record;
                *record = (record.0 + season.wins, record.1 + season.losses);
            }
        }
        assert_eq!(records, [(0, if forgets { 0 } else { 2 }), (2, 0), (1, 1)], "round {round}");
        club.wait(Duration::from_secs(1)).await;
    }
}

async fn a_panic_costs_only_its_own_work(database: Database) {
    let club = Club::on(database).await;
    let (alice, host) = (club.visitor("alice"), club.host());
    let mut game = alice.starts("start sizes:99 first:me").await;
    let doomed = move |tx: &mut Transaction<'_>| -> Result<(), Stop> {
        game.note_hint();
        save::progress(tx, &mut game)?;
        panic!("on purpose");
    };
    let neighbour = club.visitor("bob").at(LOUNGE);
    let (result, _, _) = tokio::join!(
        host.change(
            Moment { place: HALL, shard: None, now: club.now.get() },
            None,
            Reach::Channel,
            doomed
        ),
        neighbour.does("start"),
        alice.does("take 1"),
    );
    assert!(matches!(result, Err(Stop::Failed(StoreError::Bug(_)))));
    assert!(neighbour.game().await.is_some());
    let game = alice.game().await.unwrap();
    assert_eq!((game.move_count(), game.is_hinted()), (2, false));
}

#[tokio::test]
async fn putting_off_a_stuck_servers_jobs_holds_up_no_tick() {
    const WAITING_FOR_A_ROW: &str = "SELECT COUNT(*) FROM pg_stat_activity \
        WHERE datname = current_database() AND wait_event = 'transactionid'";
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let job = Job::TimeOut(duel_under_way(&club, HALL).await.0.id());
    club.wait(Duration::from_mins(5)).await;
    let ((release, released), (began, has_begun)) = (mpsc::channel(), oneshot::channel());
    let hold_the_job = move |db: &Writer<'_>| {
        jobs::cancel(db, job)?;
        began.send(()).map(|()| released.recv().unwrap()).unwrap();
        Ok::<_, StoreError>(())
    };
    let (host, lock) = (club.host(), Lock::Play(HALL, None, Reach::Server));
    let (stuck, (), ()) = tokio::join!(
        host.store().write(lock, Instant::now() + PATIENCE, hold_the_job),
        async {
            has_begun.await.unwrap();
            club.run_jobs().await;
        },
        async {
            while club.numbers(WAITING_FOR_A_ROW).await == [[0]] {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            club.now.set(club.now.get() + Duration::from_secs(5));
            club.tick().await;
            let still_waiting = club.numbers(WAITING_FOR_A_ROW).await;
            release.send(()).unwrap();
            assert_eq!(still_waiting, [[1]]);
        },
    );
    stuck.unwrap();
}
