//! Keeping a typed command out of a game that it was not meant for.
//!
//! A button names its game, but a typed command goes to whichever game the person is in. When that
//! has changed behind their back they are told so, once, and nothing is played.

use super::in_play;
use super::outcome::PlayRefusal;
use crate::command::{AdviceCommand, Button, Command, DuelButton, PlayButton, PlayCommand};
use crate::host::context::{Actor, Context, Transaction};
use crate::host::games::find;
use crate::host::outcome::CommandOutcome;
use crate::host::refusal::Refusal;
use crate::store::StoreError;
use crate::store::games::{self, former_seats};

/// What a command has to do with the game that its sender is in.
#[derive(PartialEq, Eq)]
enum Bearing {
    /// It acts on that game without naming it.
    Blind,
    /// It shows that game or comes from a board, so the sender knows where they are.
    Seeing,
    /// It asks for another game, so the sender knows of any ending but one that nobody announces.
    Inviting,
    None,
}

fn bearing(command: &Command) -> Bearing {
    match command {
        Command::Play(PlayCommand::Take(_, None) | PlayCommand::Resign | PlayCommand::Pause)
        | Command::Advice(AdviceCommand::Hint) => Bearing::Blind,
        Command::Play(PlayCommand::Take(_, Some(_)) | PlayCommand::Board)
        | Command::Press(Button::Play(
            PlayButton::Take(..)
            | PlayButton::LetRoboStart(_)
            | PlayButton::ShowBoard
            | PlayButton::Undo(_)
            | PlayButton::Resume(_),
        )) => Bearing::Seeing,
        Command::Duels(_)
        | Command::Press(
            Button::Duels(DuelButton::Rematch(_) | DuelButton::PlayMatch(_))
            | Button::Play(PlayButton::PlayAgain(_)),
        ) => Bearing::Inviting,
        _ => Bearing::None,
    }
}

/// Whether a command that would only look must write, to note that the person knows their game.
pub(crate) fn needs_noting(
    cx: &Context<'_>,
    actor: &Actor,
    command: &Command,
) -> Result<bool, StoreError> {
    Ok(bearing(command) != Bearing::None
        && former_seats::exists(cx.db, actor.id(), cx.place.channel)?)
}

/// The answer to give in place of running the command, if there is one.
pub(crate) fn instead_of(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    command: &Command,
) -> Result<Option<CommandOutcome>, StoreError> {
    let bearing = bearing(command);
    let (person, channel) = (actor.id(), tx.place.channel);
    let former = match bearing {
        Bearing::None => return Ok(None),
        Bearing::Inviting => {
            return former_seats::clear_if_timed(tx.db, person, channel).map(|()| None);
        }
        Bearing::Blind | Bearing::Seeing => former_seats::take(tx.db, person, channel)?,
    };
    let wants_own_game =
        bearing == Bearing::Blind || matches!(command, Command::Play(PlayCommand::Board));
    if wants_own_game && !tx.news.is_empty() && find::own(tx, actor)?.is_none() {
        return Ok(tx.news.pop().map(Into::into));
    }
    let unnoticed = former.filter(|seat| {
        let crossed = actor.interaction.zip(seat.cause).is_some_and(|(sent, cause)| sent < cause);
        bearing == Bearing::Blind && (crossed || seat.holds_at(tx.now))
    });
    let Some(seat) = unnoticed else { return Ok(None) };
    let Some(current) = in_play::current(tx, person)? else { return Ok(None) };
    let earlier = seat.game.map(|id| games::find(tx.db, id)).transpose()?.flatten();
    let refusal =
        PlayRefusal::MeantAnotherGame { earlier: earlier.map(Into::into), current: current.into() };
    Ok(Some(Refusal::from(refusal).into()))
}
