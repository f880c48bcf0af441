//! As many interactions as the bot will take, over 1,000 channels.

use std::time::Duration;

use crate::contender::Contender;
use crate::load::{Crowd, Plan};
use crate::report;
use crate::report::Figure::{Count, Measure};

const CHANNELS: usize = 1000;

pub async fn run(seconds: u32) {
    println!("Flat out over {CHANNELS} channels, {seconds} s each");
    let plan =
        Plan { count: 5_000_000, time: Duration::from_secs(seconds.into()), ..Plan::default() };
    let (mut columns, mut violations) = (Vec::new(), Vec::new());
    for contender in Contender::ALL {
        let Some(running) = contender.start().await else { continue };
        let crowd = Crowd::new(&running.discord, CHANNELS);
        // Unmeasured, so that connections are open and the games are at different stages.
        crowd.play(&running, Plan { count: 5 * CHANNELS as u32, ..plan }).await;
        let tally = crowd.play(&running, plan).await;
        let column = vec![
            ("interactions a second", Measure(tally.rate())),
            ("time to reply, p50 (ms)", Measure(tally.latency(50))),
            ("time to reply, p99 (ms)", Measure(tally.latency(99))),
            ("time to reply, longest (ms)", Measure(tally.latency(100))),
            ("CPU per interaction (ms)", Measure(tally.cpu_each())),
            ("memory (MiB)", Measure(running.memory())),
            ("sent", Count(tally.sent)),
            ("deferred", Count(tally.deferred)),
            ("refused", Count(tally.refused)),
            ("past 3 s", Count(tally.missed)),
        ];
        columns.push((contender.name(), column));
        violations.extend(running.discord.take_violations());
    }
    report::print(&columns);
    assert!(violations.is_empty(), "Discord's rules were broken: {violations:#?}");
}
