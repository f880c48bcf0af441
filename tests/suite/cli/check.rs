//! `robonim check`.

use super::sandbox::{Sandbox, assert_says};
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{BOT_TOKEN, Discord};

on_both_databases!(a_sound_set_up_passes_and_is_left_as_it_was);

async fn a_sound_set_up_passes_and_is_left_as_it_was(database: Database) {
    let discord = Discord::start();
    let sandbox = Sandbox::on(&database).env("DISCORD_API_URL", &discord.url());
    sandbox.write(".env", format!("DISCORD_TOKEN={BOT_TOKEN}\r\n"));
    let state = if database.kind() == "SQLite" { "does not exist yet" } else { "tables yet" };
    assert_says(&sandbox.run(&["check"]).success(), &[state]);
    sandbox.run(&["export"]).fails_naming(&[state]);

    sandbox.play(1, &["start"]);
    let before = sandbox.export();
    let report = sandbox.run(&["check"]).success();
    assert_says(&report, &["ok    settings", "can be read and written", "the token works"]);
    assert_eq!(sandbox.export(), before);
    assert!(discord.logins().is_empty());
    discord.assert_clean();
}

#[test]
fn check_and_export_name_the_database_and_never_create_it() {
    let sandbox = Sandbox::new();
    let url = format!("sqlite://{}", sandbox.data_folder().join("robonim.db").display());
    assert_says(&sandbox.run(&["check"]).stderr, &[&url]);
    sandbox.run(&["export"]).fails_naming(&[&url]);
    assert!(sandbox.is_untouched());
}

#[test]
fn one_run_says_all_that_there_is_to_fix() {
    let ran = Sandbox::new().env("ROBONIM_DATABASE_URL", "sqlite://no/such.db").run(&["check"]);
    assert_eq!(ran.code, Some(1));
    assert_says(
        &ran.stdout,
        &["FIX   database", "folder does not exist", "FIX   Discord: DISCORD_TOKEN"],
    );
}

#[test]
fn neither_a_wrong_token_nor_a_password_is_repeated() {
    let discord = Discord::start();
    let ran = Sandbox::new()
        .env("DISCORD_API_URL", &discord.url())
        .env("DISCORD_TOKEN", "a.wrong.hunter2")
        .env("ROBONIM_DATABASE_URL", "postgres://nim:hunter2@127.0.0.1:1/nim")
        .run(&["check"]);
    assert_eq!(ran.code, Some(1));
    assert_says(&ran.stdout, &["FIX   database", "FIX   Discord"]);
    assert_says(&ran.stderr, &["postgres://nim@127.0.0.1:1/nim"]);
    assert!(!format!("{ran:?}").contains("hunter2"), "{ran:?}");
}

#[test]
fn a_file_that_is_no_database_is_reported_and_left_alone() {
    const TEXT: &str = "Milk, eggs and a bag of marbles.";
    let sandbox = Sandbox::new().env("ROBONIM_DATABASE_URL", "sqlite://list.txt");
    sandbox.write("list.txt", TEXT);
    assert_says(&sandbox.run(&["check"]).stdout, &["FIX   database", "not a database"]);
    assert_eq!(std::fs::read_to_string(sandbox.home().join("list.txt")).unwrap(), TEXT);
}

#[test]
fn a_postgres_database_must_be_able_to_hold_any_name() {
    let Some(database) = Database::postgres() else { return };
    let sandbox = Sandbox::on(&database);
    let latin = "pg_char_to_encoding('LATIN1')";
    database.sql(&format!(
        "UPDATE pg_database SET encoding = {latin} WHERE datname = current_database()"
    ));
    assert_says(&sandbox.run(&["check"]).stdout, &["FIX   database", "LATIN1", "UTF8"]);
    sandbox.run(&["play"]).fails_naming(&["LATIN1"]);
}
