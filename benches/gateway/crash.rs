//! Many rounds of the crash harness, on both databases.

use crate::contender::Contender;
use crate::support::crash::{Summary, survive};

pub async fn run(rounds: u32) {
    for database in
        [Contender::Sqlite, Contender::Postgres].into_iter().filter_map(Contender::database)
    {
        let Summary { moves, interrupted } = survive(&database, rounds as usize).await;
        println!(
            "{}: {rounds} kills cut off {interrupted} interactions. \
             None of these moves was lost, doubled or half made: {moves:?}",
            database.kind()
        );
    }
}
