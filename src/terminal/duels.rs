//! Whom a duel is waiting for, so that the keyboard can go to them.

use super::caller::Caller;
use crate::host::{CommandOutcome, DuelOutcome, Occasion, PlayOutcome};
use crate::name::Person;

/// Who is to act after `outcome`. `None` unless it moves a duel on, so that `/as` holds until then.
pub(super) fn awaited(
    caller: &Caller<'_>,
    outcome: &CommandOutcome,
    has_a_board: bool,
) -> Option<Person> {
    match outcome {
        CommandOutcome::Duels(DuelOutcome::Challenged { challenge, .. }) => {
            challenge.opponent.clone()
        }
        CommandOutcome::Duels(DuelOutcome::TurnedDown(challenge)) => {
            Some(challenge.challenger.clone())
        }
        CommandOutcome::Refused(_) => None,
        CommandOutcome::Play(PlayOutcome::Board(board))
            if matches!(board.occasion, Occasion::Shown { .. }) =>
        {
            None
        }
        _ if has_a_board => to_move(&caller.game_in_play().ok()?.outcome),
        _ => None,
    }
}

/// Whose turn it is, if `shown` is the board of a duel in play.
pub(super) fn to_move(shown: &CommandOutcome) -> Option<Person> {
    let CommandOutcome::Play(PlayOutcome::Board(board)) = shown else { return None };
    let game = Some(&board.game).filter(|game| game.is_a_live_duel())?;
    game.player(game.turn()).person().cloned()
}
