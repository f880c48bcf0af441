//! Several processes on one database, and one that keeps being killed.

use super::stage::{COUNTDOWN, Expect};
use crate::support::bot::Launch;
use crate::support::crash;
use crate::support::database::{Database, on_both_databases};
use crate::support::postgres::Setup;
use crate::support::standin::Discord;
use crate::support::wait::eventually;
use crate::support::wording;

on_both_databases!(
    two_processes_that_start_together_on_one_shard_make_each_move_once,
    no_move_is_lost_doubled_or_half_made_by_a_kill,
);

async fn two_processes_that_start_together_on_one_shard_make_each_move_once(database: Database) {
    let discord = Discord::start();
    let mut bots = [(); 2].map(|()| Launch::new(&discord, &database).spawn());
    discord.wait_for_sessions(2).await;
    let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));

    alice.slash(general, COUNTDOWN).await.shows_pile(40);
    for pile in (1..10).rev().map(|rounds| 4 * rounds) {
        let board = alice.slash(general, "/nim take count:1").await.shows_pile(pile + 2);
        alice.click(&board, "Take 1").await.publicly().shows_pile(pile);
    }
    assert_eq!((database.count("games"), database.count("moves")), (1, 36));
    assert!(bots.iter_mut().all(|bot| bot.status().is_none()));
    discord.assert_clean();
}

async fn no_move_is_lost_doubled_or_half_made_by_a_kill(database: Database) {
    let summary = crash::survive(&database, 3).await;
    assert!(summary.moves.keys().eq(["match", "ranked-solo", "task", "tournament"]), "{summary:?}");
    assert!(summary.moves.values().all(|&it| it > 0) && summary.interrupted > 0, "{summary:?}");
}

#[tokio::test]
async fn two_processes_on_four_shards_play_through_a_restart_of_postgres() {
    let Some(database) = Database::own_postgres(Setup::default()) else { return };
    let discord = Discord::start();
    let _bots =
        [0, 2].map(|first| Launch::new(&discord, &database).shards(first, first + 1, 4).spawn());
    discord.wait_for_sessions(4).await;
    let alice = discord.person("alice");

    let mut boards = Vec::new();
    for shard in 0..4 {
        let channel = discord.channel(discord.server_on_shard(shard, 4), "general");
        boards.push(alice.slash(channel, COUNTDOWN).await.shows_pile(40));
    }
    database.cluster().restart();
    for board in &boards {
        let moved = alice.click(board, "Take 1").await.publicly().shows_pile(38);
        assert_eq!(moved.callbacks_tried, 1, "each shard has one process");
    }
    assert_eq!(discord.traffic().identifies, 4);
    discord.assert_clean();
}

#[tokio::test]
async fn one_process_takes_as_many_shards_as_discord_recommends() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    discord.recommend_shards(2);
    let _bot = Launch::new(&discord, &database).start().await;
    let shards: Vec<_> = discord.logins().iter().map(|it| (it.shard, it.total_shards)).collect();
    assert_eq!(shards, [(0, 2), (1, 2)]);
    let channel = discord.channel(discord.server_on_shard(1, 2), "general");
    discord.person("alice").slash(channel, COUNTDOWN).await.shows_pile(40);
    discord.assert_clean();
}

#[tokio::test]
async fn a_move_is_shown_even_when_the_other_process_refused_it_first() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let _strict =
        Launch::new(&discord, &database).config("limits.actions_per_minute = 1").start().await;
    let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));
    alice.slash(general, COUNTDOWN).await.shows_pile(40);
    let _lenient = Launch::new(&discord, &database).start().await;

    // The lock holds the move back until the other process has said "too fast".
    let lock = rusqlite::Connection::open(database.file()).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(alice.slash(general, "/nim take count:1").await.text().contains("too fast"));
    drop(lock);
    discord.wait_for_message(general, "Pile: 38").await;
    let violations = discord.take_violations();
    assert!(violations.len() <= 1, "only the second acknowledgement: {violations:?}");
}

#[tokio::test]
async fn a_process_that_cannot_write_never_denies_a_click_that_the_other_has_played() {
    let discord = Discord::start();
    let (working, cut_off) = (Database::sqlite(), Database::sqlite());
    let mut healthy = Launch::new(&discord, &working).start().await;
    let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));
    let board = alice.slash(general, COUNTDOWN).await.shows_pile(40);
    let mut failing = Launch::new(&discord, &cut_off).start().await;
    let _outage = cut_off.lock();

    healthy.signal("STOP");
    let slow = alice.click(&board, "Take 1").send().await.acknowledged().await;
    healthy.signal("CONT");
    slow.until(|answer| answer.text().contains("Pile: 38")).await;
    eventually("the failure", || failing.output().contains("a command failed")).await;
    failing.terminate().await;

    let seen = discord.seen_by(&alice, general);
    let piles: Vec<_> = seen.iter().map(|message| wording::pile(&message.text)).collect();
    assert_eq!(piles, [Some(38)], "{seen:?}");
    let violations = discord.take_violations();
    assert!(violations.len() <= 1, "only the second acknowledgement: {violations:?}");
}

/// The private board is the hard case, since it is the message that a deferred refusal would edit.
#[tokio::test]
async fn a_process_that_cannot_write_never_overwrites_the_others_true_board() {
    let discord = Discord::start();
    let (working, cut_off) = (Database::sqlite(), Database::sqlite());
    let mut healthy = Launch::new(&discord, &working).start().await;
    let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));
    alice.slash(general, &format!("{COUNTDOWN} private:true")).await;
    let mut failing = Launch::new(&discord, &cut_off).start().await;
    let _outage = cut_off.lock();
    let failures = || failing.output().matches("a command failed").count();

    alice.slash(general, "/nim take count:1").await.shows_pile(38);
    eventually("the first failure", || failures() == 1).await;
    // This time the process that will fail is the first to acknowledge.
    healthy.signal("STOP");
    let slow = alice.slash(general, "/nim take count:1").send().await.acknowledged().await;
    healthy.signal("CONT");
    slow.until(|answer| answer.text().contains("Pile: 36")).await;
    eventually("the second failure", || failures() == 2).await;
    failing.terminate().await;

    let seen = discord.seen_by(&alice, general);
    let piles: Vec<_> = seen.iter().filter_map(|message| wording::pile(&message.text)).collect();
    assert_eq!((&*piles, seen.len()), (&[40, 38, 36][..], 3), "{seen:?}");
    let violations = discord.take_violations();
    assert!(violations.len() <= 2, "only the second acknowledgements: {violations:?}");
}
