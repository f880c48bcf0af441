//! What a steady 20 interactions a second cost, alone and beside 10,000 open games.

use std::time::Duration;

use crate::contender::{Contender, Running};
use crate::load::{Crowd, Plan, Tally, milliseconds};
use crate::report::Figure::{Count, Measure};
use crate::report::{self, Column};

const SECOND: Duration = Duration::from_secs(1);
const PER_SECOND: u32 = 20;
/// Few enough that a short run sees whole games.
const CHANNELS: usize = 20;
const OPEN_GAMES: u32 = 10_000;

/// How long each bot plays, both before and after the games are opened.
#[derive(Clone, Copy)]
struct Turns {
    count: u32,
    seconds: u32,
}

pub async fn run(seconds: u32) {
    println!("{PER_SECOND} interactions a second, twice {seconds} s each");
    let (mut columns, mut violations) = (Vec::new(), Vec::new());
    for contender in Contender::ALL {
        let Some(running) = contender.start().await else { continue };
        let measured = measure(&[&running], Turns { count: 1, seconds }).await;
        columns.extend(measured.into_iter().map(|column| (contender.name(), column)));
        violations.extend(running.discord.take_violations());
    }
    report::print(&columns);
    assert!(violations.is_empty(), "Discord's rules were broken: {violations:#?}");
}

/// Two builds take short turns, since the machine changes more between runs than builds do.
pub async fn compare(program: &str) {
    for contender in [Contender::Sqlite, Contender::Postgres] {
        let Some(other) = contender.start_build(Some(program)).await else { continue };
        let Some(own) = contender.start().await else { continue };
        let columns = measure(&[&other, &own], Turns { count: 30, seconds: 1 }).await;
        println!("{}, {PER_SECOND} interactions a second", contender.name());
        report::print(&["that build", "this build"].iter().zip(columns).collect::<Vec<_>>());
        own.discord.assert_clean();
    }
}

async fn measure(bots: &[&Running], turns: Turns) -> Vec<Column> {
    tokio::time::sleep(SECOND).await;
    let idle_memory: Vec<f64> = bots.iter().map(|running| running.memory()).collect();

    let crowds: Vec<_> =
        bots.iter().map(|&bot| (bot, Crowd::new(&bot.discord, CHANNELS))).collect();
    let alone = take_turns(&crowds, turns).await;

    // One turn for each of these players is one game started.
    let starts = Plan { count: OPEN_GAMES, time: Duration::from_mins(5), ..Plan::default() };
    let mut opened = Vec::new();
    for running in bots {
        opened.push(Crowd::new(&running.discord, OPEN_GAMES as usize).play(running, starts).await);
    }
    let beside = take_turns(&crowds, turns).await;

    (0..bots.len())
        .map(|bot| column(bots[bot], idle_memory[bot], [&alone[bot], &opened[bot], &beside[bot]]))
        .collect()
}

async fn take_turns(crowds: &[(&Running, Crowd)], turns: Turns) -> Vec<Tally> {
    let paced = Plan {
        count: PER_SECOND * turns.seconds,
        time: SECOND * 2 * turns.seconds,
        gap: SECOND / PER_SECOND,
        ..Plan::default()
    };
    let mut tallies: Vec<Vec<Tally>> = crowds.iter().map(|_| Vec::new()).collect();
    for _ in 0..turns.count {
        for ((running, crowd), tallies) in crowds.iter().zip(&mut tallies) {
            tallies.push(crowd.play(running, paced).await);
        }
    }
    tallies.into_iter().map(Tally::total).collect()
}

fn column(running: &Running, idle_memory: f64, tallies: [&Tally; 3]) -> Column {
    let [alone, opened, beside] = tallies;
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
