//! Making a move, and taking one back.

use std::time::Duration;

use super::outcome::{PlayOutcome, PlayRefusal, RefusedMove};
use super::{in_play, saved};
use crate::command::{Button, Command, PlayButton, PlayCommand, Stamp};
use crate::domain::{Game, Misplay, Move, Movers, PlayError, Played, TypedMove};
use crate::host::clocks;
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::board::{Board, Occasion};
use crate::host::games::{deal, find, save, show, shown_boards, unseen};
use crate::host::handler::Decision;
use crate::host::outcome::CommandOutcome;
use crate::host::showings::Sight;
use crate::host::stop::{Stop, refuse};
use crate::store::games::moves;
use crate::store::records::results;

pub(crate) fn is_a_move(command: &Command) -> bool {
    as_move(command).is_some()
}

fn as_move(command: &Command) -> Option<(Option<Stamp>, Take)> {
    match *command {
        Command::Play(PlayCommand::Take(typed, stamp)) => Some((stamp, Take::Typed(typed))),
        Command::Press(Button::Play(PlayButton::Take(stamp, take))) => {
            Some((Some(stamp), Take::Pressed(take)))
        }
        _ => None,
    }
}

/// Makes a move on the channel's copy of the game, without reading it again.
///
/// `None`, with nothing written, unless the move is legal there: only the database may be grounds
/// to refuse. If the copy is stale its write fails, and the command starts over without it.
pub(crate) fn move_from_memory(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    command: &Command,
) -> Result<Option<CommandOutcome>, Stop> {
    let Some((stamp, take)) = as_move(command) else { return Ok(None) };
    let Some(game) = tx.recent_games.take_game_of(actor.id()) else { return Ok(None) };
    // A routine move skips catching up, `meant` and `play_off`, which could find nothing to do.
    let is_surely_meant = match game.policy().movers {
        Movers::Owner => true,
        Movers::EachInTurn => game.both_have_moved(),
        Movers::Anyone => false,
    };
    let is_seen = match stamp {
        Some(stamp) => stamp == Stamp::of(&game),
        None if game.awaits_its_board() => false,
        None => matches!(tx.showings.sight(game.id(), tx.now), Sight::Seen),
    };
    let is_routine = is_surely_meant
        && game.people().any(|(_, person)| *person == actor.person)
        && is_seen
        && !clocks::is_overdue(tx, &game)?;
    if !is_routine {
        return Ok(None);
    }
    match play(tx, actor, game, take) {
        Err(Stop::Refused(_)) => Ok(None),
        result => result.map(Some),
    }
}

/// A move from a command, or from the form of the stamped board.
pub(super) fn typed(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    typed: TypedMove,
    stamp: Option<Stamp>,
) -> Decision {
    let Some(stamp) = stamp else {
        let mut game = in_play::for_a_typed_move(tx, actor)?;
        return match unseen::instead_of_a_move(tx, &mut game, actor.id())? {
            Some(board) => Ok(board.into()),
            None => play(tx, actor, game, Take::Typed(typed)),
        };
    };
    let game = seen_game(tx, actor, stamp)?;
    play(tx, actor, game, Take::Typed(typed))
}

pub(super) fn pressed(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    stamp: Stamp,
    take: Move,
) -> Decision {
    let game = seen_game(tx, actor, stamp)?;
    play(tx, actor, game, Take::Pressed(take))
}

pub(super) fn let_robo_start(tx: &mut Transaction<'_>, actor: &Actor, stamp: Stamp) -> Decision {
    let mut game = seen_game(tx, actor, stamp)?;
    if !game.can_let_robo_start() {
        return refuse(PlayRefusal::GameIsGone);
    }
    game.let_robo_start()?;
    pass_the_turn(tx, actor, game, Vec::new())
}

/// A stamp that is up to date shows that its board arrived, whatever Discord said.
fn seen_game(tx: &mut Transaction<'_>, actor: &Actor, stamp: Stamp) -> Result<Game, Stop> {
    let mut game = in_play::stamped(tx, actor, stamp)?;
    unseen::reveal(tx, &mut game)?;
    Ok(game)
}

#[derive(Clone, Copy)]
enum Take {
    Typed(TypedMove),
    Pressed(Move),
}

/// The move and ROBO's answer. It writes nothing before it has found the move legal.
fn play(tx: &mut Transaction<'_>, actor: &Actor, mut game: Game, take: Take) -> Decision {
    check_turn(&game, actor)?;
    let take = match take {
        Take::Typed(typed) => {
            typed.meaning_in(game.state()).map_err(|why| misplayed(&game, why))?
        }
        Take::Pressed(take) => take,
    };
    let made = match game.play(take) {
        Ok(played) => vec![played],
        Err(PlayError::Misplay(why)) => return refuse(misplayed(&game, why)),
        Err(PlayError::Invalid(error)) => return Err(error.into()),
    };
    let shown_at = game.in_match().and_then(|whole| whole.shown_at);
    game.note_thinking(shown_at.map_or(Ok(Duration::ZERO), |at| clocks::uptime_since(tx, at))?);
    pass_the_turn(tx, actor, game, made)
}

/// Lets ROBO answer what the actor has `made` of their turn, and saves both.
fn pass_the_turn(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    mut game: Game,
    mut made: Vec<Played>,
) -> Decision {
    made.extend(game.play_robo(&mut tx.chance));
    let was_repeated = game.policy().movers == Movers::EachInTurn
        && shown_boards::note_move(tx, &game, actor.pressed)?;
    save::start_turn(tx, &mut game)?;
    if game.is_live() {
        save::progress(tx, &mut game)?;
    } else {
        save::status(tx, &mut game)?;
    }
    moves::append(tx.db, game.id(), &made)?;
    let occasion = Occasion::Moved {
        by: actor.person.name.clone(),
        on_a_board: actor.pressed.is_some(),
        was_repeated,
    };
    let next = deal::second_game(tx, &game)?.map(Box::new);
    Ok(Board { next, ..show::board(tx, game, occasion, made)? }.into())
}

fn misplayed(game: &Game, reason: Misplay) -> PlayRefusal {
    PlayRefusal::Misplayed(RefusedMove { game: game.clone().into(), reason })
}

fn check_turn(game: &Game, actor: &Actor) -> Result<(), PlayRefusal> {
    if game.policy().movers == Movers::EachInTurn && game.seat_of(actor.id()) != Some(game.turn()) {
        return Err(PlayRefusal::NotYourTurn(game.clone().into()));
    }
    Ok(())
}

pub(super) fn form(cx: &Context<'_>, actor: &Actor, stamp: Stamp) -> Decision {
    let game = in_play::stamped(cx, actor, stamp)?;
    check_turn(&game, actor)?;
    Ok(PlayOutcome::MoveForm(stamp, game.into()).into())
}

pub(super) fn undo(tx: &mut Transaction<'_>, actor: &Actor, stamp: Stamp) -> Decision {
    let was_ended_by_it = |game: &Game| {
        let is_here = game.place() == tx.place;
        game.ending().is_some() && game.can_undo() && game.step() == stamp.step && is_here
    };
    let mut paused = Vec::new();
    let mut game = match find::visible(tx, actor, stamp.game)?.filter(was_ended_by_it) {
        Some(finished) => {
            results::delete(tx.db, finished.id())?;
            paused.extend(deal::make_room(tx, &actor.person)?);
            finished
        }
        None => seen_game(tx, actor, stamp)?,
    };
    if !paused.is_empty() {
        saved::check_limit(tx, actor)?;
    }
    if !game.can_undo() {
        return refuse(PlayRefusal::NothingToUndo);
    }
    let undone = game.undo(&moves::all(tx.db, &game)?)?;
    save::start_turn(tx, &mut game)?;
    save::status(tx, &mut game)?;
    moves::delete(tx.db, game.id(), undone)?;
    Ok(Board { paused, ..show::board(tx, game, Occasion::Undone, Vec::new())? }.into())
}
