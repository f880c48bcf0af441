//! Many channels whose daily puzzle falls due in one minute, while others play.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use jiff::{Timestamp, ToSpan, Unit};
use tokio::time::{Instant, sleep};

use crate::contender::{Contender, Running};
use crate::load::{Crowd, Plan, Tally};
use crate::report::Figure::{Count, Measure};
use crate::report::{self, Column};
use crate::support::standin::{Discord, Route, permission};

const SECOND: Duration = Duration::from_secs(1);
const MOVES_A_SECOND: u32 = 20;
const SERVERS: usize = 100;
/// Long enough to turn the post on everywhere, and then to time moves with nothing else going on.
const MINUTES_TO_PREPARE: i64 = 3;

pub async fn run(channels: u32) {
    println!("{channels} daily posts, beside {MOVES_A_SECOND} interactions a second");
    let mut columns = Vec::new();
    for contender in [Contender::Sqlite, Contender::Postgres] {
        // A lean stand-in forgets a channel between one interaction and the next.
        let Some(running) = contender.start_on(Discord::start(), None).await else { continue };
        columns.push((contender.name(), measure(&running, channels).await));
        running.discord.assert_clean();
    }
    report::print(&columns);
}

async fn measure(running: &Running, channels: u32) -> Column {
    let due =
        (Timestamp::now() + MINUTES_TO_PREPARE.minutes()).round(Unit::Minute).expect("a time");
    turn_on(running, channels, due).await;
    let crowd = Crowd::new(&running.discord, 20);
    let play_for = |seconds: u32| {
        let (count, time) = (MOVES_A_SECOND * seconds, SECOND * 2 * seconds);
        crowd.play(running, Plan { count, time, gap: SECOND / MOVES_A_SECOND, ..Plan::default() })
    };
    let before = play_for(30).await;
    let posted = || running.discord.calls(Route::PostMessage);
    assert_eq!(posted(), 0, "it took too long to prepare, or midnight in UTC is too near");
    sleep(Timestamp::now().duration_until(due).unsigned_abs()).await;

    let (began, mut rounds, mut busiest) = (Instant::now(), Vec::new(), 0);
    while posted() < channels as usize && began.elapsed() < SECOND * (60 + channels / 10) {
        let earlier = posted();
        rounds.push(play_for(1).await);
        busiest = busiest.max(posted() - earlier);
    }
    let (took, during) = (began.elapsed(), Tally::total(rounds));
    sleep(3 * SECOND).await;
    vec![
        ("posts", Count(posted() as u32)),
        ("  seconds until the last", Measure(took.as_secs_f64())),
        ("  most in one second", Count(busiest as u32)),
        ("time to reply before, p50 (ms)", Measure(before.latency(50))),
        ("  p99 (ms)", Measure(before.latency(99))),
        ("time to reply meanwhile, p50 (ms)", Measure(during.latency(50))),
        ("  p99 (ms)", Measure(during.latency(99))),
        ("  slowest (ms)", Measure(during.latency(100))),
        ("refused or past 3 s", Count(during.refused + during.missed)),
    ]
}

async fn turn_on(running: &Running, channels: u32, due: Timestamp) {
    let (discord, line) =
        (&running.discord, due.strftime("/nim-admin settings daily:%H:%M").to_string());
    let servers = [(); SERVERS].map(|()| discord.server());
    let set = async |number: usize| {
        let moderator = discord.person("mod").with_permissions(permission::MANAGE_MESSAGES);
        let channel = discord.channel(servers[number % SERVERS], "daily");
        assert!(!moderator.slash(channel, &line).await.private());
    };
    stream::iter(0..channels as usize).for_each_concurrent(16, set).await;
}
