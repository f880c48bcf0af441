//! Random commands, clicks, repeats, time-outs and restarts, audited after every step.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::audit::Audit;
use super::visitor::Action;
use super::{Club, ELSEWHERE, HALL, THREAD, Visitor, person};
use crate::command::{
    AdminCommand, Button, Command, DuelButton, PlayButton, QuestionButton, Stamp,
};
use crate::domain::{Game, MatchEnding, Mode};
use crate::host::route;
use crate::host::{CommandOutcome, DuelOutcome};
use crate::id::{GameId, Place};
use crate::store::tests::{Database, on_both_databases};
use crate::view::tests::{messages, shown};
use crate::view::{ControlRow, Reply};

on_both_databases!(standings_always_follow_from_the_stored_games);

const NAMES: [&str; 3] = ["alice", "bob", "carol"];
/// Many of its games are drawn.
const RULES_WITH_DRAWS: &str =
    "[rules.stuck]\nsizes = '4-9'\ntakes = '2,3'\nlast = 'wins'\nstuck = 'draw'\nranked = true";
const LINES: [&str; 19] = [
    "start rules:stuck",
    "challenge rules:stuck",
    "start",
    "start max:12",
    "start rules:marienbad",
    "start robo:sloppy max:9",
    "start crowd:true max:9",
    "coach Gran sizes:6",
    "challenge max:12",
    "challenge bob rules:marienbad",
    "match rules:stuck",
    "match bob max:12",
    "take 1",
    "board",
    "hint",
    "resign",
    "pause",
    "review",
    "nim-admin void alice",
];
const MODERATION: [&str; 8] = [
    "nim-admin season",
    "nim-admin season scope:server",
    "nim-admin remove bob",
    "nim-admin remove carol scope:server",
    "nim-admin ban carol",
    "nim-admin unban carol",
    "nim-admin unban carol",
    "nim-admin settings turn:20m",
];

async fn standings_always_follow_from_the_stored_games(database: Database) {
    let seed = if database.kind() == "SQLite" { 6 } else { 8 };
    let club = Club::with_settings(database, RULES_WITH_DRAWS).await;
    let (rng, mut audit) = (&mut StdRng::seed_from_u64(seed), Audit::default());
    let mut standby = club.second_host().await;
    let (mut buttons, mut delivered) = (Vec::<(Place, Button)>::new(), None);
    for _ in 0..800 {
        let place = *[HALL, HALL, THREAD, ELSEWHERE].choose(rng).unwrap();
        let mut visitor = club.visitor(NAMES.choose(rng).unwrap()).at(place).managing_the_server();
        let command = match rng.random_range(0..100) {
            0 => {
                club.restart_after(Duration::from_hours(30)).await;
                None
            }
            1..4 => {
                club.wait(Duration::from_mins(*[1, 6, 1500].choose(rng).unwrap())).await;
                delivered = None;
                None
            }
            4..7 => {
                club.sweep().await;
                None
            }
            7..12 => {
                standby = club.switch_to(standby);
                None
            }
            12..17 => {
                if let Some(repeat) = delivered.take() {
                    assert!(club.host().handle(repeat).await.is_none());
                }
                None
            }
            17..45 => {
                buttons[buttons.len().saturating_sub(8)..].choose(rng).map(|&(at, button)| {
                    visitor.place = at;
                    Command::Press(button)
                })
            }
            45..48 => Some(MODERATION.choose(rng).unwrap().into_command()),
            48..50 => {
                visitor.who = person("referee");
                let ranked = club
                    .numbers(
                        "SELECT game FROM results WHERE rank_after > 0 ORDER BY game DESC LIMIT 6",
                    )
                    .await;
                ranked.choose(rng).map(|row| AdminCommand::VoidResult(GameId(row[0]), None).into())
            }
            50..52 => {
                // Left to chance, few matches would be played to their end.
                let rules = ["rules:stuck", "max:12"].choose(rng).unwrap();
                play_a_match(&visitor, rules, rng, &mut audit).await;
                None
            }
            52..72 => Some(LINES.choose(rng).unwrap().into_command()),
            _ => legal_move(&visitor, rng).await,
        };
        if let Some(command) = confirmed(&visitor, command).await {
            let request = visitor.request(command);
            let handled = club.delivers(request.clone()).await;
            audit.note(&club, visitor.place, &handled.outcome).await;
            if !matches!(handled.outcome, CommandOutcome::Refused(_)) {
                let offered = some_buttons(&shown(&handled.outcome, &handled.news));
                buttons.extend(offered.into_iter().map(|button| (visitor.place, button)));
            }
            let writes = route::handler(&request.command).always_writes();
            delivered = writes.then_some(request);
        }
        audit.check(&club).await;
    }
    audit.check_that_no_ending_changed(&club).await;
    let rated: u64 = audit.standings().map(|standing| standing.rated_games).sum();
    let draws: u64 = audit.standings().map(|standing| standing.record.draws).sum();
    assert!(rated >= 20 && draws > 0 && audit.closed_seasons() > 0, "{rated} rated, {draws} drawn");
    let is_on_time = |game: &Game| matches!(game.match_ending(), Some(MatchEnding::OnTime(_)));
    let covered = [
        audit.games_where(|game| game.is_ranked() && is_on_time(game)),
        audit.games_where(Game::is_result_voided),
        audit.bans,
    ];
    assert!(
        covered.iter().all(|&count| count > 0),
        "matches, voided results and bans: {covered:?}"
    );
}

/// The command or, for a moderator's that asks first, its Confirm.
async fn confirmed(visitor: &Visitor<'_>, command: Option<Command>) -> Option<Command> {
    use AdminCommand::{CloseSeason, Remove, VoidResult};
    let Some(asks @ Command::Admin(CloseSeason(_) | Remove(..) | VoidResult(..))) = command else {
        return command;
    };
    match visitor.tries(asks).await.outcome {
        CommandOutcome::Asked(question, _) => {
            Some(QuestionButton::Confirm(question).into_command())
        }
        _ => None,
    }
}

/// Against one of the others, if both are free. It may stop short of the end.
async fn play_a_match(challenger: &Visitor<'_>, rules: &str, rng: &mut StdRng, audit: &mut Audit) {
    let club = challenger.club;
    let players = NAMES.map(|name| club.visitor(name).at(challenger.place));
    let opponent = players.iter().find(|other| other.who != challenger.who).unwrap();
    let offered = challenger.tries(&*format!("match {rules}")).await.outcome;
    let CommandOutcome::Duels(DuelOutcome::Challenged { challenge, .. }) = offered else { return };
    opponent.tries(DuelButton::Accept(challenge.id)).await;
    for player in [challenger, opponent].into_iter().cycle().take(rng.random_range(8..40)) {
        club.wait(Duration::from_millis(rng.random_range(0..2000))).await;
        if let Some(take) = legal_move(player, rng).await {
            player.tries(take).await;
        }
        audit.check(club).await;
    }
}

async fn legal_move(visitor: &Visitor<'_>, rng: &mut StdRng) -> Option<Command> {
    let game = visitor.game().await?;
    let take = Mode::Sloppy.choose(game.state(), rng)?;
    Some(PlayButton::Take(Stamp::of(&game), take).into_command())
}

/// The first button of a reply and its last row, so that moves do not crowd out the rest.
fn some_buttons(reply: &Reply) -> Vec<Button> {
    let controls = messages(reply).flat_map(|message| {
        let first = message.rows.first().map(|row| &row.controls()[0]);
        first.into_iter().chain(message.rows.last().into_iter().flat_map(ControlRow::controls))
    });
    controls.map(|control| control.button).collect()
}
