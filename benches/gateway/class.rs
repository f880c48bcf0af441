//! A large class does its homework, and its teacher asks for the results.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use tokio::time::Instant;

use crate::contender::Contender;
use crate::load::milliseconds;
use crate::report::Figure::{Count, Measure};
use crate::report::{self, Column};
use crate::support::standin::{Channel, Discord, Person, Reply, permission};

const TASKS: u32 = 20;
const TRIES: u32 = 3;
const ASKINGS: usize = 50;

pub async fn run(pupils: u32) {
    println!("{pupils} pupils, each at {TASKS} tasks");
    let mut columns = Vec::new();
    for contender in [Contender::Sqlite, Contender::Postgres] {
        let Some(running) = contender.start_on(Discord::start(), None).await else { continue };
        columns.push((contender.name(), measure(&running.discord, pupils).await));
        running.discord.assert_clean();
    }
    report::print(&columns);
}

async fn measure(discord: &Discord, pupils: u32) -> Column {
    let channel = discord.channel(discord.server(), "class");
    let teacher = discord.person("teacher").with_permissions(permission::MANAGE_MESSAGES);
    let positions: Vec<String> = (1..=TASKS).map(|task| (task + 2).to_string()).collect();
    let assign = teacher.slash(channel, "/nim-class assign title:Bench takes:any last:wins");
    let post = assign.with("positions", &positions.join("/")).await;
    let work =
        |number| work_through(discord.person(&format!("pupil{number}")), number, channel, &post);
    let done: BTreeSet<String> =
        stream::iter(0..pupils).map(work).buffer_unordered(4).collect().await;

    let mut times = Vec::new();
    for _ in 0..ASKINGS {
        let began = Instant::now();
        let reply = teacher.slash(channel, "/nim-class results").await.followed_up().await;
        times.push(began.elapsed());
        let [_picture, file] = reply.files()[..] else { panic!("{reply:?}") };
        let rows = csv::Reader::from_reader(&*file.bytes).into_records().flatten();
        let rows = rows.map(|row| [&row[0]].into_iter().chain(row.iter().skip(4)).collect());
        assert_eq!(rows.collect::<BTreeSet<String>>(), done);
    }
    times.sort();
    let question = teacher.slash(channel, "/nim-class delete title:Bench").await;
    let began = Instant::now();
    assert!(teacher.click(&question, "Confirm").await.settled().await.text().contains("deleted"));
    vec![
        ("rows of the CSV, all as played", Count(done.len() as u32)),
        ("results, picture and CSV, p50 (ms)", Measure(milliseconds(times[ASKINGS / 2]))),
        ("  slowest (ms)", Measure(milliseconds(times[ASKINGS - 1]))),
        ("deleting it (ms)", Measure(milliseconds(began.elapsed()))),
    ]
}

/// Returns the pupil's name, followed by the cell that each task should have.
async fn work_through(pupil: Person, number: u32, channel: Channel, post: &Reply) -> String {
    let mut row = format!("pupil{number}");
    for task in 1..=TASKS {
        let misses = (number * 7 + task * task) % 11 % (TRIES + 1);
        for which_try in 1..=(misses + 1).min(TRIES) {
            pupil.click(post, "Start").await;
            let count = if which_try > misses { task + 2 } else { 1 + (number + which_try) % 2 };
            pupil.slash(channel, &format!("/nim take count:{count}")).await;
        }
        row += &((misses + 1) % (TRIES + 1)).to_string();
    }
    row
}
