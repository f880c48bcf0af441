//! `robonim check`.

use super::sandbox::{Sandbox, assert_says};
use crate::support::database::{Database, on_both_databases};
use crate::support::format_1;
use crate::support::standin::{BOT_TOKEN, Discord};

on_both_databases!(
    a_sound_set_up_passes_and_is_left_as_it_was,
    another_programs_table_that_is_in_the_way_is_found_and_left
);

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

/// Not even root can make a file in `/proc`.
#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_cannot_be_written_needs_fixing() {
    for (name, value) in [("HOME", "/proc"), ("ROBONIM_DATABASE_URL", "sqlite:///proc/nim.db")] {
        let ran = Sandbox::new().env(name, value).run(&["check"]);
        assert_says(&ran.stdout, &["FIX   database", "/proc cannot be written"]);
    }
}

#[test]
fn a_role_must_be_able_to_make_the_tables_and_to_upgrade_them() {
    let Some(database) = Database::postgres() else { return };
    let sandbox = Sandbox::new().env("ROBONIM_DATABASE_URL", &database.url_as_new_role("any"));
    let (role, check) =
        (database.sql("SELECT current_database()"), || sandbox.run(&["check"]).stdout);
    assert_says(&check(), &["FIX   database", "cannot be made", "permission denied"]);

    format_1::fill(&database);
    database.sql(&format!("GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}"));
    assert_says(&check(), &["FIX   database", "cannot be upgraded", "permission denied"]);
    database.sql(&format!("GRANT CREATE ON SCHEMA public TO {role}"));
    assert_says(&check(), &["FIX   database", "cannot be upgraded", "owner"]);
    database.sql(&format!("GRANT robonim TO {role}"));
    assert_says(&check(), &["ok    database: it is in format 1"]);
    assert_eq!(database.count("pg_tables WHERE tablename LIKE 'robonim%'"), 1);
}

async fn another_programs_table_that_is_in_the_way_is_found_and_left(database: Database) {
    database.sql("CREATE TABLE games (title TEXT)");
    let sandbox = Sandbox::on(&database);
    assert_says(&sandbox.run(&["check"]).stdout, &["FIX   database", "already exists"]);
    database.sql("DROP TABLE games");
    assert_says(&sandbox.run(&["check"]).stdout, &["ok    database"]);
    sandbox.run(&["export"]).fails_naming(&["tables yet"]);
}

#[test]
fn a_bad_log_level_and_an_address_that_will_not_do_need_fixing() {
    let other_program = Discord::start();
    let taken = other_program.url().replace("http://", "");
    for (name, value, fix) in [
        ("RUST_LOG", "robonim=loud", "FIX   settings: RUST_LOG"),
        ("ROBONIM_METRICS_LISTEN", "9100", "FIX   metrics: ROBONIM_METRICS_LISTEN"),
        ("ROBONIM_METRICS_LISTEN", &taken, "FIX   metrics: metrics.listen: cannot listen"),
    ] {
        assert_says(&Sandbox::new().env(name, value).run(&["check"]).stdout, &[fix]);
    }
}
