//! Kills the bot at random moments under load, and holds what it stored against what people saw.

mod party;
mod solo;
mod stored;

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::watch;

use self::party::Party;
use self::solo::Seat;
use self::stored::Stored;
use super::bot::Launch;
use super::database::Database;
use super::standin::Discord;
use super::wait::{PATIENCE, within};

const SEATS: usize = 16;
const CHANNELS: usize = 4;
/// An export grows with all the rounds before it, so not every round gets one.
const ROUNDS_PER_AUDIT: usize = 10;
/// An arena is paired by a job, which a short round leaves no time for.
const ROUNDS_PER_LONG_ONE: usize = 4;

/// What a run got through.
#[derive(Debug, Default)]
pub struct Summary {
    /// By the purpose of their game.
    pub moves: BTreeMap<String, usize>,
    /// Interactions with ROBO that a kill left unanswered.
    pub interrupted: usize,
}

/// Plays through `rounds` kills, and panics if a move is lost, doubled or half made.
pub async fn survive(database: &Database, rounds: usize) -> Summary {
    let discord = Discord::start();
    discord.set_logins_left(rounds as u64 + 1000);
    let mut bot = Launch::new(&discord, database).unthrottled().start().await;
    let server = discord.server();
    let channels = [(); CHANNELS].map(|()| discord.channel(server, "general"));
    let mut seats: Vec<_> =
        (0..SEATS).map(|seat| Seat::new(&discord, channels[seat % CHANNELS])).collect();
    let mut parties = [
        Party::for_matches(&discord, server),
        Party::for_homework(&discord, server).await,
        Party::for_an_arena(&discord, server).await,
    ];
    let mut summary = Summary::default();

    for round in 1..=rounds {
        let (boards, moves) = (watch::Sender::new(0), [0; 3].map(watch::Sender::new));
        let playing = futures_util::future::join(
            join_all(seats.iter_mut().map(|seat| seat.keep_playing(&boards))),
            join_all(parties.iter_mut().zip(&moves).map(|(party, its)| party.keep_playing(its))),
        );
        let is_long = round % ROUNDS_PER_LONG_ONE == 1;
        let time_to_kill = async {
            // However slow the machine, the kill must land among moves.
            let have_moved = || moves.iter().all(|moves| *moves.borrow() > 0);
            let is_under_way = || *boards.borrow() >= 2 * SEATS && (!is_long || have_moved());
            assert!(within(PATIENCE, is_under_way).await, "round {round}: play did not resume");
            let longest = if is_long { 1_200_000 } else { 200_000 };
            tokio::time::sleep(Duration::from_micros(rand::random_range(0..longest))).await;
        };
        tokio::select! {
            _ = playing => unreachable!("a party never stops"),
            () = time_to_kill => {}
        }
        assert_eq!(bot.status(), None, "round {round}: the bot ended by itself");
        bot.kill();
        summary.interrupted += seats.iter().filter(|seat| seat.unanswered.is_some()).count();

        bot.restart().await;
        if round % ROUNDS_PER_AUDIT == 0 || round == rounds {
            let export = Launch::new(&discord, database).args(&["export"]).run().await;
            assert!(export.status.success(), "the export failed: {}", export.stderr);
            let stored = Stored::read(&export.stdout);
            solo::audit(&stored, &seats);
            party::audit(&stored, &parties);
            stored.check_matches();
            summary.moves = stored.moves_by_purpose();
        }
    }
    discord.assert_clean();
    summary
}
