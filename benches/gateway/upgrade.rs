//! How long it takes to upgrade a large database from format 1, and in how much memory.

use std::process::Stdio;

use crate::bulk::{copy_rows, run_to_end};
use crate::report::Figure::Measure;
use crate::report::{self, Column};
use crate::support::database::Database;
use crate::support::format_1;

pub fn run(games: u32) {
    let databases = [Some(Database::sqlite()), Database::postgres()].into_iter().flatten();
    let columns: Vec<_> = databases.map(|it| (it.kind().to_owned(), measure(&it, games))).collect();
    report::print(&columns);
}

fn measure(database: &Database, games: u32) -> Column {
    format_1::fill(database);
    let copies = games / database.count("games") as u32;
    // Each copy of the fixture has games and people of its own.
    let [id, game, person, home, away] = ["id", "game", "person", "person_0", "person_1"]
        .map(|name| (name, format!("{name} + 100 * n")));
    for (table, changes) in [
        ("games", vec![&id, &home, &away]),
        ("moves", vec![&game]),
        ("results", vec![&game, &person]),
        ("members", vec![&person]),
        ("standings", vec![&person]),
    ] {
        let changes: Vec<_> =
            changes.into_iter().map(|(name, value)| (*name, value.as_str())).collect();
        copy_rows(database, table, copies, &changes);
    }
    let counts = || ["games", "moves", "results"].map(|table| database.count(table));
    let before = counts();
    let (seconds, memory) = run_to_end(database, &["play"], Stdio::null(), Stdio::null());
    assert_eq!((counts(), &*database.sql("SELECT version FROM robonim_format")), (before, "2"));
    vec![
        ("games", Measure(before[0] as f64)),
        ("moves", Measure(before[1] as f64)),
        ("results", Measure(before[2] as f64)),
        ("upgrade (s)", Measure(seconds)),
        ("  its peak memory (MiB)", Measure(memory)),
    ]
}
