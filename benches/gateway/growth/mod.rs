//! Whether any command slows down, or a backup needs more memory, as a database fills.

mod past;
mod round;

use std::fs::File;
use std::process::Stdio;

use self::past::Past;
use self::round::Round;
use crate::bulk::run_to_end;
use crate::contender::{Contender, Running};
use crate::report::Figure::Measure;
use crate::report::{self, Column};
use crate::support::database::Database;
use crate::support::standin::Discord;

const SMALL: Past = Past { games: 1000, days: 1, own_games: 20 };
const ROUNDS: usize = 31;

pub async fn run(games: u32) {
    let large = Past { games, days: 365, own_games: games.div_ceil(1000) * 20 };
    println!("Medians in ms, after {SMALL:?} and {large:?}");
    for contender in [Contender::Sqlite, Contender::Postgres] {
        let mut columns = Vec::new();
        for (name, past) in [("small", SMALL), ("large", large)] {
            // A lean stand-in has no channel to post a tournament's boards in.
            let Some(running) = contender.start_on(Discord::start(), None).await else { return };
            columns.push((format!("{}, {name}", contender.name()), measure(running, past).await));
        }
        report::print(&columns);
    }
}

async fn measure(mut running: Running, past: Past) -> Column {
    let mut round = Round::new(&running.discord);
    past::play_one_of_each(&running, &round).await;
    running.bot.terminate().await;
    past.multiply(&running.database, round.player.id);
    let backup = back_up_and_restore(&running.database);

    for _ in 0..5 {
        running.bot.restart().await;
        round.note("start to ready", running.bot.ready().await);
    }
    round.warm_up().await;
    for _ in 0..ROUNDS {
        round.play().await;
    }
    round.finish().await;
    running.discord.assert_clean();
    round.medians().chain(backup).collect()
}

/// Exports the database, and imports that into SQLite.
fn back_up_and_restore(database: &Database) -> Column {
    let (export, target) =
        (tempfile::NamedTempFile::new().expect("a temporary file"), Database::sqlite());
    let file = || File::options().read(true).write(true).open(export.path()).expect("the export");
    let (export_time, export_memory) =
        run_to_end(database, &["export"], Stdio::null(), file().into());
    let (import_time, import_memory) =
        run_to_end(&target, &["import", "-"], file().into(), Stdio::null());
    assert_eq!(target.count("games"), database.count("games"));
    vec![
        ("export (s)", Measure(export_time)),
        ("  its peak memory (MiB)", Measure(export_memory)),
        ("import of that into SQLite (s)", Measure(import_time)),
        ("  its peak memory (MiB)", Measure(import_memory)),
    ]
}
