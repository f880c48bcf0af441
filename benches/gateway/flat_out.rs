//! As many interactions as the bot will take, over 1,000 channels.

use std::time::Duration;

use crate::contender::{Contender, Running};
use crate::load::{Crowd, Plan, Tally};
use crate::report::Figure::{Count, Measure};
use crate::report::{self, Column};

const CHANNELS: usize = 1000;
/// The contenders take turns, so that a slow spell of the machine falls on all alike.
const ROUNDS: usize = 21;

pub async fn run(seconds: u32) {
    println!("Flat out over {CHANNELS} channels: {ROUNDS} rounds of {seconds} s each");
    let plan =
        Plan { count: 5_000_000, time: Duration::from_secs(seconds.into()), ..Plan::default() };
    let mut field = Vec::new();
    for contender in Contender::ALL {
        let Some(running) = contender.start().await else { continue };
        let crowd = Crowd::new(&running.discord, CHANNELS);
        // Unmeasured, so that connections are open and the games are at different stages.
        crowd.play(&running, Plan { count: 5 * CHANNELS as u32, ..plan }).await;
        field.push((contender, running, crowd, Vec::new()));
    }
    for _ in 0..ROUNDS {
        for (_, running, crowd, rounds) in &mut field {
            rounds.push(crowd.play(running, plan).await);
        }
    }
    let (mut columns, mut violations) = (Vec::new(), Vec::new());
    for (contender, running, _, rounds) in field {
        columns.push((contender.name(), column(&running, rounds)));
        violations.extend(running.discord.take_violations());
    }
    report::print(&columns);
    assert!(violations.is_empty(), "Discord's rules were broken: {violations:#?}");
}

fn column(running: &Running, mut rounds: Vec<Tally>) -> Column {
    rounds.sort_by(|one, other| one.rate().total_cmp(&other.rate()));
    let (slowest, fastest) = (rounds[0].rate(), rounds[ROUNDS - 1].rate());
    let all = Tally::total(rounds);
    vec![
        ("interactions a second", Measure(all.rate())),
        ("in the slowest round", Measure(slowest)),
        ("in the fastest round", Measure(fastest)),
        ("time to reply, p50 (ms)", Measure(all.latency(50))),
        ("time to reply, p99 (ms)", Measure(all.latency(99))),
        ("time to reply, longest (ms)", Measure(all.latency(100))),
        ("CPU per interaction (ms)", Measure(all.cpu_each())),
        ("memory (MiB)", Measure(running.memory())),
        ("sent", Count(all.sent)),
        ("deferred", Count(all.deferred)),
        ("refused", Count(all.refused)),
        ("past 3 s", Count(all.missed)),
    ]
}
