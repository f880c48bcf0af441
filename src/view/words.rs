//! The phrases that several views share. Some are fixed, so that scripts can follow a game.

use std::ops::RangeInclusive;

use super::Style;
use crate::game::{Ending, Game, Player, Robo, Seat, Setup};
use crate::name::{ROBO_NAME, clipped};
use crate::nim::{Family, Last, Move, Position, Rules, Sizes, Stuck, Takes};
use crate::rating::{Rating, Record};

pub(crate) fn player(style: Style, game: &Game, seat: Seat) -> String {
    match &game.players[seat] {
        Player::Person(person) => style.name(&person.name),
        Player::Guest(name) => style.name(name),
        Player::Former => "a former player".into(),
        Player::Robo(_) => ROBO_NAME.into(),
        Player::Crowd(_) => "the crowd".into(),
    }
}

pub(crate) fn players(style: Style, game: &Game) -> [String; 2] {
    Seat::BOTH.map(|seat| player(style, game, seat))
}

/// The people who answer for a game: `alice`, or `alice and bob`.
pub(crate) fn people(style: Style, game: &Game) -> String {
    game.people().map(|(_, person)| style.name(&person.name)).collect::<Vec<_>>().join(" and ")
}

/// ` (smart)` once ROBO's mode may be known, and nothing in a game without it.
pub(crate) fn mode_in_brackets(game: &Game) -> String {
    game.robo().and_then(Robo::mode).map_or_else(String::new, |mode| format!(" ({mode})"))
}

/// `Pile: 31` or `Piles: 3 · 0 · 7`.
pub(crate) fn position(position: &Position) -> String {
    format!("{}: {}", if position.piles().len() == 1 { "Pile" } else { "Piles" }, piles(position))
}

pub(crate) fn piles(position: &Position) -> String {
    position.piles().iter().map(u64::to_string).collect::<Vec<_>>().join(" · ")
}

/// `5` or `2 from pile 3`.
pub(crate) fn amount(take: Move, position: &Position) -> String {
    match position.piles() {
        [_] => take.count.to_string(),
        _ => format!("{} from pile {}", take.count, take.pile + 1),
    }
}

/// `Game over: alice wins.`
pub(crate) fn game_over(style: Style, game: &Game, ending: Ending) -> String {
    let result = match ending.winner() {
        Some(winner) => format!("{} wins", player(style, game, winner)),
        None if ending == Ending::Drawn => "drawn".into(),
        None => "no result".into(),
    };
    style.bold(&format!("Game over: {result}."))
}

/// What may be taken from a pile that allows something: `1 to 15`, `1, 3 or 4`.
pub(crate) fn counts(takes: Takes, pile: u64) -> String {
    match (takes.family(), takes.choices(pile)) {
        (Family::Set, _) => {
            let members: Vec<u64> = takes.members().filter(|&count| count <= pile).collect();
            match members[..] {
                [least, _, _, .., most] if most - least + 1 == members.len() as u64 => {
                    format!("{least} to {most}")
                }
                _ => or_list(members),
            }
        }
        (_, most @ 3..) => format!("1 to {most}"),
        (_, most) => or_list(1..=most),
    }
}

/// What the player to move may do: `take 1 to 15`, `take any number from one pile`.
pub(crate) fn allowed(takes: Takes, position: &Position) -> String {
    match position.piles() {
        &[pile] => format!("take {}", counts(takes, pile)),
        _ => format!("take {}", rule(takes, true)),
    }
}

/// What any move may take: `1 to half of the pile`, `1, 3 or 4 from one pile`.
pub(crate) fn rule(takes: Takes, several_piles: bool) -> String {
    let amount = match takes.family() {
        Family::Half if several_piles => return "1 to half of one pile".into(),
        Family::Half => return "1 to half of the pile".into(),
        Family::Any => "any number".into(),
        Family::Cap(_) | Family::Set => counts(takes, u64::MAX),
    };
    if several_piles { format!("{amount} from one pile") } else { amount }
}

/// The rules in a sentence or two.
pub(crate) fn rules(rules: Rules, piles: usize) -> String {
    let stuck = match rules.stuck {
        _ if !rules.takes.can_get_stuck() => "",
        Stuck::LastMove => " If nobody can move, the last move counts as taking it.",
        Stuck::Draw => " If marbles remain and nobody can move, it is a draw.",
    };
    format!(
        "Take {}; whoever takes the last marble {}.{stuck}",
        rule(rules.takes, piles > 1),
        rules.last
    )
}

/// The piles that are dealt, then the rules.
pub(crate) fn terms(played_by: Rules, sizes: &Sizes) -> String {
    let size = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    };
    let ranges = sizes.ranges();
    let piles = match ranges {
        [only] => format!("a pile of {}", size(only)),
        [first, rest @ ..] if rest.iter().all(|range| range == first) => {
            format!("{} piles of {} each", ranges.len(), size(first))
        }
        _ => format!("piles of {}", list(ranges.iter().map(size), "and")),
    };
    format!("Played with {piles}. {}", rules(played_by, ranges.len()))
}

/// The rules in a few words, for a list.
pub(crate) fn rules_in_brief(rules: Rules, sizes: &Sizes) -> String {
    let draws = if rules.takes.can_get_stuck() && rules.stuck == Stuck::Draw {
        ", stuck draws"
    } else {
        ""
    };
    let (sizes, takes) = (clipped(&sizes.to_string(), 28), clipped(&rules.takes.to_string(), 20));
    format!("sizes {sizes}, takes {takes}, last {}{draws}", rules.last)
}

/// What a list calls a game's rules. A name is cut to `most` characters.
pub(crate) fn rules_name(style: Style, setup: &Setup, most: usize) -> String {
    match &setup.name {
        Some(name) => style.quote(&clipped(name.as_typed(), most)),
        None => rules_in_brief(setup.rules, &setup.sizes),
    }
}

/// Whether the safe sizes 1, 3, 7, 15 and so on say all there is to say.
pub(crate) fn is_house_game(rules: Rules, piles: usize) -> bool {
    rules.takes == Takes::HALF && rules.last == Last::Loses && piles == 1
}

pub(crate) fn rating(rating: Rating) -> String {
    format!("{}{}", rating.points, if rating.established { "" } else { "?" })
}

pub(crate) fn record(record: Record) -> String {
    match record {
        Record { wins, losses, draws: 0 } => format!("{wins}–{losses}"),
        Record { wins, losses, draws } => format!("{wins}–{losses} · {draws} drawn"),
    }
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn or_list(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => "nothing".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_of_takes_is_not_spelt_out() {
        let said = |takes: &str, pile| counts(takes.parse().unwrap(), pile);
        assert_eq!([said("2-25", 99), said("2-25", 5)], ["2 to 25", "2 to 5"]);
        assert_eq!([said("2-25", 4), said("2,3,4,6", 9)], ["2, 3 or 4", "2, 3, 4 or 6"]);
    }
}
