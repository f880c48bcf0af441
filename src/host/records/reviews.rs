//! Looking back at a finished game.

use super::outcome::{RecordsOutcome, RecordsRefusal};
use crate::domain::{First, Game, Mode, Review, Setup};
use crate::host::advice::guard;
use crate::host::choices;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::find;
use crate::host::handler::Decision;
use crate::host::play::outcome::PlayRefusal;
use crate::host::play::start;
use crate::host::stop::{Stop, refuse};
use crate::id::GameId;
use crate::store::StoreError;
use crate::store::games::moves;

pub(super) fn review(cx: &Context<'_>, actor: &Actor, id: Option<GameId>, share: bool) -> Decision {
    let game = match id {
        Some(id) => finished_game(cx, actor, id)?,
        None => match find::finished(cx, actor, 1)?.pop() {
            Some(last) => last,
            None if find::own(cx, actor)?.is_some() => return refuse(RecordsRefusal::StillRunning),
            None => return refuse(RecordsRefusal::NothingToReview),
        },
    };
    let review = Box::new(analyse(cx, &game)?);
    let shared_by = share.then(|| actor.person.clone());
    let allows_hints =
        choices::here(cx)?.allows_hints() && guard::may_advise(cx, actor.id(), game.rules())?;
    Ok(RecordsOutcome::Review { game: game.into(), review, shared_by, allows_hints }.into())
}

/// Practice against smart ROBO from just before the game turned, on the side that let it go.
pub(super) fn retry(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = finished_game(tx, actor, id)?;
    let turning_point = analyse(tx, &game)?.turning_point.ok_or(PlayRefusal::GameIsGone)?;
    let setup = Setup::at(&turning_point.advice.state, First::Me);
    start::solo(tx, actor, setup, Some(Mode::Smart), game.is_private())
}

pub(super) fn replay(cx: &Context<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = finished_game(cx, actor, id)?;
    let moves = moves::all(cx.db, &game)?;
    Ok(RecordsOutcome::Replay(game.into(), moves).into())
}

fn finished_game(cx: &Context<'_>, actor: &Actor, id: GameId) -> Result<Game, Stop> {
    let game = find::visible(cx, actor, id)?.ok_or(RecordsRefusal::NoSuchGame(id))?;
    if game.ending().is_some() { Ok(game) } else { refuse(RecordsRefusal::StillRunning) }
}

fn analyse(cx: &Context<'_>, game: &Game) -> Result<Review, StoreError> {
    Review::new(game, &moves::all(cx.db, game)?)
        .map_err(|why| StoreError::damaged(format_args!("a move of game {}: {why:?}", game.id())))
}
