//! PostgreSQL behind a delaying proxy: what one busy server gets, and what a quiet one notices.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::bulk::copy_rows;
use crate::contender::{Contender, Running};
use crate::load::{Crowd, Plan};
use crate::support::standin::{Channel, Person, Reply};

const CHANNELS: usize = 40;
const SECOND: Duration = Duration::from_secs(1);
const WINDOW: Duration = Duration::from_secs(8);
const ENDLESS: &str = "/nim start sizes:99999 takes:1-3 first:me";
/// More than one server may have in flight.
const FLOOD: usize = 1000;

pub async fn run(games: u32) {
    if Contender::Postgres.database().is_none() {
        return;
    }
    println!("{:<92}{:>32}", "", "a quiet server's moves (ms)");
    println!("{:<92}{:>8}{:>8}{:>8}{:>8}", "", "p50", "p99", "longest", "failed");
    let running = Running::at_a_distance(5).await;
    beside_a_quiet_server(&running, WINDOW / 4, async { "5 ms, nothing else".into() }).await;
    play(&running, "5 ms, moves that end no game", Some(ENDLESS), Duration::ZERO).await;
    play(&running, "5 ms, whole house games", None, Duration::ZERO).await;
    let running = Running::at_a_distance(10).await;
    play(&running, "10 ms, 40 a second offered", None, SECOND / 40).await;
    overload(&running).await;
    for games in [games / 4, games] {
        for (is_duel, is_analysed) in [(false, false), (false, true), (true, false), (true, true)] {
            forget(games, is_duel, is_analysed).await;
        }
    }
    stats(games).await;
}

/// Prints what `work` says of itself, and how another server fared for the first `time` of it.
async fn beside_a_quiet_server(
    running: &Running,
    time: Duration,
    work: impl Future<Output = String>,
) {
    let quiet = Crowd::new(&running.discord, 1);
    let plan =
        Plan { count: u32::MAX, time, gap: SECOND / 10, start: Some(ENDLESS), ..Plan::default() };
    quiet.play(running, Plan { count: 2, ..plan }).await;
    let (said, quiet) = tokio::join!(work, quiet.play(running, plan));
    let [median, p99, longest] = [50, 99, 100].map(|percentile| quiet.latency(percentile));
    println!("{said:<92}{median:>8.0}{p99:>8.0}{longest:>8.0}{:>8}", quiet.refused + quiet.missed);
    running.discord.assert_clean();
}

async fn play(running: &Running, label: &str, start: Option<&'static str>, gap: Duration) {
    let crowd = Crowd::new(&running.discord, CHANNELS);
    let plan = Plan { count: u32::MAX, time: WINDOW, start, ..Plan::default() };
    // Unmeasured, so that the games have begun and the statements are prepared.
    crowd.play(running, Plan { count: 5 * CHANNELS as u32, ..plan }).await;
    let count = if gap.is_zero() { u32::MAX } else { WINDOW.div_duration_f64(gap) as u32 };
    beside_a_quiet_server(running, WINDOW, async {
        let tally = crowd.play(running, Plan { count, gap, ..plan }).await;
        let (rate, failed) = (tally.rate(), tally.refused + tally.missed);
        format!(
            "{label}, in {CHANNELS} channels: {rate:.0} a second; {failed} of {} failed",
            tally.sent
        )
    })
    .await;
}

async fn overload(running: &Running) {
    let Running { discord, database, .. } = running;
    let (server, spans) = (discord.server(), database.count("uptime"));
    let seats: Vec<_> =
        (0..FLOOD).map(|_| (discord.person("fan"), discord.channel(server, "arena"))).collect();
    beside_a_quiet_server(running, WINDOW, async {
        let mut replies = Vec::new();
        for command in ["/nim start", "/nim start", "/nim resign"] {
            let sent = seats.iter().map(async |(fan, channel)| fan.slash(*channel, command).await);
            replies.extend(join_all(sent).await);
        }
        let (busy, stops) = (count_busy(&replies), database.count("uptime") - spans);
        format!("10 ms, 3 floods of {FLOOD} commands: {busy} told \"busy\"; clocks stopped {stops} times")
    })
    .await;
}

async fn forget(games: u32, is_duel: bool, is_analysed: bool) {
    let (running, alice, channel) = veteran(games, is_duel).await;
    if is_analysed {
        running.database.sql("ANALYZE");
    }
    let question = alice.slash(channel, "/nim forget").await;
    beside_a_quiet_server(&running, WINDOW / 4, async {
        let began = Instant::now();
        let is_erased = alice.click(&question, "Confirm").await.text().contains("is erased");
        let took = if is_erased { format!("{:.2?}", began.elapsed()) } else { "FAILED".into() };
        let kind = if is_duel { "duels" } else { "solo games" };
        let tables = if is_analysed { "analysed" } else { "unanalysed" };
        format!("5 ms, /nim forget of {games} {kind}, {tables}: {took}")
    })
    .await;
}

async fn stats(games: u32) {
    let (running, alice, channel) = veteran(games, false).await;
    beside_a_quiet_server(&running, WINDOW / 2, async {
        let replies = join_all((0..60).map(async |_| alice.slash(channel, "/nim stats").await));
        let busy = count_busy(&replies.await);
        format!("5 ms, 60 /nim stats at once of {games} games: {busy} told \"busy\"")
    })
    .await;
}

fn count_busy(replies: &[Reply]) -> usize {
    replies.iter().filter(|reply| reply.text().contains("busy")).count()
}

/// Somebody who has played one game of a few moves, which is then copied.
async fn veteran(games: u32, is_duel: bool) -> (Running, Person, Channel) {
    let running = Running::at_a_distance(5).await;
    let Running { discord, database, .. } = &running;
    let [alice, bob] = ["alice", "bob"].map(|name| discord.person(name));
    let channel = discord.channel(discord.server(), "arena");
    if is_duel {
        let challenge = alice.slash(channel, "/nim challenge rules:twenty-one").await;
        bob.click(&challenge, "Accept").await.followed_up().await;
    } else {
        alice.slash(channel, "/nim start rules:twenty-one").await;
    }
    for player in [&alice, &bob].repeat(3) {
        player.slash(channel, "/nim take count:1").await;
    }
    alice.slash(channel, "/nim resign").await;
    copy_rows(database, "games", games - 1, &[("id", "1 + n")]);
    copy_rows(database, "moves", games - 1, &[("game", "1 + n")]);
    copy_rows(database, "results", games - 1, &[("game", "1 + n"), ("number", "1 + n")]);
    database.sql(&format!("SELECT setval('game_ids', {games})"));
    assert_eq!(database.count("results"), u64::from(games) << u8::from(is_duel));
    (running, alice, channel)
}
