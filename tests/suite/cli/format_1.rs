//! What the first release stored, which every later one must open.

use super::sandbox::{Sandbox, assert_same_once_upgraded, assert_says};
use crate::support::bot::Bot;
use crate::support::database::{Database, on_both_databases};
use crate::support::standin::{Channel, Discord, Server};

pub const EXPORT: &str = include_str!("../../fixtures/format-1/export.jsonl");
const DATABASE: &[u8] = include_bytes!("../../fixtures/format-1/robonim.db");

const SERVER: u64 = 800_000_000_000_000_001;
const CHANNEL: u64 = 800_000_000_000_000_002;
const ERIN: u64 = 800_000_000_000_000_010;

on_both_databases!(the_export_imports_and_play_goes_on);

#[tokio::test]
async fn the_database_opens_and_play_goes_on() {
    let database = Database::sqlite_holding(DATABASE);
    play_on_in_the_terminal(&database);
    play_on_on_discord(&database).await;
}

async fn the_export_imports_and_play_goes_on(database: Database) {
    Sandbox::on(&database).import(EXPORT).success();
    play_on_in_the_terminal(&database);
    play_on_on_discord(&database).await;
}

#[test]
fn the_database_and_the_export_hold_the_same() {
    assert_same_once_upgraded(DATABASE, EXPORT);
}

#[test]
fn the_fixture_has_every_table_kind_and_ending() {
    let database = Database::sqlite_holding(DATABASE);
    for table in database.sql("SELECT name FROM sqlite_schema WHERE type = 'table'").lines() {
        assert!(database.count(table) > 0, "{table} is empty");
    }
    let all = |what: &str| database.sql(&format!("SELECT DISTINCT {what} FROM games ORDER BY 1"));
    assert_eq!(all("kind"), "coached\ncrowd\nduel\nsolo");
    assert_eq!(
        all("coalesce(ending, status) || iif(winner IS NULL, '', ' won')"),
        "abandoned\nlive\npaused\nplayed\nplayed won\nresigned won\ntimed-out won\nvoided"
    );
}

fn play_on_in_the_terminal(database: &Database) {
    let sandbox = Sandbox::on(database);
    let says = |lines: &[&str], parts: &[&str]| assert_says(&sandbox.play(1, lines), parts);
    says(&["leaderboard"], &["season 2", "#1 alice · 1662? · 1–0", "#2 Zoë · 1338? · 0–1"]);
    says(&["leaderboard season:1"], &["bob · 1662? · 1–0"]);
    says(&["review 1"], &["12 → 8? → 7 → 4 → 3 → 2 → 1 → 0", "Best move: take 5"]);
    says(&["/as bob", "history"], &["a former player"]);
    says(&["rules list"], &["tiny", "sizes 7 9, takes 1-3, last wins"]);
    says(&["games", "Resume #6", "2"], &["Pile: 31", "alice takes 2", "Pile: 15"]);
    says(&["/as bob", "board"], &["Uncle Joe", "Piles: 1 · 5 · 7"]);
    says(&["start robo:smart", "pause"], &["Game #17 is paused"]);
}

/// However long ago the fixture was made, that time is charged to nobody.
async fn play_on_on_discord(database: &Database) {
    let discord = Discord::start();
    let _bot = Bot::start(&discord, database).await;
    let channel = Channel { id: CHANNEL, ..discord.channel(Server { id: SERVER }, "general") };
    let mut erin = discord.person("erin");
    erin.id = ERIN;
    let board = erin.slash(channel, "/nim take count:9").await;
    assert_says(&board.text().replace('*', ""), &["erin takes 9", "ROBO COMPUTER takes"]);
    for game in 11..=15 {
        let review = erin.slash(channel, &format!("/nim review game:{game}")).await;
        assert_says(&review.text(), &[&format!("Review of game #{game}")]);
    }
    discord.assert_clean();
}
