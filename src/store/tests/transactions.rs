//! Work is kept whole or not at all, and a database is opened safely.

use std::fs;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::round_trips::insert;
use super::{Database, contents, location, on_both_databases, open, read, write};
use crate::domain::tests::{Sitting, altered, house_setup};
use crate::domain::{Game, Mode, Robo};
use crate::id::{GameId, InteractionId, ServerId, UserId};
use crate::name::{Name, Person};
use crate::store::{OpenError, Store, StoreError, Writer, games, members, privacy, receipts};
use crate::time::Time;

on_both_databases!(
    work_that_fails_leaves_nothing_and_spoils_no_neighbour,
    undoing_to_a_mark_keeps_what_came_before,
    a_write_from_a_stale_copy_is_a_conflict,
    nobody_sits_at_two_games_in_one_channel,
    several_processes_may_create_one_database_at_once,
    a_newer_format_is_refused_untouched,
);

pub(super) fn game() -> Game {
    Sitting::against(Robo::Hidden(Mode::Smart), house_setup(), &mut StdRng::seed_from_u64(0)).game
}

async fn is_new(store: &Store, receipt: u64) -> bool {
    write(store, move |db| receipts::add(db, InteractionId(receipt))).await.unwrap()
}

async fn work_that_fails_leaves_nothing_and_spoils_no_neighbour(database: Database) {
    let store = open(&database).await;
    let after_receipt = |receipt: u64, then: fn(&Writer<'_>) -> Result<(), StoreError>| {
        write(&store, move |db| receipts::add(db, InteractionId(receipt)).and_then(|_| then(db)))
    };
    let results = tokio::join!(
        after_receipt(1, |_| Ok(())),
        after_receipt(2, |_| Err(StoreError::Conflict)),
        after_receipt(3, |_| panic!("on purpose")),
        after_receipt(4, |db| db.execute("DELETE FROM nowhere", &[])),
        after_receipt(5, |_| Ok(())),
    );
    for (receipt, result) in (1..).zip(<[_; 5]>::from(results)) {
        assert_eq!(result.is_ok(), [1, 5].contains(&receipt), "{receipt}: {result:?}");
        assert_eq!(is_new(&store, receipt).await, result.is_err());
    }
}

async fn undoing_to_a_mark_keeps_what_came_before(database: Database) {
    let store = open(&database).await;
    let work = |db: &Writer<'_>| {
        receipts::add(db, InteractionId(1))?;
        db.mark()?;
        receipts::add(db, InteractionId(2))?;
        db.undo_to_mark()
    };
    write(&store, work).await.unwrap();
    assert_eq!([is_new(&store, 1).await, is_new(&store, 2).await], [false, true]);
}

async fn a_write_from_a_stale_copy_is_a_conflict(database: Database) {
    let (store, rival) = (open(&database).await, open(&database).await);
    write(&store, |db| insert(db, &game())).await.unwrap();
    let save = |step| {
        move |db: &Writer<'_>| {
            games::save_progress(db, &mut altered(&game(), |data| data.step = step))
        }
    };
    let kept = match tokio::join!(write(&store, save(1)), write(&rival, save(2))) {
        (Ok(()), Err(StoreError::Conflict)) => 1,
        (Err(StoreError::Conflict), Ok(())) => 2,
        both => panic!("{both:?}"),
    };
    assert_eq!(read(&store, |db| games::find(db, game().id())).await.unwrap().step(), kept);
}

async fn nobody_sits_at_two_games_in_one_channel(database: Database) {
    let store = open(&database).await;
    write(&store, |db| insert(db, &game())).await.unwrap();
    let before = contents(&store).await;
    assert!(
        write(&store, |db| insert(db, &altered(&game(), |data| data.id = GameId(2))))
            .await
            .is_err()
    );
    assert_eq!(contents(&store).await, before);
}

async fn several_processes_may_create_one_database_at_once(database: Database) {
    let stores = tokio::join!(open(&database), open(&database), open(&database));
    for (expected, store) in (1..).zip(<[_; 3]>::from(stores)) {
        assert_eq!(write(&store, |db| Ok(games::next_id(db)?.0)).await.unwrap(), expected);
    }
}

async fn a_newer_format_is_refused_untouched(database: Database) {
    let (store, location) = (open(&database).await, location(&database));
    database.sql("UPDATE robonim_format SET version = 99");
    let before = contents(&store).await;
    assert!(matches!(Store::open(&location).await, Err(OpenError::Newer(99))));
    assert!(matches!(Store::open_existing(&location).await, Err(OpenError::Newer(99))));
    assert_eq!(contents(&store).await, before);
}

#[tokio::test]
async fn an_erased_name_leaves_the_disk_once_a_long_reader_has_finished() {
    let database = Database::sqlite();
    let is_on_disk = || {
        let files = fs::read_dir(database.file().parent().unwrap()).unwrap();
        let mut contents = files.map(|file| fs::read(file.unwrap().path()).unwrap());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains("zelda"))
    };
    let (store, zelda) =
        (open(&database).await, Person { id: UserId(7), name: Name::new("zelda"), username: None });
    write(&store, move |db| members::enrol(db, &zelda, ServerId(1), Time::from_millis(0)))
        .await
        .unwrap();
    let export = rusqlite::Connection::open(database.file()).unwrap();
    export.execute_batch("BEGIN; SELECT * FROM members").unwrap();
    write(&store, |db| privacy::finish_erasing(db, UserId(7))).await.unwrap();
    assert!(is_on_disk());

    export.execute_batch("ROLLBACK").unwrap();
    assert!(is_new(&store, 1).await);
    assert!(!is_on_disk());
}

/// PostgreSQL keeps such a plan while the table fills, if it has been told that the table is empty.
#[tokio::test]
async fn a_new_database_does_not_plan_to_read_every_game_to_find_one() {
    let Some(database) = Database::postgres() else { return };
    open(&database).await;
    let plan = database.sql("EXPLAIN SELECT * FROM games WHERE id = 1");
    assert!(plan.starts_with("Index Scan"), "{plan}");
}
