//! A game's board.

use super::reply::{Control, Message, Reply};
use super::{Style, advice, marbles, moves, pictures, words};
use crate::command::{Button, Stamp};
use crate::game::{Ending, Game, Kind, Mode, Played, Practice, Robo, Seat, Setup, Weight};
use crate::host::{Board, Occasion, RANKED_DUELS_A_DAY};
use crate::name::{Person, ROBO_NAME};
use crate::rating::{GAMES_TO_ESTABLISH, RatingChange};

pub(crate) fn reply(style: Style, board: &Board) -> Reply {
    let ran_out_of_time =
        matches!(board.game.ending(), Some(Ending::TimedOut(_) | Ending::Abandoned));
    match board.occasion {
        // An edit would leave the other player watching the twin, with their clock running.
        Occasion::Moved(_) if board.had_a_twin => message(style, board).into(),
        Occasion::Moved(_) | Occasion::Undone => message(style, board).into_update(),
        Occasion::Ended if ran_out_of_time && board.game.kind() == Kind::Duel => {
            news(style, board).into()
        }
        _ => message(style, board).into(),
    }
}

pub(crate) fn message(style: Style, board: &Board) -> Message {
    let game = &*board.game;
    // On Discord a move rewrites its board. A terminal scrolls, so the heading is still in view.
    let is_in_view = style != Style::Discord && matches!(board.occasion, Occasion::Moved(_));
    let mut lines = Vec::from_iter((!is_in_view).then(|| heading(style, game)));
    lines.extend(introduction(style, board));
    lines.extend(board.moves.iter().map(|&played| report(style, board, played)));
    lines.push(style.bold(&words::position(&game.position)));
    lines.push(marbles::draw(style, &game.position, &board.moves));
    let is_awaited = game.kind() == Kind::Duel;
    let mut message = Message { private: game.private, is_awaited, ..Message::public("") };
    let buttons = if let Some(ending) = game.ending() {
        lines.extend(ending_lines(style, board, ending));
        after_buttons(game)
    } else {
        lines.extend(turn_lines(style, board));
        let (rows, other) = moves::controls(game);
        message.rows = rows;
        other.into_iter().chain(live_buttons(game)).collect()
    };
    if board.occasion == (Occasion::Dealt { to_newcomer: true })
        && game.robo() != Some(Robo::Chosen(Mode::Stupid))
    {
        let (easy, help) = (style.nim("start robo:stupid"), style.nim("help"));
        lines.push(style.aside(&format!(
            "New here? {easy} is an easy practice game, and {help} has the rest."
        )));
    }
    message.text = lines.join("\n");
    let picture =
        (board.occasion == Occasion::Shown { picture: true }).then(|| pictures::board(board));
    message.with_buttons(buttons).with_picture(picture)
}

/// The last board of a game that ended with nobody watching. It pings the players of a duel.
pub(crate) fn news(style: Style, board: &Board) -> Message {
    let mut message = message(style, board);
    if board.game.kind() == Kind::Duel {
        let people = board.game.people().map(|(_, person)| person);
        ping(style, &mut message, people, "your duel has ended.");
    } else {
        message.text =
            format!("Your earlier game here ended while you were away.\n{}", message.text);
    }
    message
}

pub(crate) fn ping<'a>(
    style: Style,
    message: &mut Message,
    people: impl Iterator<Item = &'a Person>,
    why: &str,
) {
    let (mentions, ids): (Vec<String>, _) =
        people.map(|person| (style.mention(person), person.id)).unzip();
    message.text = format!("{}, {why}\n{}", mentions.join(" and "), message.text);
    message.pings = ids;
}

pub(crate) fn kind_of_game(style: Style, setup: &Setup) -> String {
    style.bold(if setup.practice.is_some() { "Practice" } else { "Ranked" })
}

fn heading(style: Style, game: &Game) -> String {
    let [home, away] = words::players(style, game);
    let who = match (game.kind(), game.robo().and_then(Robo::chosen)) {
        (Kind::Duel, _) => format!("duel: {home} against {away}"),
        (Kind::Coached, _) => format!("with the coach: {home} against {away}"),
        (_, Some(mode)) => format!("game for {home}, with ROBO set to {mode}"),
        (_, None) => format!("game for {home}"),
    };
    format!(
        "{} {who}. {}",
        kind_of_game(style, &game.setup),
        words::rules(game.setup.rules, game.start.piles().len())
    )
}

fn introduction(style: Style, board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    match board.occasion {
        Occasion::Dealt { .. } => {
            lines.extend(why_practice(style, &board.game.setup));
            if !board.moves.is_empty() {
                lines.push(format!(
                    "The deal is {}, and {ROBO_NAME} starts.",
                    words::piles(&board.game.start)
                ));
            }
        }
        Occasion::Resumed => lines.push("Resumed where you left off.".into()),
        Occasion::Undone => lines.push("The last move is undone.".into()),
        Occasion::Moved(_) | Occasion::Ended | Occasion::Shown { .. } => {}
    }
    for name in &board.paused {
        let (name, games) = (style.name(name), style.nim("games"));
        lines.push(
            style.aside(&format!(
                "The game that {name} had here is paused; {games} brings it back."
            )),
        );
    }
    lines
}

pub(crate) fn why_practice(style: Style, setup: &Setup) -> Option<String> {
    let reason = match setup.practice? {
        Practice::DirectMessage => {
            "leaderboards live in servers, and this is a direct message".into()
        }
        Practice::UnrankedRules => "this rule set is not a ranked one".into(),
        Practice::ChangedRules => "a rule option was changed".into(),
        Practice::SmallPiles => {
            "the deal could be smaller than this rule set's own smallest".into()
        }
        Practice::ChosenRobo => "ROBO's mode was chosen, not hidden".into(),
        Practice::Crowd => "anyone with no game of their own here may move".into(),
        Practice::Coached => "you enter both sides' moves, and get advice at every turn".into(),
        Practice::SetPosition => "it starts from a known position".into(),
        Practice::PairCap => {
            format!("only {RANKED_DUELS_A_DAY} duels between two people count in 24 hours")
        }
    };
    Some(style.aside(&format!("No rating is at stake: {reason}.")))
}

fn report(style: Style, board: &Board, played: Played) -> String {
    let (game, seat) = (&*board.game, board.game.mover(played));
    let mover = match (&board.occasion, game.kind(), seat) {
        (Occasion::Moved(name), Kind::Crowd, Seat::Home) => style.name(name),
        _ => words::player(style, game, seat),
    };
    let last = match played.take.count {
        _ if played.number < game.move_count || game.position.total() > 0 => "",
        1 => ", the last marble",
        _ => ", the last marbles",
    };
    // "Takes" is said once, when the move is made, so that a script can count on it.
    let is_new = matches!(board.occasion, Occasion::Dealt { .. } | Occasion::Moved(_));
    let takes = if is_new { "takes" } else { "took" };
    format!("{mover} {takes} {}{last}.", words::amount(played.take, &game.position))
}

fn turn_lines(style: Style, board: &Board) -> Vec<String> {
    let game = &*board.game;
    let mover = if game.kind() == Kind::Crowd {
        "everyone".into()
    } else {
        words::player(style, game, game.turn())
    };
    let allowed = words::allowed(game.setup.rules.takes, &game.position);
    let mut lines = vec![format!("Your turn, {mover}: {allowed}.")];
    lines.extend(board.advice.iter().map(|advice| advice::coaching(style, game, advice)));
    if let Some(clock) = game.clock.filter(|_| !game.can_pause()) {
        let what =
            if game.kind() == Kind::Crowd { "Left idle, this game ends" } else { "Time runs out" };
        lines.push(style.aside(&format!("{what} {}.", style.when(clock.deadline))));
    }
    lines
}

fn live_buttons(game: &Game) -> Vec<Control> {
    let hint = Control::new("Hint", Button::Hint(game.id));
    let mut buttons = match game.kind() {
        Kind::Duel => Vec::new(),
        Kind::Solo | Kind::Crowd => vec![hint],
        Kind::Coached => vec![undo(game), hint],
    };
    buttons.push(Control::new("Resign", Button::Resign(game.id)).danger());
    buttons.extend(play_this_deal(game));
    buttons
}

pub(crate) fn after_buttons(game: &Game) -> Vec<Control> {
    let again = match game.kind() {
        Kind::Duel => {
            Control::new("Rematch", Button::Rematch(game.id)).enabled_if(game.people().count() == 2)
        }
        _ => Control::new("Play again", Button::PlayAgain(game.id)).primary(),
    };
    [again, Control::new("Review", Button::Review(game.id))]
        .into_iter()
        .chain(play_this_deal(game))
        .chain(game.can_undo().then(|| undo(game)))
        .collect()
}

fn undo(game: &Game) -> Control {
    Control::new("Undo", Button::Undo(Stamp::of(game))).enabled_if(game.can_undo())
}

fn play_this_deal(game: &Game) -> Option<Control> {
    (!game.is_ranked() && !game.private)
        .then(|| Control::new("Play this deal", Button::PlayDeal(game.id)))
}

fn ending_lines(style: Style, board: &Board, ending: Ending) -> Vec<String> {
    let game = &*board.game;
    let mut lines = Vec::from_iter(match ending {
        Ending::Won(_) | Ending::Drawn if game.position.total() > 0 => {
            Some("Nobody can move.".into())
        }
        Ending::Won(_) | Ending::Drawn => None,
        Ending::Resigned(seat) => Some(format!("{} resigns.", words::player(style, game, seat))),
        Ending::TimedOut(seat) => {
            Some(format!("{} ran out of time.", words::player(style, game, seat)))
        }
        Ending::Abandoned if game.kind() == Kind::Duel => {
            Some("Time ran out before both had moved.".into())
        }
        Ending::Abandoned => Some("The game was left idle.".into()),
        Ending::Voided => Some("A moderator ended the game.".into()),
    });
    lines.push(verdict(style, game, ending));
    let weight = Weight::of(game, ending);
    match (weight, ending.winner()) {
        (Weight::Hinted, _) => {
            lines.push("After a hint this counts for nothing, so no rating moves.".into());
        }
        (Weight::Unwinnable, Some(winner)) => lines.push(format!(
            "Nobody could have won this deal against {}, so no rating moves.",
            words::player(style, game, winner)
        )),
        _ => {}
    }
    for &(seat, change) in &board.rating_changes {
        lines.push(format!(
            "{}: {}",
            words::player(style, game, seat),
            rating_change(change, weight)
        ));
    }
    let is_provisional = |(_, change): &(Seat, RatingChange)| !change.after.established;
    if board.rating_changes.iter().any(is_provisional) {
        lines.push(style.aside(&format!(
            "A ? marks a new rating, which moves fast. It is settled after \
             {GAMES_TO_ESTABLISH} rated games."
        )));
    }
    lines
}

/// Who won, and the reveal.
pub(crate) fn verdict(style: Style, game: &Game, ending: Ending) -> String {
    let game_over = words::game_over(style, game, ending);
    match game.robo().and_then(Robo::mode) {
        Some(mode) => {
            format!("{game_over} {ROBO_NAME} was playing {}.", style.bold(&mode.to_string()))
        }
        None => game_over,
    }
}

fn rating_change(change: RatingChange, weight: Weight) -> String {
    let (before, after) = (words::rating(change.before), words::rating(change.after));
    let rating = match weight {
        Weight::Rated => {
            format!("rating {before} → {after} ({:+})", change.after.points - change.before.points)
        }
        _ => format!("rating stays at {after}"),
    };
    let rank = match change.rank_before {
        Some(before) if before == change.rank_after => format!("still #{before}"),
        Some(before) => format!("#{before} → #{}", change.rank_after),
        None => format!("enters at #{}", change.rank_after),
    };
    format!("{rating}, {rank} in this channel.")
}
