//! The pings that many entrants share: before the start, and when they are slow to move.

use super::post;
use crate::domain::Tournament;
use crate::id::MessageId;
use crate::language::say;
use crate::name::Person;
use crate::view::length::{MESSAGE_LENGTH, length};
use crate::view::reply::Message;
use crate::view::style::Style;

pub(super) fn reminder(style: Style, tournament: &Tournament, people: &[Person]) -> Message {
    let when = tournament.starts_at.map(|start| style.when(start)).unwrap_or_default();
    let call = say!(style, "tournament-starts-soon", title = style.title(&tournament.name), when);
    let mentions: Vec<String> = people.iter().map(|person| style.mention(person)).collect();
    let pings = people.iter().map(|person| person.id).collect();
    Message { pings, ..Message::public(mentions.join(" ")).preceded_by(&call) }
}

/// Everybody is named, and as many as there is room for get a link to their board.
pub(super) fn nudge(
    style: Style,
    tournament: &Tournament,
    slow: &[(Person, Option<MessageId>)],
) -> Message {
    let mut lines = vec![say!(style, "tournament-nudge", board = style.nim("board"))];
    lines.extend(slow.iter().map(|(person, _)| style.mention(person)));
    let mut room = MESSAGE_LENGTH.saturating_sub(length(&lines.join("\n")));
    for (line, (_, board)) in lines[1..].iter_mut().zip(slow) {
        let Some(link) = board.map(|it| format!(" {}", post::link(tournament, it))) else {
            continue;
        };
        let Some(left) = room.checked_sub(length(&link)) else { break };
        line.push_str(&link);
        room = left;
    }
    let pings = slow.iter().map(|(person, _)| person.id).collect();
    Message { pings, ..Message::public(lines.join("\n")) }
}
