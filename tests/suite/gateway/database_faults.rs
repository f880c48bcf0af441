//! A database that is slow, locked, full or down.

use super::stage::{COUNTDOWN, Expect, Stage, assert_stops_in_time};
use crate::support::bot::Launch;
use crate::support::database::Database;
use crate::support::postgres::Setup;
use crate::support::standin::{Discord, Reply};

const NOT_MADE: &str = "was not made";

#[tokio::test]
async fn slow_answers_are_deferred_and_reach_the_right_eyes() {
    let stage = Stage::new().await;
    let Stage { discord, alice, bob, general, .. } = &stage;
    let [carol, dave, erin] = ["carol", "dave", "erin"].map(|name| discord.person(name));
    let board = stage.alice_types(COUNTDOWN).await;
    let actions = [
        alice.click(&board, "Take 1"),
        bob.slash(*general, COUNTDOWN),
        carol.slash(*general, &format!("{COUNTDOWN} private:true")),
        dave.slash(*general, "/nim take count:1"),
        erin.click(&board, "Resign"),
    ];

    let lock = stage.database.lock();
    let deferring = actions.map(|it| tokio::spawn(async { it.send().await.acknowledged().await }));
    let mut deferred = Vec::new();
    for reply in deferring {
        deferred.push(reply.await.unwrap());
    }
    drop(lock);
    assert!(deferred.iter().all(|reply| reply.deferred()), "{deferred:?}");

    let [moved, public, private, no_game, spectator]: [Reply; 5] = deferred.try_into().unwrap();
    assert_eq!(moved.settled().await.shows_pile(38).message().id, board.message().id);
    public.followed_up().await.publicly().says("game for bob");
    private.settled().await.privately().says("game for carol");
    no_game.settled().await.privately().says("You have no game");
    spectator.settled().await.privately().says("belongs to alice");
    assert_eq!(discord.messages(*general).len(), 2);
}

#[tokio::test]
async fn a_locked_database_refuses_the_move_and_play_resumes() {
    let stage = Stage::new().await;
    let board = stage.alice_types(COUNTDOWN).await;
    let lock = stage.database.lock();
    let (click, command) =
        tokio::join!(stage.alice.click(&board, "Take 1"), stage.alice_types("/nim take count:1"));
    click.privately().says(NOT_MADE);
    command.privately().says(NOT_MADE);
    stage.alice_types("/nim help").await.says("/nim start");
    drop(lock);
    stage.alice.click(&board, "Take 1").await.publicly().shows_pile(38);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_move_and_play_resumes() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let stage = Stage::launched(discord, database, Launch::surviving_full_files).await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.bot.limit_file_size("4096");
    stage.alice.click(&board, "Take 1").await.privately().says("database");
    assert_eq!(stage.database.count("moves"), 0);

    stage.bot.limit_file_size("unlimited");
    stage.alice.click(&board, "Take 1").await.publicly().shows_pile(38);
    assert_eq!(stage.database.sql("PRAGMA integrity_check"), "ok");
}

#[tokio::test]
async fn while_postgres_is_down_moves_are_refused_and_then_play_resumes() {
    let Some(database) = Database::own_postgres(Setup::default()) else { return };
    let stage = Stage::on(database).await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.database.cluster().crash();
    let (click, look, help, suggestions) = tokio::join!(
        stage.alice.click(&board, "Take 1"),
        stage.alice_types("/nim board"),
        stage.alice_types("/nim help"),
        stage.alice.autocomplete(stage.general, "/nim start rules:"),
    );
    click.privately().says(NOT_MADE);
    look.privately().says("database just now. Nothing is lost");
    help.privately().says("/nim start");
    assert!(suggestions.callback.is_some());

    stage.database.cluster().start();
    stage.alice.click(&board, "Take 1").await.publicly().shows_pile(38);
}

#[tokio::test]
async fn while_postgres_hangs_moves_are_refused_and_then_play_resumes() {
    let Some(database) = Database::own_postgres(Setup::default()) else { return };
    let stage = Stage::on(database).await;
    let board = stage.alice_types(COUNTDOWN).await;
    let frozen = stage.database.cluster().freeze();
    stage.alice.click(&board, "Take 1").await.privately().says(NOT_MADE);
    drop(frozen);
    stage.alice.click(&board, "Take 1").await.publicly().shows_pile(38);
}

#[tokio::test]
async fn a_damaged_game_costs_only_its_own_commands() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let bot = Launch::new(&discord, &database).start().await;
    let general = discord.channel(discord.server(), "general");
    let [alice, bob] = ["alice", "bob"].map(|name| discord.person(name));
    alice.slash(general, COUNTDOWN).await;
    database.sql("UPDATE games SET state = 'forty'");
    let board = bob.slash(general, COUNTDOWN).await;

    alice.slash(general, "/nim hint").await.privately().says("Something went wrong on my side");
    bot.wait_for_output("stored data is damaged").await;
    bob.click(&board, "Take 1").await.shows_pile(38);
    database.sql("UPDATE games SET state = '40' WHERE state = 'forty'");
    alice.slash(general, "/nim resign").await.says("Game over");
    discord.assert_clean();
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_database_that_is_down() {
    let Some(database) = Database::own_postgres(Setup::default()) else { return };
    let mut stage = Stage::on(database).await;
    let board = stage.alice_types(COUNTDOWN).await;
    stage.database.cluster().crash();
    let click = stage.alice.click(&board, "Take 1").send().await.acknowledged().await;
    stage.bot.signal("TERM");
    assert_stops_in_time(&mut stage.bot).await;
    click.settled().await.privately().says(NOT_MADE);
}

#[tokio::test]
async fn postgres_is_reached_over_verified_tls() {
    let tls_only = Setup { tls_only: true, ..Setup::default() };
    let Some(database) = Database::own_postgres(tls_only) else { return };
    let verified = database.url().replace("sslmode=require", "sslmode=verify-full");
    let discord = Discord::start();

    let distrusting = Launch::new(&discord, &database).env("ROBONIM_DATABASE_URL", &verified);
    let refused = distrusting.run().await;
    assert!(!refused.status.success() && refused.stderr.contains("certificate"), "{refused:?}");

    let trusting = format!("{verified}&sslrootcert={}", database.cluster().certificate().display());
    let trust = |launch: Launch| launch.env("ROBONIM_DATABASE_URL", &trusting);
    Stage::launched(discord, database, trust).await.alice_types(COUNTDOWN).await.shows_pile(40);
}
