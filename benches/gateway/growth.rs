//! Whether anything slows down, or needs more memory, as finished games pile up.

use std::fs::File;
use std::process::Stdio;
use std::time::Duration;

use crate::bulk::{copy_rows, run_to_end};
use crate::contender::{Contender, Running};
use crate::load::milliseconds;
use crate::report::Figure::Measure;
use crate::report::{self, Column};
use crate::support::database::Database;
use crate::support::standin::{Channel, Person, Reply};
use crate::support::wording;

const FEW_GAMES: u32 = 1000;
const GAMES_PER_PLAYER: u32 = 10;
const SAMPLES: usize = 41;

pub async fn run(games: u32) {
    for contender in [Contender::Sqlite, Contender::Postgres] {
        let mut columns = Vec::new();
        for games in [FEW_GAMES, games] {
            let Some(running) = contender.start().await else { return };
            columns.push((format!("{games} games"), measure(running, games).await));
        }
        println!(
            "{}, with a player for every {GAMES_PER_PLAYER} games (medians)",
            contender.name()
        );
        report::print(&columns);
    }
}

async fn measure(mut running: Running, games: u32) -> Column {
    let player = running.discord.person("alice");
    let channel = running.discord.channel(running.discord.server(), "arena");
    play(&player, channel, "/nim start min:10 max:10").await;
    running.bot.terminate().await;
    multiply(&running.database, games);

    let mut starts = Vec::new();
    for _ in 0..5 {
        running.bot.restart().await;
        starts.push(running.bot.ready().await);
    }
    let (mut moves, mut finishes) = (Vec::new(), Vec::new());
    for _ in 0..SAMPLES {
        let mut latencies = play(&player, channel, "/nim start").await;
        finishes.extend(latencies.pop());
        moves.extend(latencies);
    }
    let mut column = vec![
        ("start to ready (ms)", Measure(median(starts))),
        ("a move (ms)", Measure(median(moves))),
        ("the move that finishes a game (ms)", Measure(median(finishes))),
    ];
    for (label, command) in [
        ("leaderboard, with your own row (ms)", "/nim leaderboard"),
        ("stats, with its picture (ms)", "/nim stats"),
        ("history (ms)", "/nim history"),
    ] {
        let mut latencies = Vec::new();
        for _ in 0..SAMPLES {
            let reply = player.slash(channel, command).await;
            assert!(reply.text().contains("alice"), "{command} was not answered: {}", reply.text());
            latencies.push(latency(&reply));
        }
        column.push((label, Measure(median(latencies))));
    }
    running.discord.assert_clean();
    running.bot.terminate().await;
    column.extend(back_up_and_restore(&running.database));
    column
}

/// Plays a game to its end, and returns how long each move took to be answered.
async fn play(player: &Person, channel: Channel, start: &str) -> Vec<Duration> {
    let (mut board, mut latencies) = (player.slash(channel, start).await, Vec::new());
    while let Some(most) = wording::takes(board.message()).pop() {
        board = player.click(&board, &format!("Take {most}")).await;
        latencies.push(latency(&board));
    }
    assert!(wording::is_over(&board.text()), "the game broke off: {}", board.text());
    latencies
}

fn latency(reply: &Reply) -> Duration {
    reply.latency.filter(|_| !reply.deferred()).expect("an answer in one call")
}

fn median(mut samples: Vec<Duration>) -> f64 {
    samples.sort_unstable();
    milliseconds(samples[samples.len() / 2])
}

/// Copies the one game that was played, for made-up players whose ratings spread over 1,500 points.
fn multiply(database: &Database, games: u32) {
    let players = games.div_ceil(GAMES_PER_PLAYER);
    let player = format!("1 + n % {players}");
    copy_rows(database, "members", players, &[("person", "n"), ("name", "'player' || n")]);
    copy_rows(database, "games", games, &[("id", "1 + n"), ("home_person", &player)]);
    copy_rows(database, "moves", games, &[("game", "1 + n")]);
    copy_rows(
        database,
        "results",
        games,
        &[("game", "1 + n"), ("person", &player), ("number", "n")],
    );
    let spread = [
        ("person", "n"),
        ("established", "1"),
        ("points", "1000 + n * 7 % 1500"),
        ("strength", "1000 + n * 7 % 1500"),
        ("rated_games", "10"),
    ];
    copy_rows(database, "standings", players, &spread);
    database.sql("DELETE FROM rating_counts");
    database.sql(
        "INSERT INTO rating_counts SELECT server, channel, season, established, points, COUNT(*) \
         FROM standings GROUP BY server, channel, season, established, points",
    );
    if database.kind() == "SQLite" {
        database.sql(&format!("UPDATE game_ids SET last_value = {games} + 1"));
    } else {
        database.sql(&format!("SELECT setval('game_ids', {games} + 1)"));
        database.sql("VACUUM ANALYZE");
    }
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
