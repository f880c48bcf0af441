//! Upgrading, in place, a database that the first release left in the middle of everything.

use std::time::UNIX_EPOCH;

use super::sandbox::{Sandbox, assert_says};
use crate::support::bot::{Bot, Launch};
use crate::support::database::{Database, on_both_databases};
use crate::support::format_1::fill;
use crate::support::standin::{Channel, Discord, Person, Reply, Server, permission};

const SERVER: u64 = 810_000_000_000_000_001;
const CHANNEL: u64 = 810_000_000_000_000_002;
const FIRST_PERSON: u64 = 810_000_000_000_000_010;
const PEOPLE: [&str; 10] = ["ann", "ben", "cat", "dan", "eve", "fay", "gus", "hal", "ivy", "mod"];

on_both_databases!(
    every_game_goes_on_from_its_old_buttons,
    an_old_result_can_be_voided,
    records_and_open_questions_survive,
    a_move_for_a_paused_game_does_not_go_to_the_crowd,
    a_kill_in_the_middle_leaves_the_old_format_whole,
);

/// The fixture's channel, served by a bot that has just upgraded its database.
struct Upgraded {
    discord: Discord,
    channel: Channel,
    _bot: Bot,
}

impl Upgraded {
    async fn start(database: &Database) -> Self {
        let discord = Discord::start();
        let bot = Bot::start(&discord, database).await;
        assert_says(&bot.output(), &["upgrading the database to format 2", "steps done"]);
        let channel = Channel { id: CHANNEL, ..discord.channel(Server { id: SERVER }, "general") };
        Self { discord, channel, _bot: bot }
    }

    fn person(&self, name: &str) -> Person {
        let mut person = self.discord.person(name);
        person.id = FIRST_PERSON + PEOPLE.iter().position(|known| *known == name).unwrap() as u64;
        person.permissions |= if name == "mod" { permission::MANAGE_SERVER } else { 0 };
        person
    }

    async fn types(&self, name: &str, line: &str, expected: &[&str]) {
        says(&self.person(name).slash(self.channel, line).await, expected);
    }

    /// The stand-in has none of the old messages, so the id is pressed on a new one.
    async fn presses(&self, name: &str, id: &str, expected: &[&str]) {
        let message = self.person("mod").slash(self.channel, "/nim leaderboard").await;
        says(&self.person(name).click_id(&message, id).await, expected);
    }
}

#[track_caller]
fn says(reply: &Reply, expected: &[&str]) {
    assert_says(&reply.text().replace('*', ""), expected);
}

async fn every_game_goes_on_from_its_old_buttons(database: Database) {
    fill(&database);
    let kinds = "SELECT DISTINCT kind || ' ' || status FROM games ORDER BY 1";
    assert_eq!(
        database.sql(kinds).replace('\n', ", "),
        "coached live, coached over, crowd live, crowd over, duel live, duel over, solo live, \
         solo over, solo paused"
    );
    let hall = Upgraded::start(&database).await;

    hall.presses("ann", "n1:take:26:1:0:3", &["Ranked", "ann takes 3."]).await;
    hall.presses("ann", "n1:hint:26", &["multiple of 4"]).await;
    hall.presses("dan", "n1:take:27:1:0:2", &["out of date", "Pile: 19"]).await;
    hall.presses("dan", "n1:take:27:2:0:2", &["dan takes 2.", "Pile: 17"]).await;
    hall.types("dan", "/nim resign", &["ben wins", "ben: rating 1792 → ", "still #1"]).await;
    hall.presses("cat", "n1:take:29:0:0:1", &["Pile: 38"]).await;
    hall.presses("cat", "n1:resume:28", &["Pile: 30", "is paused"]).await;
    hall.presses("eve", "n1:undo:30:2", &["Piles: 3 · 3 · 7"]).await;
    hall.presses("eve", "n1:take:30:3:2:6", &["Gran takes 6 from pile 3.", "Piles: 3 · 3 · 1"])
        .await;
    hall.presses("eve", "n1:undo:23:1", &["Pile: 1", "Your turn, eve"]).await;
    hall.presses("ivy", "n1:take:31:0:0:1", &["ivy takes 1.", "Pile: 48"]).await;
    hall.types("fay", "/nim resign", &["Game over: ROBO COMPUTER wins"]).await;
    hall.presses("ivy", "n1:accept:8024846853752439800", &["ivy accepted"]).await;
    hall.types("hal", "/nim take count:1", &["hal ran out of time"]).await;
    hall.presses("ben", "n1:review:22", &["Review of game #22", "gus"]).await;
    hall.presses("ben", "n1:again:24", &["Ranked game for ben"]).await;
    hall.discord.assert_clean();
}

async fn records_and_open_questions_survive(database: Database) {
    fill(&database);
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis();
    database.sql(&format!("UPDATE confirmations SET asked_at = {now}"));
    let hall = Upgraded::start(&database).await;

    let standings =
        "#1 ben · 1792 · 5–0\n#2 cat · 1208 · 0–5\n#3 hal · 1500? · 0–1\n#4 ann · 1268? · 0–1";
    hall.types("ben", "/nim leaderboard", &[standings]).await;
    hall.types("ben", "/nim stats", &["season: 1792, over 5 ranked games", "people: 5–0"]).await;
    hall.types("ben", "/nim history", &["first\n#21 Won against cat", "#17 Won"]).await;
    hall.presses("cat", "n1:take:21:0:0:1", &["ben: rating 1775? → 1792 (+17)"]).await;
    for (name, question, expected) in [
        ("ann", 879_175_182_466_286_389_u64, "ann resigns"),
        ("cat", 320_990_728_999_637_476, "#28"),
        ("ivy", 3_872_381_626_383_460_255, "my \"odd\" sét"),
        ("ivy", 1_422_088_745_700_046_237, "erased"),
        ("mod", 4_770_991_924_079_929_557, "mod removed cat"),
        ("mod", 3_285_299_281_748_112_091, "mod closed season 1"),
    ] {
        let private = hall.person(name).slash(hall.channel, "/nim help").await;
        let confirm = hall.person(name).click_id(&private, &format!("n1:confirm:{question}"));
        confirm.await.until(|answer| answer.text().replace('*', "").contains(expected)).await;
    }
    hall.discord.assert_clean();
}

async fn an_old_result_can_be_voided(database: Database) {
    fill(&database);
    let hall = Upgraded::start(&database).await;
    let mut moderator = hall.person("mod");
    moderator.permissions |= permission::MANAGE_MESSAGES;
    let question = moderator.slash(hall.channel, "/nim-admin void game:21").await;
    moderator.click(&question, "Confirm").await.followed_up().await;
    for line in ["/nim leaderboard", "/nim leaderboard scope:server"] {
        hall.types("ben", line, &["ben · 1775? · 4–0", "cat · 1225? · 0–4"]).await;
    }
}

async fn a_move_for_a_paused_game_does_not_go_to_the_crowd(database: Database) {
    fill(&database);
    database
        .sql("UPDATE games SET status = 'paused', deadline = NULL, allowance = NULL WHERE id = 29");
    database.sql("DELETE FROM seats WHERE game = 29");
    let hall = Upgraded::start(&database).await;
    hall.types("cat", "/nim take count:1", &["Your game #29 has been paused at:\nPile: 40"]).await;
    hall.types("cat", "/nim take count:1", &["cat takes 1.", "Pile: 48"]).await;
}

#[test]
fn both_databases_upgrade_to_the_same() {
    let Some(postgres) = Database::postgres() else { return };
    let [sqlite, postgres] = [Database::sqlite(), postgres].map(|database| {
        fill(&database);
        Sandbox::on(&database).play(1, &[]);
        Sandbox::on(&database).export()
    });
    assert_says(&sqlite, &["\"format\":2"]);
    assert_eq!(sqlite, postgres);
}

async fn a_kill_in_the_middle_leaves_the_old_format_whole(database: Database) {
    fill(&database);
    let (sandbox, discord) = (Sandbox::on(&database), Discord::start());
    let before = sandbox.export();
    // The upgrade reads this table last, and will never finish reading it.
    database.sql("ALTER TABLE confirmations RENAME TO aside");
    database.sql(
        "CREATE VIEW confirmations AS SELECT * FROM aside WHERE 0 < (WITH RECURSIVE \
         endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT COUNT(*) FROM endless)",
    );
    let mut bot = Launch::new(&discord, &database).env("RUST_LOG", "robonim=debug").spawn();
    bot.wait_for_output("INSERT INTO questions").await;
    bot.kill();
    if database.kind() != "SQLite" {
        database.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
             WHERE datname = current_database() AND application_name = 'robonim'",
        );
    }
    database.sql("DROP VIEW confirmations");
    database.sql("ALTER TABLE aside RENAME TO confirmations");

    assert_says(&before, &["\"format\":1"]);
    assert_eq!(sandbox.export(), before);
    Upgraded::start(&database).await.presses("cat", "n1:take:29:0:0:1", &["Pile: 38"]).await;
}
