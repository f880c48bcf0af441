//! What format 2 stores, which every later release must open.

use super::sandbox::{Sandbox, assert_same_once_upgraded, assert_says};
use crate::support::bot::Bot;
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Channel, Discord, Server, permission};

const EXPORT: &str = include_str!("../../fixtures/format-2/export.jsonl");
const DATABASE: &[u8] = include_bytes!("../../fixtures/format-2/robonim.db");

const SERVER: Server = Server { id: 2 << 22 };

on_both_databases!(the_export_imports_and_play_goes_on);

#[tokio::test]
async fn the_database_opens_and_play_goes_on() {
    play_on(&Database::sqlite_holding(DATABASE)).await;
}

async fn the_export_imports_and_play_goes_on(database: Database) {
    Sandbox::on(&database).import(EXPORT).success();
    play_on(&database).await;
}

#[test]
fn the_database_and_the_export_hold_the_same() {
    assert_same_once_upgraded(DATABASE, EXPORT);
}

#[test]
fn the_fixture_has_every_table_and_every_word_that_its_checks_allow() {
    let database = Database::sqlite_holding(DATABASE);
    for table in database.sql("SELECT name FROM sqlite_schema WHERE type = 'table'").lines() {
        assert!(database.count(table) > 0, "{table} is empty");
    }
    for (table, column) in [
        ("games", "purpose"),
        ("games", "ending"),
        ("games", "task"),
        ("results", "weight"),
        ("challenges", "purpose"),
        ("tournaments", "phase"),
        ("entrants", "presence"),
        ("jobs", "kind"),
        ("outbox", "kind"),
    ] {
        let schema = database.sql(&format!("SELECT sql FROM sqlite_schema WHERE name = '{table}'"));
        let (_, check) = schema.split_once(&format!("CHECK ({column} IN (")).unwrap();
        for word in check.split_once(')').unwrap().0.split(',') {
            let rows = format!("{table} WHERE {column} = {}", word.trim());
            assert!(database.count(&rows) > 0, "no {rows}");
        }
    }
}

/// However long ago the fixture was made, that time is charged to nobody.
async fn play_on(database: &Database) {
    let discord = Discord::start();
    let open = |id| discord.open(Channel { id, ..discord.channel(SERVER, "general") });
    // Posts are waiting for most of these channels, and would be too old to send by now.
    database.sql(&format!("UPDATE outbox SET stale_at = {}", 1_u64 << 50));
    let channels: Vec<Channel> = (0..60).map(open).collect();
    let [hall, lounge, french, arena, knockout] = [10, 11, 40, 46, 50].map(|id| channels[id]);
    let _bot = Bot::start(&discord, database).await;
    let person = |name| {
        let mut person = discord.person(name).with_permissions(permission::ADMINISTRATOR);
        let id = format!("SELECT MIN(person) FROM members WHERE username = '{name}'");
        person.id = database.sql(&id).parse().unwrap();
        person
    };
    for (name, channel, line, expected) in [
        ("alice", hall, "/nim leaderboard", &["season 2", "#1 alice · 2323 · 7–0"][..]),
        ("dave", hall, "/nim stats", &["smart ROBO: 55–2", "51 now"]),
        ("dave", hall, "/nim rules list", &["surprise (yours, practice): new rules"]),
        ("carol", hall, "/nim homework", &["Week 2\nYou have solved 1 of 3 · open"]),
        ("carol", hall, "/nim puzzle", &["Puzzle 3", "Streak: 2"]),
        ("alice", hall, "/nim-class results title:Week 1", &["solved by 2 of 2"]),
        ("alice", hall, "/nim tournament", &["Champion: p0"]),
        ("erin", hall, "/nim take count:4 both:true", &["Piles: 6 · 10"]),
        ("zoe", hall, "/nim games", &["#140 gegen Oma"]),
        ("alice", french, "/nim-admin settings", &["language:fr", "daily:10:00", "Europe/Paris"]),
        ("alice", lounge, "/nim take count:1", &["match, game 1 of 2", "Pile: 16"]),
        ("bob", arena, "/nim tournament", &["Tournament: Arena", "carol"]),
    ] {
        assert_says(&person(name).slash(channel, line).await.text().replace('*', ""), expected);
    }
    // This board was still waiting in the outbox.
    let board = [discord.wait_for_message(knockout, "Pile: 78").await];
    let moved = person("dave").click(&board, "Take 1").await;
    assert_says(&moved.text(), &["semi-final", "Pile: 77"]);
    discord.assert_clean();
}
