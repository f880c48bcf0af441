//! What the picture of a board shows, and the parts that a replay shares with it.

use crate::domain::{Ending, Game, Played};
use crate::host::{Board, Occasion};
use crate::language::say;
use crate::picture::{BoardPicture, Headline, NAME_SLOT, Picture, Step};
use crate::view::style::{Markup, Style};
use crate::view::variant::{marbles, moves, piles};
use crate::view::{players, tasks};

/// The picture that this board carries, if any, with its alt text.
pub(super) fn if_wanted(style: Style, board: &Board) -> Option<(Picture, String)> {
    let illustration = board.task.as_ref().and_then(|it| tasks::board::illustration(style, it));
    // A terminal would save a file at each move of a task.
    let is_wanted = board.occasion == (Occasion::Shown { picture: true })
        || board.game.conditions().has_pictures
        || (board.task.is_some() && style.markup == Markup::Discord);
    illustration.or_else(|| is_wanted.then(|| of_board(style, board)))
}

fn of_board(style: Style, board: &Board) -> (Picture, String) {
    let game = &*board.game;
    let (state, latest) = (game.state(), &board.moves[..]);
    let step = |(index, &played): (usize, &Played)| {
        let [before, after] =
            [index, index + 1].map(|from| marbles::before(state, &latest[from..]));
        step(style, game, played, before, after)
    };
    let picture = BoardPicture {
        names: players::drawn_names(style, game),
        headline: headline(style, game),
        arrangement: marbles::arrangement(style, state),
        piles: marbles::before(state, &[]),
        latest: latest.iter().enumerate().map(step).collect(),
        scale_note: say!(style, "picture-not-to-scale"),
    };
    (Picture::Board(picture), alt_text(Style::plain(style.language), board))
}

/// One move of `game`, between two sets of pile sizes.
pub(crate) fn step(
    style: Style,
    game: &Game,
    played: Played,
    before: Vec<u64>,
    after: Vec<u64>,
) -> Step {
    let label = moves::picture_label(style, played.take, game.start().position());
    Step { seat: game.mover(played) as usize, before, after, label }
}

/// Whose turn it is, or how the game ended.
pub(crate) fn headline(style: Style, game: &Game) -> Headline {
    let Some(ending) = game.ending() else {
        let label = say!(style, "picture-to-move", name = NAME_SLOT);
        return Headline::ToMove(game.turn() as usize, label);
    };
    match ending.winner() {
        Some(seat) => {
            Headline::Winner(seat as usize, say!(style, "picture-wins", name = NAME_SLOT))
        }
        None if ending == Ending::Drawn => Headline::NoWinner(say!(style, "picture-drawn")),
        None if game.task().is_some() => Headline::NoWinner(say!(style, "picture-missed")),
        None => Headline::NoWinner(say!(style, "picture-stopped")),
    }
}

fn alt_text(style: Style, board: &Board) -> String {
    let game = &*board.game;
    let position = piles::position(style, game.state().position());
    match board.moves.last() {
        Some(&played) => {
            let name = players::subject(style, game, game.mover(played));
            let take = moves::notation(style, played.take, game.state().position());
            say!(style, "alt-board-after-move", position, name, take)
        }
        None => say!(style, "alt-board", position),
    }
}
