//! Giving a game up.

use super::in_play;
use super::outcome::PlayRefusal;
use crate::domain::{Game, PendingAction, Seat};
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::board::Occasion;
use crate::host::games::{find, save, show};
use crate::host::handler::Decision;
use crate::host::questions::ask;
use crate::host::questions::question::Question;
use crate::host::stop::{Stop, refuse};
use crate::id::GameId;

/// The button asks first, since it is easily pressed by accident.
pub(super) fn ask(tx: &Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let (game, _) = resignable(tx, actor, Some(id))?;
    let action =
        if game.can_be_called_off() { PendingAction::CallOff } else { PendingAction::Resign };
    ask::ask(tx, actor, &action(id), Question::Resign(game.into()))
}

/// Asks again if a move since the question has put a result at stake.
pub(crate) fn call_off(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let (game, _) = resignable(tx, actor, Some(id))?;
    if game.can_be_called_off() { resign(tx, actor, Some(id)) } else { ask(tx, actor, id) }
}

/// With no game here, it offers to give up a try that is paused or elsewhere.
pub(super) fn typed(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    if in_play::current(tx, actor.id())?.is_none()
        && let Some(open) = find::open_tests(tx, actor.id())?.first()
    {
        return ask(tx, actor, open.id());
    }
    resign(tx, actor, None)
}

pub(crate) fn resign(tx: &mut Transaction<'_>, actor: &Actor, id: Option<GameId>) -> Decision {
    let (mut game, seat) = resignable(tx, actor, id)?;
    game.resign(seat, tx.now)?;
    save::status(tx, &mut game)?;
    Ok(show::board(tx, game, Occasion::Ended, Vec::new())?.into())
}

fn resignable(cx: &Context<'_>, actor: &Actor, id: Option<GameId>) -> Result<(Game, Seat), Stop> {
    let game = match in_play::game(cx, actor, id) {
        Err(refused @ Stop::Refused(_)) => {
            let mut elsewhere = find::open_tests(cx, actor.id())?.into_iter();
            elsewhere.find(|open| Some(open.id()) == id).ok_or(refused)?
        }
        found => found?,
    };
    match game.seat_of(actor.id()) {
        Some(seat) => Ok((game, seat)),
        None => refuse(PlayRefusal::OnlyStarterResigns(game.into())),
    }
}
