//! A long run through ever new channels and players, in which nothing may pile up.

use std::time::{Duration, Instant};

use crate::contender::Contender;
use crate::load::{Crowd, Plan};

/// Receipts are kept for an hour, so at this age each comes due a minute after it is written.
const AGE: Duration = Duration::from_mins(59);
/// What levels off is proportional to the rate, so that is capped to hold it steady. The cap also
/// makes the default run outlast its warm-up on any machine.
const MOST_PER_SECOND: u32 = 2500;
/// A shorter run is all warm-up.
const LONG_ENOUGH: Duration = Duration::from_mins(5);

pub async fn run(count: u32) {
    let running = Contender::Sqlite.start().await.expect("SQLite needs no installing");
    let crowd = Crowd::new(&running.discord, 1000);
    let tenth = Plan {
        count: count.div_ceil(10),
        time: Duration::from_mins(15),
        gap: Duration::from_secs(1) / MOST_PER_SECOND,
        age: AGE,
        roaming: true,
        start: None,
    };

    println!("interactions  seconds  a second  refused  past 3 s  memory (MiB)  receipts");
    let (began, mut sent) = (Instant::now(), 0);
    let (mut memory, mut receipts) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        let tally = crowd.play(&running, tenth).await;
        let (resident, stored) = (running.memory(), running.database.count("receipts"));
        sent += tally.sent;
        println!(
            "{sent:>12} {:>8} {:>9.0} {:>8} {:>9} {resident:>13.1} {stored:>9}",
            began.elapsed().as_secs(),
            tally.rate(),
            tally.refused,
            tally.missed,
        );
        running.discord.assert_clean();
        assert_eq!(tally.sent, tenth.count, "the bot is too slow to finish");
        assert!(tally.refused <= tally.sent / 100, "too much was refused to prove anything");
        memory.push(resident);
        receipts.push(stored as f64);
    }

    if began.elapsed() < LONG_ENOUGH {
        println!("No verdict: a run of under {} s is all warm-up.", LONG_ENOUGH.as_secs());
        return;
    }
    // Growth in step with the interactions would come to 10/7.
    assert!(late_growth(&memory) < 1.1, "memory keeps growing");
    assert!(late_growth(&receipts) < 1.25, "receipts keep piling up");
    println!("Memory and receipts have levelled off.");
}

/// The peak of the last three tenths over the peak before them. Peaks, since sweeps come in waves.
fn late_growth(samples: &[f64]) -> f64 {
    let peak = |samples: &[f64]| samples.iter().copied().fold(1.0, f64::max);
    let (early, late) = samples.split_at(7);
    peak(late) / peak(early)
}
