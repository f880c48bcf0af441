//! What a steady 20 interactions a second cost, alone and beside 10,000 open games.

use std::time::Duration;

use crate::contender::{Contender, Running};
use crate::load::{Crowd, Plan, milliseconds};
use crate::report::Figure::{Count, Measure};
use crate::report::{self, Column};

const PER_SECOND: u32 = 20;
/// Few enough that a short run sees whole games.
const CHANNELS: usize = 20;
const OPEN_GAMES: u32 = 10_000;

pub async fn run(seconds: u32) {
    println!("{PER_SECOND} interactions a second, twice {seconds} s each");
    let (mut columns, mut violations) = (Vec::new(), Vec::new());
    for contender in Contender::ALL {
        let Some(running) = contender.start().await else { continue };
        columns.push((contender.name(), measure(&running, seconds).await));
        violations.extend(running.discord.take_violations());
    }
    report::print(&columns);
    assert!(violations.is_empty(), "Discord's rules were broken: {violations:#?}");
}

async fn measure(running: &Running, seconds: u32) -> Column {
    let second = Duration::from_secs(1);
    tokio::time::sleep(second).await;
    let idle_memory = running.memory();

    let crowd = Crowd::new(&running.discord, CHANNELS);
    let paced = Plan {
        count: PER_SECOND * seconds,
        time: second * 2 * seconds,
        gap: second / PER_SECOND,
        ..Plan::default()
    };
    let alone = crowd.play(running, paced).await;

    // One turn for each of these players is one game started.
    let starts = Plan { count: OPEN_GAMES, time: Duration::from_mins(5), ..Plan::default() };
    let opened = Crowd::new(&running.discord, OPEN_GAMES as usize).play(running, starts).await;
    let beside = crowd.play(running, paced).await;

    let tallies = [&alone, &opened, &beside];
    vec![
        ("start to ready, on a new database (ms)", Measure(milliseconds(running.start_up))),
        ("memory, idle (MiB)", Measure(idle_memory)),
        ("CPU per interaction (ms)", Measure(alone.cpu_each())),
        ("time to reply, p50 (ms)", Measure(alone.latency(50))),
        ("time to reply, p99 (ms)", Measure(alone.latency(99))),
        ("games then opened", Count(opened.sent - opened.missed - opened.refused)),
        ("  memory beside them (MiB)", Measure(running.memory())),
        ("  CPU per interaction (ms)", Measure(beside.cpu_each())),
        ("  time to reply, p99 (ms)", Measure(beside.latency(99))),
        ("refused", Count(tallies.iter().map(|tally| tally.refused).sum())),
        ("past 3 s", Count(tallies.iter().map(|tally| tally.missed).sum())),
    ]
}
