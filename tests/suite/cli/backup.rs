//! `robonim export` and `robonim import`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::format_1::EXPORT;
use super::sandbox::{Sandbox, as_windows_saves, assert_says};
use crate::support::bot::Launch;
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::Discord;
use crate::support::wait::eventually;

on_both_databases!(
    tables_longer_than_a_page_come_back_whole,
    a_damaged_file_imports_nothing_and_names_the_line,
    a_database_in_use_is_refused_untouched,
    a_newer_database_is_refused_untouched,
    an_export_is_one_snapshot_while_the_bot_writes,
);

/// The rows of one table in an export.
fn rows(export: &str, table: &str) -> Vec<Value> {
    let lines = export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter(|line| line["table"] == table).map(|line| line["row"].clone()).collect()
}

/// Imports an export into an empty database, and exports that.
fn through(database: &Database, export: &str) -> String {
    let sandbox = Sandbox::on(database);
    sandbox.import(export).success();
    sandbox.export()
}

#[test]
fn an_export_keeps_its_bytes_from_either_kind_of_database_to_the_other() {
    let Some(postgres) = Database::postgres() else { return };
    // Names that the two would sort differently, if left to themselves.
    let saves = ["b", "É", "a b", "A-c", "_", "棋"].map(|name| format!("rules save {name}"));
    let sqlite = Database::sqlite();
    let start = Sandbox::on(&sqlite);
    start.import(EXPORT).success();
    start.play(1, &saves.each_ref().map(String::as_str));
    let from_sqlite = start.export();
    assert_eq!(through(&postgres, &from_sqlite), from_sqlite);

    let moved = Sandbox::on(&postgres);
    moved.play(1, &["/as Zoë \"Z\" \\", "start", "resign"]);
    let from_postgres = moved.export();
    assert_eq!(rows(&from_postgres, "games").len(), rows(&from_sqlite, "games").len() + 1);
    assert_eq!(through(&Database::sqlite(), &from_postgres), from_postgres);
}

#[test]
fn a_file_imports_as_windows_shells_save_it() {
    let clean = through(&Database::sqlite(), EXPORT);
    for saved in as_windows_saves(EXPORT) {
        let sandbox = Sandbox::new();
        sandbox.write("my backup.jsonl", saved);
        let ran = sandbox.run(&["import", "my backup.jsonl"]);
        let count = format!("Imported {} rows into sqlite://", EXPORT.lines().count() - 2);
        assert_says(&ran.stderr, &[&count]);
        assert_eq!(sandbox.export(), clean);
    }
}

#[test]
fn an_export_is_ascii_and_keeps_every_name() {
    let (database, name) = (Database::sqlite(), "Zoë 李 😀 \\u00e9");
    let sandbox = Sandbox::on(&database);
    sandbox.play(1, &[&format!("/as {name}"), "start"]);
    let export = sandbox.export();
    assert!(export.is_ascii(), "{export}");
    assert_eq!(rows(&export, "members")[0]["name"], name);
    assert_eq!(through(&Database::sqlite(), &export), export);
}

#[test]
fn no_number_in_an_export_is_too_large_for_javascript() {
    let export = through(&Database::sqlite(), EXPORT);
    assert_eq!(rows(&export, "members")[0]["person"], "800000000000000010");
    for line in export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let values = line["row"].as_object().into_iter().flat_map(|row| row.values());
        assert!(values.filter_map(Value::as_u64).all(|number| number < 1 << 53), "{line}");
    }
}

#[test]
fn a_newer_export_or_some_other_file_creates_no_database() {
    let sandbox = Sandbox::new();
    let newer = EXPORT.replacen("\"format\":1", "\"format\":999", 1);
    sandbox.import(newer).fails_naming(&["line 1", "format 999", "upgrade"]);
    for other in ["", "name,rating\n", "{}\n"] {
        sandbox.import(other).fails_naming(&["line 1", "not the header of a robonim export"]);
    }
    sandbox.run(&["import", "missing.jsonl"]).fails_naming(&["missing.jsonl"]);
    assert!(sandbox.is_untouched());
}

async fn tables_longer_than_a_page_come_back_whole(database: Database) {
    let sandbox = Sandbox::on(&database);
    sandbox.play(1, &["start first:me", "start first:me"]);
    database.sql(
        "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2999) \
         INSERT INTO moves SELECT 1 + i / 1700, 1 + i % 1700, '0:' || i FROM n",
    );
    let export = sandbox.export();
    let takes = rows(&export, "moves").into_iter().map(|row| row["take"].clone());
    assert!(takes.eq((0..3000).map(|count| Value::from(format!("0:{count}")))));
    assert_eq!(through(&Database::sqlite(), &export), export);
}

async fn a_damaged_file_imports_nothing_and_names_the_line(database: Database) {
    let lines: Vec<&str> = EXPORT.lines().collect();
    let (count, middle) = (lines.len(), lines.len() / 2);
    let with_middle =
        |instead: &[&str]| [&lines[..middle], instead, &lines[middle + 1..]].concat().join("\n");
    let sandbox = Sandbox::on(&database);
    for (damaged, line) in [
        (lines[..count - 1].join("\n"), count),
        (EXPORT[..EXPORT.len() - 5].to_owned(), count),
        (lines[..middle].join("\n"), middle + 1),
        (with_middle(&[]), middle + 1),
        (with_middle(&[lines[middle], lines[middle]]), middle + 2),
        (with_middle(&[&lines[middle].replacen('1', "2", 1)]), middle + 1),
        (with_middle(&["\0\0\0"]), middle + 1),
        (EXPORT.repeat(2), count + 1),
    ] {
        sandbox.import(damaged).fails_naming(&["was not imported", &format!("line {line}: ")]);
        assert_eq!(sandbox.export().lines().count(), 2, "only a header and a trailer");
    }
    sandbox.import(EXPORT).success();
}

async fn a_database_in_use_is_refused_untouched(database: Database) {
    let sandbox = Sandbox::on(&database);
    sandbox.play(1, &["start", "forget"]);
    let before = sandbox.export();
    sandbox.import(EXPORT).fails_naming(&["not empty"]);
    assert_eq!(sandbox.export(), before);
}

async fn a_newer_database_is_refused_untouched(database: Database) {
    let sandbox = Sandbox::on(&database);
    sandbox.play(1, &[]);
    database.sql("UPDATE robonim_format SET version = 999");
    for ran in [sandbox.import(EXPORT), sandbox.run(&["export"]), sandbox.run(&["play"])] {
        ran.fails_naming(&["format 999", "upgrade"]);
    }
    assert_eq!(database.sql("SELECT version FROM robonim_format"), "999");
    assert_eq!(database.count("games"), 0);
}

async fn an_export_is_one_snapshot_while_the_bot_writes(database: Database) {
    let discord = Discord::start();
    let _bot = Launch::new(&discord, &database).unthrottled().start().await;
    let (alice, general) = (discord.person("alice"), discord.channel(discord.server(), "general"));
    alice.slash(general, "/nim start sizes:1000000 takes:1-3").await;
    // The stand-in's own thread plays on while this one waits for each export.
    let player = discord.spawn(async move {
        loop {
            alice.slash(general, "/nim take count:1").await;
        }
    });

    let (sandbox, mut lengths) = (Sandbox::on(&database), BTreeSet::new());
    eventually("exports of ten different moments", || {
        let export = sandbox.export();
        let moves = rows(&export, "moves").len();
        assert_eq!(rows(&export, "games")[0]["move_count"], moves);
        lengths.insert(moves);
        lengths.len() == 10
    })
    .await;
    player.abort();
}
