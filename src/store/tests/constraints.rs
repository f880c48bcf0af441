//! The database itself refuses what the program should never write.

use super::round_trips::insert;
use super::transactions::game;
use super::{Database, contents, on_both_databases, open, write};
use crate::store::StoreError;

on_both_databases!(nonsense_is_refused_as_a_bug_and_not_as_an_outage);

async fn nonsense_is_refused_as_a_bug_and_not_as_an_outage(database: Database) {
    let store = open(&database).await;
    write(&store, |db| insert(db, &game())).await.unwrap();
    let before = contents(&store).await;
    for sql in [
        "UPDATE games SET status = 'over'",
        "UPDATE games SET purpose = 'solo'",
        "UPDATE games SET winner = 0",
        "UPDATE games SET allowance = 5",
        "UPDATE games SET home_best_moves = home_chances + 1",
        "UPDATE seats SET game = 99",
        "INSERT INTO moves VALUES (99, 1, '0:1')",
        "INSERT INTO standings VALUES (99, 1, 0, 1, 0, 1500, 1500, 350, 0.06, 0, 0, 0, 0)",
    ] {
        let result = write(&store, move |db| db.execute(sql, &[])).await;
        assert!(matches!(result, Err(StoreError::Bug(_))), "{sql}: {result:?}");
    }
    assert_eq!(contents(&store).await, before);
}
