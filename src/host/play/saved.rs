//! Putting games aside, and coming back to them.

use super::outcome::{PlayOutcome, PlayRefusal};
use super::{board, in_play};
use crate::domain::{Game, Hints, PendingAction, Shown, Status, Task};
use crate::host::advice::guard;
use crate::host::choices;
use crate::host::class::outcome::ClassRefusal;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::board::{Board, Occasion};
use crate::host::games::{deal, find, save, show, time_out, unseen};
use crate::host::handler::Decision;
use crate::host::page::Page;
use crate::host::questions::ask::ask;
use crate::host::questions::question::Question;
use crate::host::stop::{Stop, refuse};
use crate::id::GameId;
use crate::store::{games, members};

/// Each game has a button in each of two rows.
const PAGE_SIZE: u64 = 5;

pub(super) fn pause(tx: &mut Transaction<'_>, actor: &Actor) -> Decision {
    let mut game = in_play::game(tx, actor, None)?;
    if !game.policy().can_pause {
        return refuse(PlayRefusal::CannotPause(game.into()));
    }
    game.pause()?;
    save::status(tx, &mut game)?;
    check_limit(tx, actor)?;
    Ok(PlayOutcome::Paused(game.into()).into())
}

/// Refuses a command that has just paused one game too many. Only what can be deleted counts.
pub(super) fn check_limit(cx: &Context<'_>, actor: &Actor) -> Result<(), Stop> {
    let saved = find::saved(cx, actor)?;
    let paused = saved
        .iter()
        .filter(|game| game.status() == Status::Paused && game.policy().can_be_discarded)
        .count() as u64;
    let limit = cx.settings.saved_games;
    if paused > limit { refuse(PlayRefusal::TooManySavedGames(limit)) } else { Ok(()) }
}

pub(super) fn list(cx: &Context<'_>, actor: &Actor, page: u64) -> Decision {
    let all = find::saved(cx, actor)?.into_iter().map(Shown::from).collect();
    Ok(PlayOutcome::Games(Page::of(all, page, PAGE_SIZE)).into())
}

pub(crate) fn resume(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let mut game = saved_game(tx, actor, id)?;
    if game.has_lapsed(tx.now) {
        time_out::lapse(tx, &mut game)?;
        return Ok(show::recap(tx, game, Occasion::Ended)?.into());
    } else if game.is_live() && game.place().channel == tx.place.channel {
        return board::note_and_show(tx, actor, false);
    } else if matches!(game.task(), Some(Task::Homework { .. }))
        && game.place().server != tx.place.server
    {
        return refuse(ClassRefusal::HomeworkIsElsewhere);
    }
    let paused = Vec::from_iter(deal::make_room(tx, &actor.person)?);
    if game.policy().hints == Hints::OnEveryBoard {
        guard::require_the_solver(tx, actor, Some(game.rules()))?;
    }
    // Swapping one paused game for another adds none.
    if game.is_live() && !paused.is_empty() {
        check_limit(tx, actor)?;
    }
    game.resume(tx.place, actor.person.clone(), choices::here(tx)?.allows_hints())?;
    games::former_seats::clear(tx.db, id)?;
    unseen::reveal(tx, &mut game)?;
    members::enrol(tx.db, &actor.person, tx.place.server, tx.now)?;
    save::start_turn(tx, &mut game)?;
    save::status(tx, &mut game)?;
    Ok(Board { paused, ..show::recap(tx, game, Occasion::Resumed)? }.into())
}

pub(super) fn ask_to_delete(tx: &Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = Some(saved_game(tx, actor, id)?).filter(|game| game.policy().can_be_discarded);
    let game = game.ok_or(PlayRefusal::GameIsGone)?;
    ask(tx, actor, &PendingAction::DeleteGame(id), Question::DeleteGame(game.into()))
}

pub(crate) fn delete(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Decision {
    let game = saved_game(tx, actor, id)?;
    save::delete(tx, &game)?;
    Ok(PlayOutcome::GameDeleted(id).into())
}

fn saved_game(cx: &Context<'_>, actor: &Actor, id: GameId) -> Result<Game, Stop> {
    let is_saved = |game: &Game| {
        game.seat_of(actor.id()).is_some() && game.policy().can_pause && game.ending().is_none()
    };
    Ok(games::find(cx.db, id)?.filter(is_saved).ok_or(PlayRefusal::GameIsGone)?)
}
