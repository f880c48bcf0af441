//! Leaderboards, statistics and history.

use super::pages::paged;
use super::reply::{Control, Message, Reply};
use super::{Style, pictures, words};
use crate::command::Button;
use crate::game::{Game, Kind, Score, Seat, Shown};
use crate::host::{Leaderboard, Page, Stats};
use crate::name::Person;
use crate::rating::GAMES_TO_ESTABLISH;
use crate::store::Entry;

/// Of a rule set's name in the history, so that ten lines with the longest names fit one message.
const RULES_CHARS: usize = 16;

pub(crate) fn leaderboard(style: Style, leaderboard: &Leaderboard) -> Reply {
    let Leaderboard { scope, season, is_closed, page, own } = leaderboard;
    let closed = if *is_closed { ", closed" } else { "" };
    let mut lines =
        vec![style.bold(&format!("Leaderboard of this {scope}, season {season}{closed}"))];
    let how_to_enter = format!(
        "Finish a ranked game to get on it: {} or {}.",
        style.nim("start"),
        style.nim("challenge")
    );
    let is_own = |entry: &Entry| own.as_ref().is_some_and(|own| own.person.id == entry.person.id);
    lines.extend(page.items.iter().map(|entry| {
        if is_own(entry) { style.bold(&row(style, entry)) } else { row(style, entry) }
    }));
    match own {
        Some(own) if !page.items.iter().any(is_own) => {
            lines.extend(["…".into(), style.bold(&row(style, own))]);
        }
        None if page.total == 0 && *is_closed => lines.push("Nobody is on this board.".into()),
        None if page.total == 0 => {
            lines.push(format!("Nobody is on this board yet. {how_to_enter}"));
        }
        None if !is_closed => lines.push(style.aside(&format!("Not on the board? {how_to_enter}"))),
        _ => {}
    }
    if page.items.iter().chain(own).any(|entry| !entry.standing.rating().established) {
        lines.push(style.aside(&format!(
            "A ? marks a rating from fewer than {GAMES_TO_ESTABLISH} rated games. \
             Those are listed last."
        )));
    }
    let turn_to = |page: u64| Button::LeaderboardPage { scope: *scope, season: *season, page };
    paged(style, Message::public(lines.join("\n")), page, turn_to)
}

/// `#1 alice · 1712 · 14–3`
pub(crate) fn row(style: Style, entry: &Entry) -> String {
    let (rating, record) =
        (words::rating(entry.standing.rating()), words::record(entry.standing.record));
    format!("#{} {} · {rating} · {record}", entry.rank, style.name(&entry.person.name))
}

pub(crate) fn stats(style: Style, stats: &Stats) -> Message {
    let Stats { player, career, entries } = stats;
    let name = style.name(player);
    let left_out =
        style.aside("Coached games, crowd games and ranked wins after a hint are not counted.");
    if career.games() == 0 {
        let start = style.nim("start");
        return Message::private(format!(
            "{name} has no games to count here yet. {start} deals one.\n{left_out}"
        ));
    }
    let mut lines = vec![format!(
        "{} {} here, practice included.",
        style.bold(&format!("Stats for {name}:")),
        words::counted(career.games(), "game")
    )];
    for (scope, Entry { rank, standing, .. }) in entries {
        lines.push(format!(
            "Rating in this {scope}: {} (#{rank})",
            style.bold(&words::rating(standing.rating()))
        ));
    }
    if let Some(peak) = career.ratings.iter().max() {
        let games = words::counted(career.ratings.len() as u64, "ranked game");
        lines.push(format!("Highest in the server's season: {peak}, over {games}"));
    }
    let opponents = [
        ("smart ROBO", career.smart),
        ("sloppy ROBO", career.sloppy),
        ("stupid ROBO", career.stupid),
        ("people", career.people),
    ];
    lines
        .extend(opponents.map(|(who, record)| format!("Against {who}: {}", words::record(record))));
    lines.push(format!("Winning streak: {} now, {} at best", career.streak, career.best_streak));
    let tally = career.tally;
    lines.push(match tally.accuracy() {
        Some(percent) => format!(
            "Accuracy: {percent}%, a best move in {} of {}",
            tally.best_moves,
            words::counted(tally.chances, "winning position")
        ),
        None => "Accuracy: no move from a winning position yet".into(),
    });
    lines.push(left_out);
    Message::public(lines.join("\n")).with_picture(pictures::ratings(player, &career.ratings))
}

pub(crate) fn history(style: Style, player: &Person, page: &Page<Shown>) -> Reply {
    let name = style.name(&player.name);
    if page.items.is_empty() {
        return Message::private(format!(
            "{name} has no finished games here yet. {} deals one.",
            style.nim("start")
        ))
        .into_update();
    }
    let mut lines = vec![style.bold(&format!("Finished games of {name}, newest first"))];
    lines.extend(page.items.iter().map(|game| {
        let seat = game.seat_of(player.id).unwrap_or(Seat::Home);
        format!(
            "{} {} · {}",
            style.bold(&format!("#{}", game.id)),
            summary(style, game, seat),
            style.when(game.played_at)
        )
    }));
    let buttons = page
        .items
        .iter()
        .map(|game| Control::new(format!("Review #{}", game.id), Button::Review(game.id)));
    paged(style, Message::private(lines.join("\n")).with_buttons(buttons), page, |page| {
        Button::HistoryPage(player.id, page)
    })
}

/// A finished game in one line, from one seat.
pub(crate) fn summary(style: Style, game: &Game, seat: Seat) -> String {
    let result = match game.ending().and_then(|ending| ending.score(seat)) {
        Some(Score::Win) => "Won against",
        Some(Score::Loss) => "Lost to",
        Some(Score::Draw) => "Drew with",
        None => "No result against",
    };
    let mode = words::mode_in_brackets(game);
    let kind = match game.kind() {
        Kind::Crowd | Kind::Coached => game.kind().to_string(),
        _ if game.is_ranked() => {
            format!("ranked {}", words::rules_name(style, &game.setup, RULES_CHARS))
        }
        _ => "practice".into(),
    };
    format!(
        "{result} {}{mode} · {kind} · {}",
        words::player(style, game, seat.other()),
        words::counted(game.move_count, "move")
    )
}
