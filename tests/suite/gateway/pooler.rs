//! PostgreSQL behind PgBouncer, which passes a session to another client after each transaction.

use futures_util::future::join_all;

use super::stage::{COUNTDOWN, Expect, play_out};
use crate::cli::sandbox::{Sandbox, assert_says};
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::format_1;
use crate::support::pgbouncer::{PgBouncer, Reuse};
use crate::support::standin::Discord;

async fn pooled(reuse: Reuse) -> Option<(Database, PgBouncer, Sandbox)> {
    let database = Database::postgres()?;
    let pooler = PgBouncer::before(&database, reuse).await?;
    let sandbox = Sandbox::new().env("ROBONIM_DATABASE_URL", &pooler.url);
    Some((database, pooler, sandbox))
}

#[tokio::test]
async fn two_processes_play_many_games_at_once() {
    let Some((database, pooler, _)) = pooled(Reuse::Latest).await else { return };
    let discord = &Discord::start();
    let launch = || Launch::new(discord, &database).env("ROBONIM_DATABASE_URL", &pooler.url);
    let bots = [0, 1].map(|shard| launch().shards(shard, shard, 2).spawn());
    discord.wait_for_sessions(2).await;
    let servers = [0, 1].map(|shard| discord.server_on_shard(shard, 2));
    join_all((0..8).map(async |number| {
        let player = discord.person(&format!("player{number}"));
        let channel = discord.channel(servers[number % 2], "general");
        play_out(&player, player.slash(channel, "/nim start rules:twenty-one").await).await;
        player.slash(channel, "/nim stats").await.says("1 game");
        player.slash(channel, COUNTDOWN).await.shows_pile(40);
    }))
    .await;
    assert_eq!(database.count("results"), 8);
    assert!(bots.iter().all(|bot| !bot.output().contains("ERROR")));
    discord.assert_clean();
}

#[tokio::test]
async fn a_database_is_checked_upgraded_exported_and_imported() {
    let Some((old, _pooler, source)) = pooled(Reuse::InTurn).await else { return };
    format_1::fill(&old);
    assert_says(&source.run(&["check"]).stdout, &["ok    database: it is in format 1"]);
    source.play(1, &["start"]);
    assert_says(&source.run(&["check"]).stdout, &["ok    database: it can be read and written"]);
    let export = source.export();
    assert_eq!(export, Sandbox::on(&old).export());

    let Some((_new, _pooler, target)) = pooled(Reuse::Latest).await else { return };
    assert_says(&target.run(&["check"]).stdout, &["ok    database", "tables yet"]);
    target.import(export.clone()).success();
    assert_eq!(target.export(), export);
}
