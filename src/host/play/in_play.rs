//! Which game a command or a button is for, and why not when there is none.

use strum::VariantArray;

use super::outcome::PlayRefusal;
use crate::command::Stamp;
use crate::domain::{Game, Movers, Status, TaskKind};
use crate::host::context::{Actor, Context};
use crate::host::games::board::Occasion;
use crate::host::games::former_seat::JUST_ENDED;
use crate::host::games::{find, show};
use crate::host::stop::{Stop, refuse};
use crate::id::{GameId, UserId};
use crate::store::{StoreError, games, members};

/// The live game that this person may play here: their own, or else the crowd's.
pub(crate) fn current(cx: &Context<'_>, person: UserId) -> Result<Option<Game>, StoreError> {
    games::seated(cx.db, person, cx.place.channel)?
        .map_or_else(|| games::crowds(cx.db, cx.place.channel), |own| Ok(Some(own)))
}

/// The [`current`] game. A button names the game that it belongs to, and then it must be that one.
pub(crate) fn game(cx: &Context<'_>, actor: &Actor, named: Option<GameId>) -> Result<Game, Stop> {
    match (current(cx, actor.id())?, named) {
        (Some(game), None) => Ok(game),
        (Some(game), Some(id)) if game.id() == id => Ok(game),
        (_, Some(id)) => refuse(why_not(cx, actor, id)?),
        (None, None) => refuse(no_game(cx, actor)?),
    }
}

/// As [`game`], for a typed move. One too many for a try gets its last board, which leads on.
pub(super) fn for_a_typed_move(cx: &Context<'_>, actor: &Actor) -> Result<Game, Stop> {
    if let Some(game) = current(cx, actor.id())? {
        return Ok(game);
    }
    let mut latest = find::finished(cx, actor, 1)?;
    for &kind in TaskKind::VARIANTS {
        latest.extend(games::latest_try(cx.db, actor.id(), kind)?);
    }
    match latest.into_iter().filter(|game| has_just_ended_here(cx, game)).max_by_key(Game::id) {
        Some(game) if game.task().is_some() => refuse(old_board(cx, game)?),
        _ => refuse(no_game(cx, actor)?),
    }
}

/// The game, if it is still as the stamped board showed it.
pub(super) fn stamped(cx: &Context<'_>, actor: &Actor, stamp: Stamp) -> Result<Game, Stop> {
    let game = game(cx, actor, Some(stamp.game))?;
    if game.step() == stamp.step { Ok(game) } else { refuse(old_board(cx, game)?) }
}

fn old_board(cx: &Context<'_>, game: Game) -> Result<PlayRefusal, StoreError> {
    let board = show::recap(cx, game, Occasion::Shown { picture: false })?;
    Ok(PlayRefusal::OldBoard(Box::new(board)))
}

fn why_not(cx: &Context<'_>, actor: &Actor, id: GameId) -> Result<PlayRefusal, StoreError> {
    let Some(game) = games::find(cx.db, id)? else { return Ok(PlayRefusal::GameIsGone) };
    let is_mine = game.seat_of(actor.id()).is_some();
    let is_here = game.place().channel == cx.place.channel;
    let own = find::own(cx, actor)?;
    let has_own = own.is_some();
    // Resuming it, which the refusals below would offer, must wait for the game that they are in.
    if let Some(own) = own.filter(|own| !own.policy().can_pause)
        && is_mine
        && game.policy().can_pause
        && game.ending().is_none()
    {
        return Ok(PlayRefusal::Occupied(own.into()));
    }
    Ok(match game.status() {
        Status::Paused if is_mine => PlayRefusal::GameIsPaused(id),
        Status::Live if is_mine && !is_here && game.policy().can_pause => {
            PlayRefusal::GameIsElsewhere(id)
        }
        _ if !is_here || (game.is_private() && !is_mine) => PlayRefusal::GameIsGone,
        Status::Over(_) => old_board(cx, game)?,
        _ if game.policy().movers == Movers::Anyone => PlayRefusal::OwnGameFirst,
        Status::Live | Status::Paused => PlayRefusal::NotYourGame { game: game.into(), has_own },
    })
}

fn no_game(cx: &Context<'_>, actor: &Actor) -> Result<PlayRefusal, StoreError> {
    let last = find::finished(cx, actor, 1)?.pop();
    let just_ended = last.filter(|game| has_just_ended_here(cx, game));
    let last_saved = find::saved(cx, actor)?.into_iter().next();
    Ok(PlayRefusal::NoGame {
        just_ended: just_ended.map(Into::into),
        last_saved: last_saved.map(Into::into),
        is_newcomer: !members::has_played(cx.db, actor.id())?,
    })
}

fn has_just_ended_here(cx: &Context<'_>, game: &Game) -> bool {
    game.ending().is_some() && game.place() == cx.place && game.played_at() + JUST_ENDED > cx.now
}
