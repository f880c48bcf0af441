//! What the players of a game are called, and how they are pinged.

use crate::domain::{Game, Mode, Player, Robo, Seat};
use crate::language::say;
use crate::name::{Name, Person, ROBO_NAME};
use crate::picture::DrawnName;
use crate::view::namesakes::ROOM_IN_TEXT;
use crate::view::reply::Message;
use crate::view::style::Style;

/// About as many letters as a picture shows of a name before it cuts the rest.
pub(super) const ROOM_IN_A_PICTURE: usize = 18;

pub(crate) fn name(style: Style, game: &Game, seat: Seat) -> String {
    name_within(style, game, seat, ROOM_IN_TEXT)
}

/// As [`name`], to begin a sentence.
pub(crate) fn subject(style: Style, game: &Game, seat: Seat) -> String {
    capitalised(style, game.player(seat)).unwrap_or_else(|| name(style, game, seat))
}

/// `None` for anyone with a name of their own, which is shown as it is written.
fn capitalised(style: Style, player: &Player) -> Option<String> {
    match player {
        Player::Former => Some(say!(style, "player-former-capitalised")),
        Player::Crowd(_) => Some(say!(style, "player-crowd-capitalised")),
        Player::Person(_) | Player::Guest(_) | Player::Robo(_) => None,
    }
}

fn name_within(style: Style, game: &Game, seat: Seat, room: usize) -> String {
    match game.player(seat) {
        Player::Person(person) => style.person_against(person, rival(game, seat), room),
        Player::Guest(name) => style.name(name),
        Player::Former => say!(style, "player-former"),
        Player::Robo(_) => ROBO_NAME.into(),
        Player::Crowd(_) => say!(style, "player-crowd"),
    }
}

/// One of the people who answer for a game, the starter of a crowd's included.
pub(crate) fn person(style: Style, game: &Game, person: &Person) -> String {
    let rival = game.seat_of(person.id).and_then(|seat| rival(game, seat));
    style.person_against(person, rival, ROOM_IN_TEXT)
}

fn rival(game: &Game, seat: Seat) -> Option<&Name> {
    match game.player(seat.other()) {
        Player::Person(Person { name, .. }) | Player::Guest(name) => Some(name),
        Player::Former | Player::Robo(_) | Player::Crowd(_) => None,
    }
}

/// The people of these games, and `others`, for [`Style::among`].
pub(crate) fn company<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    others: impl IntoIterator<Item = &'a Person>,
) -> Vec<&'a Person> {
    let players = games.into_iter().flat_map(Game::people).map(|(_, person)| person);
    let mut company: Vec<&Person> = players.chain(others).collect();
    company.sort_by_key(|person| person.id.0);
    company.dedup();
    company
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
    style.language.and_list(game.people().map(|(_, one)| person(style, game, one)))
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
        name: capitalised(style, game.player(seat)).unwrap_or_else(|| {
            name_within(Style::plain(style.language), game, seat, ROOM_IN_A_PICTURE)
        }),
        fallback: say!(style, "picture-player", number = seat as usize + 1),
    })
}

/// The message, under a line that `call` makes of these people's mentions.
pub(crate) fn pinging(
    style: Style,
    people: &[&Person],
    message: Message,
    call: impl FnOnce(String) -> String,
) -> Message {
    let (mentions, pings): (Vec<String>, _) =
        people.iter().map(|person| (style.among(people).mention(person), person.id)).unzip();
    Message { pings, ..message.preceded_by(&call(style.language.and_list(mentions))) }
}
