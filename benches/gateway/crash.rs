//! Many rounds of the crash harness, on both databases.

use crate::contender::Contender;
use crate::support::crash::{Summary, survive};

pub async fn run(rounds: u32) {
    for database in
        [Contender::Sqlite, Contender::Postgres].into_iter().filter_map(Contender::database)
    {
        let Summary { games, moves, interrupted } = survive(&database, rounds as usize).await;
        println!(
            "{}: {rounds} kills cut off {interrupted} interactions. \
             Of {moves} moves in {games} games, none was lost, doubled or half made.",
            database.kind()
        );
    }
}
