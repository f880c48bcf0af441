//! What each picture shows, with its alt text.

use super::{Style, advice, words};
use crate::game::{Advice, Ending, Game, Played, Review, ReviewedMove};
use crate::host;
use crate::name::Name;
use crate::nim::Move;
use crate::picture::{
    Board, Change, Chart, Mark, NimSum, Picture, Point, Ratings, Replay, Status, Take,
};
use crate::rating::Standing;

pub(crate) fn board(board: &host::Board) -> (Picture, String) {
    let game = &*board.game;
    let names = words::players(Style::Plain, game);
    let last_move = board.moves.last().map_or_else(String::new, |&played| {
        format!(
            " {} has just taken {}.",
            names[game.mover(played)],
            words::amount(played.take, &game.position)
        )
    });
    let alt =
        format!("The board, drawn in marbles. {}.{last_move}", words::position(&game.position));
    let last = board
        .moves
        .iter()
        .map(|&played| (game.mover(played) as usize, take(played.take)))
        .collect();
    (
        Picture::Board(Board {
            names,
            piles: game.position.piles().to_vec(),
            last,
            status: status(game),
        }),
        alt,
    )
}

pub(crate) fn chart(game: &Game, review: &Review) -> (Picture, String) {
    let deciding = review.turning_point.as_ref().and_then(|point| point.played);
    let point = |reviewed: &ReviewedMove| Point {
        marbles: reviewed.marbles_left,
        mover: Some(reviewed.seat as usize),
        holder: reviewed.holder().map(|seat| seat as usize),
        mark: match reviewed.is_mistake() {
            true if deciding == Some(reviewed.played) => Mark::Deciding,
            true => Mark::Mistake,
            false => Mark::None,
        },
    };
    let (marbles, holder) = (game.start.total(), review.first_holder.map(|seat| seat as usize));
    let points = [Point { marbles, mover: None, holder, mark: Mark::None }]
        .into_iter()
        .chain(review.moves.iter().map(point));
    let safe_sizes = (1..u64::BITS).map(|power| (1 << power) - 1).take_while(|&size| {
        size <= marbles && words::is_house_game(game.setup.rules, game.start.piles().len())
    });
    let turned = deciding
        .map_or_else(String::new, |played| format!(" The game turned at move {}.", played.number));
    let alt = format!(
        "A chart of the marbles left, from {marbles} to {} over {}, with who held \
         the win and each mistake marked.{turned}",
        game.position.total(),
        words::counted(game.move_count, "move")
    );
    let names = words::players(Style::Plain, game);
    (
        Picture::Chart(Chart { names, points: points.collect(), safe_sizes: safe_sizes.collect() }),
        alt,
    )
}

pub(crate) fn replay(game: &Game, moves: &[Played]) -> (Picture, String) {
    let names = words::players(Style::Plain, game);
    let alt = format!(
        "An animation of the game between {}: {} from {}.",
        names.join(" and "),
        words::counted(game.move_count, "move"),
        words::piles(&game.start)
    );
    let (start, moves) =
        (game.start.piles().to_vec(), moves.iter().map(|played| take(played.take)).collect());
    (
        Picture::Replay(Replay {
            names,
            start,
            first: game.first as usize,
            moves,
            end: status(game),
        }),
        alt,
    )
}

pub(crate) fn nim_sum(advice: &Advice) -> (Picture, String) {
    let verdict = advice::headline(advice);
    let alt = format!(
        "Each pile's Grundy value in binary columns. Their nim-sum is {:b}. {verdict}.",
        advice.balance.nim_sum
    );
    let best = advice.best.map(|best| Change { take: take(best.take), value: best.value });
    let (piles, values) = (advice.position.piles().to_vec(), advice.values.clone());
    (Picture::NimSum(NimSum { piles, values, best, verdict }), alt)
}

/// `None` until there has been a ranked game.
pub(crate) fn ratings(player: &Name, after_each_game: &[i64]) -> Option<(Picture, String)> {
    let (name, first, last) = (
        player.as_typed().to_owned(),
        Standing::default().rating().points,
        after_each_game.last()?,
    );
    let games = words::counted(after_each_game.len() as u64, "ranked game");
    let alt = format!("A chart of {name}'s rating, from {first} to {last} over {games}.");
    Some((Picture::Ratings(Ratings { name, ratings: [&[first], after_each_game].concat() }), alt))
}

fn take(take: Move) -> Take {
    Take { pile: take.pile, count: take.count }
}

fn status(game: &Game) -> Status {
    match game.ending() {
        None => Status::Turn(game.turn() as usize),
        Some(Ending::Drawn) => Status::Drawn,
        Some(ending) => ending.winner().map_or(Status::Stopped, |seat| Status::Won(seat as usize)),
    }
}
