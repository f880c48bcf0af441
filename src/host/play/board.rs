//! Showing somebody their game again.

use super::in_play;
use crate::domain::Game;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::board::Occasion;
use crate::host::games::{show, unseen};
use crate::host::handler::{Decision, Handler};
use crate::host::outcome::CommandOutcome;
use crate::host::stop::Stop;
use crate::store::StoreError;
use crate::store::games::delivery;

/// It seldom writes, so it works while the database takes no writes.
pub(super) fn handler(picture: bool) -> Handler<'static> {
    Handler::LookOrChange(
        Box::new(move |cx, actor| just_look(cx, actor, picture)),
        Box::new(move |tx, actor| note_and_show(tx, actor, picture)),
    )
}

fn just_look(
    cx: &Context<'_>,
    actor: &Actor,
    picture: bool,
) -> Result<Option<CommandOutcome>, Stop> {
    let game = in_play::game(cx, actor, None)?;
    if is_first_repeat(cx, &game)? || unseen::is_new_to(cx, &game, actor.id())? {
        return Ok(None);
    }
    Ok(Some(show::recap(cx, game, Occasion::Shown { picture })?.into()))
}

pub(super) fn note_and_show(tx: &mut Transaction<'_>, actor: &Actor, picture: bool) -> Decision {
    let mut game = in_play::game(tx, actor, None)?;
    if unseen::reveal_to(tx, &mut game, actor.id())? {
        return Ok(show::recap(tx, game, Occasion::Recovered { held_a_move: false })?.into());
    }
    if is_first_repeat(tx, &game)? {
        delivery::note_repeated_board(tx.db, game.id())?;
    }
    Ok(show::recap(tx, game, Occasion::Shown { picture })?.into())
}

/// A move that edited only one of two boards could be hidden from an opponent whose clock runs.
fn is_first_repeat(cx: &Context<'_>, game: &Game) -> Result<bool, StoreError> {
    Ok(game.is_a_live_duel()
        && !game.has_one_board()
        && game.clock().is_some()
        && !delivery::is_board_repeated(cx.db, game.id())?)
}
