//! A long past, made by copying one of each thing that the bot has stored.

use super::round::Round;
use crate::bulk::copy_rows;
use crate::contender::Running;
use crate::support::database::Database;
use crate::support::wait::eventually;

const GAMES_PER_PLAYER: u32 = 10;
const SOLVERS_A_DAY: u32 = 100;
const ENTRANTS: usize = 16;
/// Each kind of copy takes its ids from a block of its own.
const BLOCK: u64 = 100_000_000;
/// Each streak ends at its twentieth puzzle.
const STREAKS: [(&str, &str); 3] = [
    ("task_number", "1 + (n - 1) % 20"),
    ("ending", "CASE n % 20 WHEN 0 THEN ending ELSE 'played' END"),
    ("winner", "CASE n % 20 WHEN 0 THEN winner ELSE 0 END"),
];

/// What has happened in one channel.
#[derive(Clone, Copy, Debug)]
pub struct Past {
    /// There are as many tries at puzzles.
    pub games: u32,
    /// Each had a daily and a tournament. The player who is timed solved one and won the other.
    pub days: u32,
    /// That player's own games, and again as many tries, in whole streaks.
    pub own_games: u32,
}

/// Game 1 is ranked, 2 is a puzzle and 3 a daily. Then comes a tournament, and homework.
pub async fn play_one_of_each(running: &Running, round: &Round) {
    let Round { player, moderator, channel, .. } = round;
    for command in ["start min:10 max:10", "puzzle", "daily"] {
        let board = player.slash(*channel, &format!("/nim {command}")).await;
        if command.starts_with("start") {
            player.click(&board, "Take 1").await;
        }
        player.slash(*channel, "/nim resign").await;
    }
    let post = moderator.slash(*channel, "/nim-admin tournament name:Cup").await;
    player.click(&post, "Join").await;
    for _ in 1..ENTRANTS {
        running.discord.person("entrant").click(&post, "Join").await;
    }
    let page = moderator.click(&post, "Start now").await;
    eventually("pairings", || running.database.count("pairings") > 0).await;
    moderator.click(&moderator.click(&page, "Cancel").await, "Confirm").await;
    moderator.slash(*channel, "/nim-class assign title:Nim positions:20").await;
}

impl Past {
    pub fn multiply(self, database: &Database, player: u64) {
        let players = self.games.div_ceil(GAMES_PER_PLAYER).max(SOLVERS_A_DAY);
        let (anyone, own) = (format!("1 + n % {players}"), player.to_string());
        let member = format!("members WHERE person = {own}");
        copy_rows(database, &member, players, &[("person", "n"), ("name", "'player' || n")]);
        for (block, copies, person) in [(1, self.games, &anyone), (3, self.own_games, &own)] {
            let id = copy_game(database, 1, block, copies, person, &[]);
            let points = "1400 + n * 7 % 300";
            let result = [
                ("game", &*id),
                ("person", person),
                ("number", "n + 9"),
                ("server_points", points),
            ];
            copy_rows(database, "results WHERE game = 1", copies, &result);
            copy_game(database, 2, block + 1, copies, person, &STREAKS);
        }
        self.add_dailies(database, &own);
        self.add_tournaments(database, &own);
        add_standings(database, players);
        if database.kind() == "SQLite" {
            database.sql(&format!("UPDATE game_ids SET last_value = {}", 9 * BLOCK));
        } else {
            database.sql(&format!("SELECT setval('game_ids', {})", 9 * BLOCK));
            database.sql("VACUUM ANALYZE");
        }
    }

    fn add_dailies(self, database: &Database, own: &str) {
        let day = format!("task_number - 1 - n % {}", self.days);
        let solved = [("task_number", &*day), ("ending", "'played'"), ("winner", "0")];
        let person = format!("1 + (n - 1) / {}", self.days);
        copy_game(database, 3, 5, self.days * SOLVERS_A_DAY, &person, &solved);
        copy_game(database, 3, 6, self.days, own, &solved);
    }

    fn add_tournaments(self, database: &Database, own: &str) {
        let (id, pairing) = (format!("{} + n", 7 * BLOCK), format!("{} + 99 * n + id", 8 * BLOCK));
        let has_won = format!("CASE person WHEN {own} THEN 1 ELSE 0 END");
        for (table, changes) in [
            ("tournaments", &[("id", &*id), ("phase", "'finished'")][..]),
            ("entrants", &[("tournament", &id), ("is_champion", &has_won)]),
            ("pairings", &[("id", &pairing), ("tournament", &id), ("game", "NULL")]),
        ] {
            copy_rows(database, table, self.days, changes);
        }
    }
}

/// Copies a game with its moves, and returns the expression for the copies' ids.
fn copy_game(
    database: &Database,
    original: u64,
    block: u64,
    copies: u32,
    person: &str,
    changes: &[(&str, &str)],
) -> String {
    let id = format!("{} + n", block * BLOCK);
    let changes = [&[("id", &*id), ("home_person", person)], changes].concat();
    copy_rows(database, &format!("games WHERE id = {original}"), copies, &changes);
    copy_rows(database, &format!("moves WHERE game = {original}"), copies, &[("game", &id)]);
    id
}

/// Their ratings spread over 1,500 points.
fn add_standings(database: &Database, players: u32) {
    let points = "1000 + n * 7 % 1500";
    let spread = [
        ("person", "n"),
        ("established", "1"),
        ("points", points),
        ("strength", points),
        ("rated_games", "10"),
    ];
    copy_rows(database, "standings", players, &spread);
    database.sql("DELETE FROM rating_counts");
    database.sql(
        "INSERT INTO rating_counts SELECT server, channel, season, established, points, COUNT(*) \
         FROM standings GROUP BY server, channel, season, established, points",
    );
}
