//! What the players of a game are called.

use crate::domain::{Game, Mode, Player, Robo, Seat};
use crate::language::say;
use crate::name::ROBO_NAME;
use crate::picture::DrawnName;
use crate::view::style::Style;

pub(crate) fn name(style: Style, game: &Game, seat: Seat) -> String {
    match game.player(seat) {
        Player::Person(person) => style.name(&person.name),
        Player::Guest(name) => style.name(name),
        Player::Former => say!(style, "player-former"),
        Player::Robo(_) => ROBO_NAME.into(),
        Player::Crowd(_) => say!(style, "player-crowd"),
    }
}

pub(crate) fn names(style: Style, game: &Game) -> [String; 2] {
    Seat::BOTH.map(|seat| name(style, game, seat))
}

/// A seat's name, followed by ROBO's mode in brackets once that may be known.
pub(crate) fn name_with_mode(style: Style, game: &Game, seat: Seat) -> String {
    let name = name(style, game, seat);
    match game.robo().and_then(Robo::mode) {
        Some(known) => say!(style, "player-with-mode", name, mode = mode(style, known)),
        None => name,
    }
}

/// The people who answer for a game: `alice`, or `alice and bob`.
pub(crate) fn people(style: Style, game: &Game) -> String {
    style.language.and_list(game.people().map(|(_, person)| style.name(&person.name)))
}

pub(crate) fn mode(style: Style, mode: Mode) -> String {
    match mode {
        Mode::Stupid => say!(style, "mode-stupid"),
        Mode::Sloppy => say!(style, "mode-sloppy"),
        Mode::Smart => say!(style, "mode-smart"),
    }
}

/// Both names for a picture, where nothing is escaped.
pub(crate) fn drawn_names(style: Style, game: &Game) -> [DrawnName; 2] {
    Seat::BOTH.map(|seat| DrawnName {
        name: name(Style::plain(style.language), game, seat),
        fallback: say!(style, "picture-player", number = seat as usize + 1),
    })
}
