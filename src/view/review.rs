//! Reviews and replays.

use super::reply::{Control, MESSAGE_CHARS, Message};
use super::{Style, advice, pictures, words};
use crate::command::Button;
use crate::game::{Ending, Game, Kind, Played, Review, ReviewedMove, Seat, TurningPoint};
use crate::name::Name;
use crate::nim::Outcome;

/// A longer game's course is left to the chart.
const LONGEST_COURSE: usize = 240;
const MOST_MISTAKES: usize = 12;

pub(crate) fn review(
    style: Style,
    game: &Game,
    review: &Review,
    shared_by: Option<&Name>,
) -> Message {
    let mut opening = vec![title(style, "Review", game)];
    opening.extend(shared_by.map(|name| style.aside(&format!("Shared by {}.", style.name(name)))));
    opening.extend(course(style, game, review));
    opening.push(match review.first_holder {
        Some(seat) => format!(
            "At the deal, {} held the win: best play would have won.",
            words::player(style, game, seat)
        ),
        None => "At the deal, best play would have drawn.".into(),
    });
    let mut closing = conclusion(style, game, review);
    closing.push(accuracy(style, game, review));
    let used: usize = opening.iter().chain(&closing).map(|line| length(line)).sum();
    let lines =
        [opening, mistakes(style, game, review, MESSAGE_CHARS.saturating_sub(used)), closing];

    let retry = review
        .turning_point
        .as_ref()
        .map(|_| Control::new("Retry from there", Button::Retry(game.id)).primary());
    let share = shared_by.is_none().then(|| Control::new("Share", Button::Share(game.id)));
    let buttons = [retry, Some(Control::new("Replay", Button::Replay(game.id))), share];
    // A coached game opens only for its owner, so its buttons would be dead to the channel.
    let can_be_pressed = shared_by.is_none() || game.kind() != Kind::Coached;
    Message { private: shared_by.is_none(), ..Message::public(lines.concat().join("\n")) }
        .with_buttons(buttons.into_iter().flatten().filter(|_| can_be_pressed))
        .with_picture(Some(pictures::chart(game, review)))
}

pub(crate) fn replay(style: Style, game: &Game, moves: &[Played]) -> Message {
    const MOST_LISTED: usize = 20;
    let mut listed: Vec<String> = moves
        .iter()
        .take(MOST_LISTED)
        .map(|played| words::amount(played.take, &game.start))
        .collect();
    if moves.len() > MOST_LISTED {
        listed.push(format!("and {} more", moves.len() - MOST_LISTED));
    }
    let (deal, first) = (words::piles(&game.start), words::player(style, game, game.first));
    let story = match moves {
        [] => format!("The deal was {deal}, and nobody moved."),
        _ => format!(
            "The deal was {deal}, and {first} started. In turn they took {}.",
            listed.join(", ")
        ),
    };
    Message::private(format!("{}\n{story}", title(style, "Replay", game)))
        .with_picture(Some(pictures::replay(game, moves)))
}

fn title(style: Style, what: &str, game: &Game) -> String {
    let [home, away] = words::players(style, game);
    let mode = words::mode_in_brackets(game);
    let result = match game.ending() {
        Some(Ending::Won(seat)) => format!("{} won", words::player(style, game, seat)),
        Some(Ending::Resigned(seat)) => format!("{} resigned", words::player(style, game, seat)),
        Some(Ending::TimedOut(seat)) => {
            format!("{} ran out of time", words::player(style, game, seat))
        }
        Some(Ending::Drawn) => "It was drawn".into(),
        Some(Ending::Abandoned | Ending::Voided) | None => "It ended with no result".into(),
    };
    let heading = style.bold(&format!("{what} of game #{}:", game.id));
    format!(
        "{heading} {home} against {away}{mode}. {result} after {}.",
        words::counted(game.move_count, "move")
    )
}

/// The marbles left after each move, with a question mark on each mistake.
fn course(style: Style, game: &Game, review: &Review) -> Option<String> {
    let step = |reviewed: &ReviewedMove| match reviewed.marbles_left {
        left if reviewed.is_mistake() => style.bold(&format!("{left}?")),
        left => left.to_string(),
    };
    let steps: Vec<String> = review.moves.iter().take(LONGEST_COURSE).map(step).collect();
    let has_mistakes = review.moves.iter().any(ReviewedMove::is_mistake);
    let key = if has_mistakes { " (? marks a mistake)" } else { "" };
    let course = format!("Marbles left{key}: {} → {}", game.start.total(), steps.join(" → "));
    (!steps.is_empty() && length(&course) <= LONGEST_COURSE).then_some(course)
}

/// The win changes hands only by a mistake, so these say who held it after every move.
fn mistakes(style: Style, game: &Game, review: &Review, room: usize) -> Vec<String> {
    let describe = |mistake: &ReviewedMove| {
        let [mover, other] =
            [mistake.seat, mistake.seat.other()].map(|seat| words::player(style, game, seat));
        let cost = match (mistake.before, mistake.after) {
            (Outcome::Win, Outcome::Draw) => "threw the win away for a draw".into(),
            (Outcome::Win, _) => format!("handed the win to {other}"),
            _ => format!("threw the draw away, so {other} held the win"),
        };
        format!(
            "Move {}: {mover} took {} and {cost}.",
            mistake.played.number,
            words::amount(mistake.played.take, &game.start)
        )
    };
    let all: Vec<&ReviewedMove> =
        review.moves.iter().filter(|reviewed| reviewed.is_mistake()).collect();
    let earlier =
        |count: usize| format!("After {}:", words::counted(count as u64, "earlier mistake"));
    let mut room = room.saturating_sub(length(&earlier(all.len())));
    let mut lines = Vec::new();
    for line in all.iter().rev().take(MOST_MISTAKES).map(|mistake| describe(mistake)) {
        let Some(left) = room.checked_sub(length(&line)) else { break };
        room = left;
        lines.push(line);
    }
    if lines.len() < all.len() {
        lines.push(earlier(all.len() - lines.len()));
    }
    lines.reverse();
    lines
}

fn conclusion(style: Style, game: &Game, review: &Review) -> Vec<String> {
    let name = |seat: Seat| words::player(style, game, seat);
    let mut lines = Vec::new();
    match (review.tallies.map(|tally| tally.held_win), game.ending().and_then(Ending::winner)) {
        ([false, false], _) => lines.push("No win was ever there, for either side.".into()),
        (held, Some(winner)) if !held[winner.other()] => {
            lines.push(format!("No win was ever there for {}.", name(winner.other())));
        }
        _ => {}
    }
    if let Some(TurningPoint { seat, played, advice }) = &review.turning_point {
        let (name, piles) = (name(*seat), words::piles(&advice.position));
        let chance = if advice.outcome == Outcome::Win { "won" } else { "drawn" };
        lines.push(match played {
            Some(played) => {
                format!("The game turned at move {}, when {name} faced {piles}.", played.number)
            }
            None => format!("At the end {name} faced {piles}, and could still have {chance}."),
        });
        lines.push(format!(
            "{} {}",
            style.bold(&format!("{}.", advice::headline(advice))),
            advice::reason(advice)
        ));
    }
    lines
}

fn accuracy(style: Style, game: &Game, review: &Review) -> String {
    let of = |seat: Seat| {
        let (name, tally) = (words::player(style, game, seat), review.tallies[seat]);
        match tally.accuracy() {
            Some(percent) => {
                format!("{name} {percent}% ({} of {})", tally.best_moves, tally.chances)
            }
            None => format!("{name} made no move from a winning position"),
        }
    };
    format!("Accuracy: {}.", Seat::BOTH.map(of).join("; "))
}

/// What a line adds to a message, counted as strictly as Discord might.
fn length(line: &str) -> usize {
    line.encode_utf16().count() + 1
}
