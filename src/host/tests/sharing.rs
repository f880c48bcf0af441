//! On PostgreSQL, work that is stuck holds up only what it must.

use std::sync::mpsc;

use futures_util::future::join_all;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::{Club, ELSEWHERE, HALL, LOUNGE};
use crate::command::QuestionButton;
use crate::host::runner::Moment;
use crate::host::{CommandOutcome, Refusal};
use crate::id::{ChannelId, Place};
use crate::store::tests::Database;
use crate::store::{Lock, PATIENCE, Reach, StoreError, Writer, privacy};

/// More than there are connections.
const CROWD: u64 = 12;

/// Runs `meanwhile` while a transaction that has done `first` stays open.
fn while_held<T>(
    club: &Club,
    lock: Lock,
    first: impl FnOnce(&Writer<'_>) -> Result<(), StoreError> + Send + 'static,
    meanwhile: impl Future<Output = T>,
) -> impl Future<Output = T> {
    let ((release, released), (began, has_begun)) = (mpsc::channel::<()>(), oneshot::channel());
    let hold = move |db: &Writer<'_>| {
        first(db)?;
        began.send(()).unwrap();
        released.recv().unwrap_err();
        Err::<(), _>(StoreError::Conflict)
    };
    let meanwhile = Box::pin(async move {
        let _release = release;
        has_begun.await.unwrap();
        meanwhile.await
    });
    async move {
        let other = club.second_host().await;
        tokio::join!(other.store().write(lock, Instant::now() + PATIENCE, hold), meanwhile).1
    }
}

fn channel(number: u64) -> Place {
    let channel = ChannelId(100 + number);
    Place { channel, parent: channel, ..HALL }
}

#[tokio::test]
async fn endings_that_are_stuck_hold_up_no_move_no_other_server_and_no_clock() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let (host, alice) = (club.host(), club.visitor("alice").at(LOUNGE));
    alice.does("start sizes:99 first:me").await;
    let mut endings = Vec::new();
    for number in 0..CROWD {
        let player = club.visitor(&format!("player{number}")).at(channel(number));
        player.does("start sizes:1 takes:any first:me").await;
        endings.push(host.handle(player.request("take 1")));
    }
    let others = async {
        alice.does("take 1").await;
        let bob = club.visitor("bob").at(ELSEWHERE);
        bob.does("start").await;
        bob.does("resign").await;
        club.tick().await;
    };
    let stuck = async { tokio::join!(join_all(endings), others).0 };
    for handled in while_held(&club, Lock::Play(HALL, None, Reach::Server), |_| Ok(()), stuck).await
    {
        let outcome = handled.unwrap().outcome;
        assert!(
            matches!(outcome, CommandOutcome::Refused(Refusal::Overloaded { .. })),
            "{outcome:?}"
        );
    }
    assert!(host.uptime.since(club.shard_of(HALL), club.now.get()).is_some());
}

#[tokio::test]
async fn a_game_against_robo_ends_beside_another_channels_ending() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob").at(LOUNGE));
    let ending = async {
        bob.does("start").await;
        bob.does("resign").await;
    };
    while_held(&club, Lock::Play(HALL, Some(alice.who.id), Reach::Person), |_| Ok(()), ending)
        .await;
}

#[tokio::test]
async fn forgetting_holds_up_no_other_server() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob").at(ELSEWHERE));
    alice.does("start").await;
    alice.does("resign").await;
    let (id, lock) = (alice.who.id, Lock::Play(HALL, Some(alice.who.id), Reach::Everywhere));
    let elsewhere = async {
        bob.does("start").await;
        bob.does("resign").await;
        bob.does(QuestionButton::Confirm(bob.is_asked("forget").await)).await;
    };
    while_held(&club, lock, move |db| privacy::begin_erasing(db, id), elsewhere).await;
}

#[tokio::test]
async fn slow_reads_leave_connections_for_moves_and_for_other_peoples_reads() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let (host, [alice, bob]) = (club.host(), ["alice", "bob"].map(|name| club.visitor(name)));
    let (releases, waits): (Vec<_>, Vec<_>) = (0..CROWD).map(|_| mpsc::channel::<()>()).unzip();
    let moment = Moment { place: HALL, shard: None, now: club.now.get() };
    let reads =
        waits.into_iter().map(|wait| host.look(moment, alice.who.id, move |_| Ok(wait.recv())));
    let others = async move {
        let _releases = releases;
        bob.does("start").await;
        bob.does("stats").await;
    };
    let (reads, ()) = tokio::join!(join_all(reads), others);
    assert!(reads.iter().all(Result::is_ok));
}

#[tokio::test]
async fn the_server_itself_ends_a_statement_that_runs_too_long() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let limit = "SELECT CAST(setting AS BIGINT) FROM pg_settings WHERE name = 'statement_timeout'";
    assert_eq!(club.numbers(limit).await, [[3500]]);

    club.database.sql(
        "CREATE FUNCTION nap() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(60); END'; \
         CREATE TRIGGER nap BEFORE INSERT ON games EXECUTE FUNCTION nap()",
    );
    let outcome = club.host().handle(club.visitor("alice").request("start")).await.unwrap().outcome;
    assert!(matches!(outcome, CommandOutcome::Refused(Refusal::Overloaded { .. })), "{outcome:?}");
    let napping = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    assert_eq!(club.database.count(napping), 0);
}

#[tokio::test]
async fn another_process_starts_without_waiting_for_a_slow_write() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let (lock, alice) =
        (Lock::Play(HALL, None, Reach::Server), club.visitor("alice").at(ELSEWHERE));
    let start = async { club.second_host().await.handle(alice.request("start")).await };
    let outcome = while_held(&club, lock, |_| Ok(()), start).await.unwrap().outcome;
    assert!(!matches!(outcome, CommandOutcome::Refused(_)), "{outcome:?}");
}

#[tokio::test]
async fn a_connection_that_has_just_been_cut_costs_no_command() {
    let Some(database) = Database::postgres() else { return };
    let club = Club::on(database).await;
    let alice = club.visitor("alice");
    alice.does("start sizes:99 takes:1-3 first:me").await;
    for _ in 0..3 {
        // Lets the connection go back to the pool, which tests it on the way.
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        club.database.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
             WHERE datname = current_database() AND application_name = 'robonim'",
        );
        alice.does("take 1").await;
    }
    assert_eq!(club.database.count("moves"), 6);
}
