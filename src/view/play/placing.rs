//! Where a board goes, in place of the one before or below it, and whom it pings.

use crate::domain::{Ending, Seat, Telling};
use crate::host::{Board, Occasion};
use crate::language::say;
use crate::view::play::board::{message, report};
use crate::view::play::stakes::kind_selector;
use crate::view::reply::{Answer, Message, Reply};
use crate::view::style::Style;
use crate::view::variant::moves;
use crate::view::{players, tournaments};

/// The board, as a new message or in place of the one before, and then the next game's.
pub(crate) fn reply(style: Style, board: &Board) -> Reply {
    if board.game.has_one_board() {
        return in_a_tournament(style, board);
    }
    let mut reply = placed(style, board);
    reply.follow_ups.extend(board.next.as_deref().map(|next| {
        if next.game.calls_at_each_move() { your_move(style, next) } else { message(style, next) }
    }));
    reply
}

fn placed(style: Style, board: &Board) -> Reply {
    let ran_out_of_time =
        matches!(board.game.ending(), Some(Ending::TimedOut(_) | Ending::Abandoned));
    match board.occasion {
        Occasion::Moved { on_a_board, .. } if board.game.calls_at_each_move() => {
            passed_on(style, board, on_a_board)
        }
        // The other player may be watching another copy of the board, which an edit would miss.
        Occasion::Moved { was_repeated: true, .. } => message(style, board).into(),
        Occasion::Moved { .. } | Occasion::Undone => message(style, board).into_update(),
        Occasion::Ended if board.next.is_some() => message(style, board).into_update(),
        Occasion::Ended if ran_out_of_time && board.game.policy().telling == Telling::Posted => {
            news(style, board).into()
        }
        _ => message(style, board).into(),
    }
}

/// Only a click on the match's one board is answered in public. The outbox edits it after the rest.
fn in_a_tournament(style: Style, board: &Board) -> Reply {
    let copy = || Message { private: true, ..latest_game(style, board) };
    match board.occasion {
        Occasion::Moved { on_a_board: true, .. } => one_board(style, board).into_update(),
        Occasion::Moved { .. } => copy().into_update(),
        _ => copy().into(),
    }
}

/// The message that both games of a tournament's match share.
pub(crate) fn one_board(style: Style, board: &Board) -> Message {
    let people: Vec<_> = board.game.people().map(|(_, person)| person).collect();
    tournaments::board::calling(style, &people, latest_game(style, board))
}

/// The board, or else that of the game which follows it, under the move that led there.
fn latest_game(style: Style, board: &Board) -> Message {
    match board.next.as_deref().zip(board.moves.last()) {
        Some((next, &last)) => message(style, next).preceded_by(&report(style, board, last)),
        None => message(style, board),
    }
}

/// A new board that pings the next player. The one that was pressed keeps only its move.
fn passed_on(style: Style, board: &Board, on_a_board: bool) -> Reply {
    let next = your_move(style, board);
    let Some(&played) = board.moves.last().filter(|_| on_a_board) else { return next.into() };
    let name = players::subject(style, &board.game, board.game.mover(played));
    let take = moves::notation(style, played.take, board.game.state().position());
    let earlier = Message::public(style.aside(&say!(style, "board-took", name, take)));
    Reply { answer: Answer::Update(earlier), follow_ups: vec![next] }
}

pub(crate) fn your_move(style: Style, board: &Board) -> Message {
    calling(style, board, board.game.turn(), |name| say!(style, "duel-your-move", name))
}

/// The board, under a line that pings whoever is in this seat.
pub(crate) fn calling(
    style: Style,
    board: &Board,
    seat: Seat,
    line: impl FnOnce(String) -> String,
) -> Message {
    let (game, message) = (&*board.game, message(style, board));
    let Some(person) = game.player(seat).person() else { return message };
    let call = line(style.among(&players::company([game], [])).mention(person));
    Message { pings: vec![person.id], ..message.preceded_by(&call) }
}

/// The last board of a game that ended with nobody watching. It pings the players of a duel.
pub(crate) fn news(style: Style, board: &Board) -> Message {
    let message = message(style, board);
    match board.game.policy().telling {
        Telling::AtNextCommand => return message.preceded_by(&say!(style, "news-game-ended")),
        Telling::ToTheChannel => return message.preceded_by(&say!(style, "news-crowd-game-ended")),
        Telling::Posted | Telling::OnItsOneBoard => {}
    }
    let people: Vec<_> = board.game.people().map(|(_, person)| person).collect();
    let kind = kind_selector(board.game.purpose());
    players::pinging(style, &people, message, |people| say!(style, "news-duel-ended", kind, people))
}

/// As [`news`], in a reply that may be to somebody other than the game's player.
pub(crate) fn news_for_all(style: Style, board: &Board) -> Message {
    if board.game.policy().telling == Telling::Posted {
        return news(style, board);
    }
    let name = players::people(style, &board.game);
    message(style, board).preceded_by(&say!(style, "news-game-ended-for", name))
}
