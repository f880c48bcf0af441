//! Gathering what a board shows.

use super::board::{Board, Occasion};
use super::{first_ranked, first_win};
use crate::domain::{Advice, Game, Hints, Played, Seat};
use crate::host::advice::guard;
use crate::host::clocks;
use crate::host::context::Context;
use crate::host::tasks::progress;
use crate::host::tournaments;
use crate::store::StoreError;
use crate::store::games::moves;
use crate::store::records::results;

pub(crate) fn board(
    cx: &Context<'_>,
    game: Game,
    occasion: Occasion,
    moves: Vec<Played>,
) -> Result<Board, StoreError> {
    let has_results = game.is_ranked() && game.ending().is_some();
    let has_advice = match game.player(Seat::Home).id() {
        Some(owner) if game.policy().hints == Hints::OnEveryBoard && game.is_live() => {
            guard::may_advise(cx, owner, game.rules())?
        }
        _ => false,
    };
    let deadline = match game.clock() {
        Some(clock) => Some(clocks::deadline(cx, clock)?),
        // Its clock will start as this board arrives.
        None if game.awaits_its_board() => cx.settings.turn_length(&game).map(|it| cx.now + it),
        None => None,
    };
    Ok(Board {
        pairing: tournaments::find::report(cx, &game)?,
        occasion,
        moves,
        is_first_ranked: first_ranked::is_unplayed(cx, &game)?,
        task: progress::report(cx, &game)?,
        first_win: first_win::of(cx, &game)?,
        deadline,
        advice: has_advice.then(|| Advice::on(game.state())),
        results: if has_results { results::of_game(cx.db, game.id())? } else { Vec::new() },
        paused: Vec::new(),
        next: None,
        game: game.into(),
    })
}

/// The game as it stands, with its last two moves.
pub(crate) fn recap(cx: &Context<'_>, game: Game, occasion: Occasion) -> Result<Board, StoreError> {
    let moves = moves::latest(cx.db, &game, 2)?;
    board(cx, game, occasion, moves)
}
