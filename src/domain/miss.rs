//! Where a try at a task went wrong, and what would have come of it.

use std::iter;

use super::game::Game;
use super::player::Seat;
use super::variant::{Advice, Move, Played, State};

/// ROBO's answer, a move that might follow, and its answer to that.
const MOVES_SHOWN: usize = 3;

/// The explanation of a try that was not solved.
#[derive(Clone, Debug)]
pub(crate) struct Miss {
    /// On the position that the player last faced.
    pub advice: Advice,
    /// How play could go on from a mistake: each move, ROBO's first, with what it leaves.
    pub punishment: Vec<(Move, State)>,
}

impl Miss {
    /// `None` unless `moves` are those of a finished try that was not solved.
    pub fn of(game: &Game, moves: &[Played]) -> Option<Self> {
        let task = game.task().filter(|_| game.ending().is_some() && !game.is_solved())?;
        let was_a_mistake = game.turn() == Seat::Away;
        let earlier = &moves[..moves.len().saturating_sub(was_a_mistake.into())];
        let faced =
            earlier.iter().try_fold(game.start().clone(), |it, by| it.after(by.take).ok())?;

        let step = |state: &State| {
            let take = state.best_move().or_else(|| task.reply(state))?;
            Some((take, state.after(take).ok()?))
        };
        let first = was_a_mistake.then(|| step(game.state())).flatten();
        let punishment = iter::successors(first, |(_, state)| step(state)).take(MOVES_SHOWN);
        Some(Self { advice: Advice::on(&faced), punishment: punishment.collect() })
    }
}
