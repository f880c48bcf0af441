//! What a tournament adds to a match's board, and what stands for the board until there is one.

use super::post;
use crate::domain::{Bracket, Ending, Game, Match, MatchEnding, Seat, Stage};
use crate::host::{Board, Occasion, PairingReport, UndealtPairing};
use crate::language::say;
use crate::name::Person;
use crate::view::players;
use crate::view::reply::Message;
use crate::view::style::Style;

pub(crate) fn heading(style: Style, game: &Game, report: &PairingReport) -> String {
    let ([home, away], number) =
        (players::names(style, game), game.in_match().map_or(1, Match::game_number));
    say!(style, "heading-pairing", occasion = occasion(style, report), number, home, away)
}

/// Such as `Tournament: Friday Cup, semi-final`.
fn occasion(style: Style, PairingReport { tournament, pairing, .. }: &PairingReport) -> String {
    let heading = post::heading(style, tournament);
    match pairing.pair.node.map(Bracket::round_of) {
        Some(places) => say!(style, "tournament-with-round", heading, round = round(style, places)),
        None => heading,
    }
}

pub(super) fn round(style: Style, places: u64) -> String {
    match places {
        2 => say!(style, "round-final"),
        4 => say!(style, "round-semi-final"),
        8 => say!(style, "round-quarter-final"),
        _ => say!(style, "round-of", places),
    }
}

/// What goes above the position.
pub(crate) fn introduction(style: Style, board: &Board, report: &PairingReport) -> Vec<String> {
    let is_late = matches!(board.occasion, Occasion::Recovered { held_a_move: true });
    let late = is_late.then(|| say!(style, "tournament-board-is-late"));
    at_the_start(style, &board.game, report).into_iter().chain(late).collect()
}

fn at_the_start(style: Style, game: &Game, report: &PairingReport) -> Option<String> {
    match game.in_match().filter(|_| game.move_count() == 0 && game.is_live())?.stage {
        Stage::First { .. } => Some(style.aside(&post::terms(style, &report.tournament))),
        Stage::Second { first_winner: Some(seat), .. } => Some(say!(
            style,
            "tournament-first-game-won",
            name = players::subject(style, game, seat)
        )),
        Stage::Second { first_winner: None, .. } => {
            Some(say!(style, "tournament-first-game-drawn"))
        }
    }
}

/// What the end of its match means for the tournament, where the verdict does not say.
pub(crate) fn consequence(style: Style, game: &Game, report: &PairingReport) -> Option<String> {
    let name = |seat: Seat| players::subject(style, game, seat);
    match (game.ending()?, game.match_ending()?, report.pairing.result) {
        (_, _, None) => Some(say!(style, "tournament-pairing-cancelled")),
        (Ending::TimedOut(seat), ..) if report.may_rejoin => {
            let tournament = style.nim("tournament");
            Some(say!(style, "tournament-may-rejoin", name = name(seat), tournament))
        }
        (_, MatchEnding::Drawn | MatchEnding::NoResult, Some(result)) => {
            Some(say!(style, "tournament-pairing-awarded", name = name(result.winner?)))
        }
        _ => None,
    }
}

/// Puts both players above a message, which pings them when it is new and stands out for them after.
pub(crate) fn calling(style: Style, people: &[&Person], message: Message) -> Message {
    players::pinging(style, people, message, |people| {
        say!(style, "tournament-this-is-yours", people)
    })
}

pub(super) fn undealt(style: Style, undealt: &UndealtPairing) -> Message {
    let UndealtPairing { report, players, busy, deadline } = undealt;
    let people: Vec<&Person> = players.iter().flatten().collect();
    let style = style.among(&people);
    let news = match report.pairing.result.map(|result| players[result.winner?].as_ref()) {
        Some(Some(winner)) => {
            let verdict = say!(style, "match-over-by-forfeit", name = style.person(winner));
            format!("{}\n{}", say!(style, "tournament-never-dealt"), style.bold(&verdict))
        }
        Some(None) => style.bold(&say!(style, "match-over-no-result")),
        None if report.tournament.is_over() => say!(style, "tournament-pairing-cancelled"),
        None if busy.is_empty() => say!(style, "tournament-about-to-deal"),
        None => {
            let people = style.language.and_list(busy.iter().map(|person| style.person(person)));
            say!(
                style,
                "tournament-waits-for-a-game",
                people,
                resign = style.nim("resign"),
                when = style.when(*deadline)
            )
        }
    };
    calling(style, &people, Message::public(news).preceded_by(&occasion(style, report)))
}
