//! Several things at once, and several hosts on one database.

use std::time::Duration;

use tokio::time::Instant;

use super::audit::ranked_board;
use super::{Club, HALL, LOUNGE};
use crate::command::{Button, Stamp};
use crate::host::Outcome;
use crate::host::scene::Stop;
use crate::host::tables::Table;
use crate::nim::Move;
use crate::rating::{Ladder, Scope, Season};
use crate::store::tests::{Database, on_both_databases};
use crate::store::{Db, Lock, PATIENCE, StoreError};

on_both_databases!(
    a_stale_table_neither_doubles_a_move_nor_refuses_one,
    results_in_two_channels_race_each_other_a_season_and_forgetting,
    a_panic_costs_only_its_own_work,
);

async fn a_stale_table_neither_doubles_a_move_nor_refuses_one(database: Database) {
    let club = Club::on(database).await;
    let (alice, bob) = (club.visitor("alice"), club.visitor("bob"));
    let duel = alice.duels(&bob, "sizes:40 first:me").await;
    let click = Button::Take(Stamp::of(&duel), Move { pile: 0, count: 1 });

    let mut standby = club.switch_to(club.second_host().await);
    alice.does(click).await;
    standby = club.switch_to(standby);
    alice.is_refused(click, "old_board").await;
    bob.does("take 2").await;
    standby = club.switch_to(standby);
    assert!(alice.reads("take 3").await.contains("Pile: 34"));
    standby = club.switch_to(standby);
    alice.does("resign").await;
    club.switch_to(standby);
    bob.is_refused("take 1", "no_game").await;
}

async fn results_in_two_channels_race_each_other_a_season_and_forgetting(database: Database) {
    let club = Club::on(database).await;
    let (host, rival) = (club.host(), club.second_host().await);
    let moderator = club.visitor("mod").managing_the_server();
    let ladder = Ladder::of(HALL, Scope::Server);
    for round in 0..12 {
        let [alice, bob, carol] =
            ["alice", "bob", "carol"].map(|name| club.visitor(&format!("{name}{round}")));
        bob.duels(&carol, "").await;
        carol.does("resign").await;
        alice.duels(&bob, "").await;
        alice.at(LOUNGE).duels(&carol, "").await;
        let close = Button::Confirm(moderator.is_asked("nim-admin season scope:server").await);
        let (forgets, question) = (round % 2 == 1, alice.is_asked("forget").await);
        let answer = if forgets { Button::Confirm(question) } else { Button::Cancel(question) };

        let mut requests = [
            alice.request("resign"),
            alice.at(LOUNGE).request("resign"),
            moderator.request(close),
            alice.request(answer),
        ];
        requests.rotate_left(round / 2 % 4);
        let [a, b, c, d] = requests;
        let all = tokio::join!(host.handle(a), rival.handle(b), rival.handle(c), host.handle(d));
        for handled in <[_; 4]>::from(all) {
            if let Outcome::Refused(refusal) = handled.unwrap().outcome {
                assert!(forgets && <&str>::from(&refusal) == "no_game", "{refusal:?}");
            }
        }

        let closed = round as u64 + 1;
        let mut records = [(0, 0); 3];
        for number in [closed, closed + 1] {
            let board = ranked_board(&club, Season { ladder, number }).await;
            for (record, player) in records.iter_mut().zip([&alice, &bob, &carol]) {
                let season = board.get(&player.who.id).copied().unwrap_or_default().record;
                *record = (record.0 + season.wins, record.1 + season.losses);
            }
        }
        assert_eq!(records, [(0, if forgets { 0 } else { 2 }), (2, 0), (1, 1)], "round {round}");
        club.wait(Duration::from_secs(1)).await;
    }
}

async fn a_panic_costs_only_its_own_work(database: Database) {
    let club = Club::on(database).await;
    let (alice, host) = (club.visitor("alice"), club.host());
    let mut game = alice.starts("start sizes:99 first:me").await;
    let doomed = move |db: &mut Db<'_>, table: &mut Table| -> Result<(), Stop> {
        game.hinted = true;
        db.save_progress(&mut game)?;
        table.remember(&game);
        panic!("on purpose");
    };
    let (lock, deadline) = (Lock::Server(HALL.server, None), Instant::now() + PATIENCE);
    let neighbour = club.visitor("bob").at(LOUNGE);
    let (result, _, _) = tokio::join!(
        async { host.turn(HALL.channel, None, deadline).await?.write(lock, doomed).await },
        neighbour.does("start"),
        alice.does("take 1"),
    );
    assert!(matches!(result, Err(Stop::Store(StoreError::Panicked))));
    assert!(neighbour.game().await.is_some());
    let game = alice.game().await.unwrap();
    assert_eq!((game.move_count, game.hinted), (2, false));
}
