//! Hints and solutions, and keeping them out of ranked play.

use super::scene::{Scene, Stop, refuse, solver};
use super::{Outcome, PlayRefusal, Question, Refusal};
use crate::game::{Advice, Game, Kind, RuleOptions, Setup};
use crate::id::GameId;
use crate::nim::Solver;
use crate::store::Deed;

/// The solution of the one position that `setup` describes.
pub(crate) fn solve(setup: &Setup) -> Result<Advice, Refusal> {
    let position = setup.sizes.exact().ok_or(Refusal::NeedsExactSizes)?;
    setup.rules.check(&setup.sizes)?;
    Ok(Advice::new(setup.rules, &Solver::new(setup.rules, &position)?, &position))
}

impl Scene<'_, '_> {
    pub(super) fn hint(&mut self, id: Option<GameId>) -> Result<Outcome, Stop> {
        let game = self.hintable_game(id)?;
        if game.is_ranked() && !game.hinted {
            return self.ask(Deed::Hint(game.id), Question::Hint);
        }
        hint_for(&game)
    }

    /// The first hint of a ranked game, once it has been confirmed.
    pub(super) fn costly_hint(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let mut game = self.hintable_game(Some(id))?;
        game.hinted = true;
        self.save_progress(&mut game)?;
        hint_for(&game)
    }

    fn hintable_game(&mut self, id: Option<GameId>) -> Result<Game, Stop> {
        let game = self.game_in_play(id)?;
        if game.kind() == Kind::Duel { refuse(PlayRefusal::NoHintsInDuels) } else { Ok(game) }
    }

    pub(super) fn solve(&mut self, options: &RuleOptions) -> Result<Outcome, Stop> {
        self.refuse_while_ranked()?;
        Ok(Outcome::Solution(solve(&self.unchecked_setup(options)?)?))
    }

    pub(super) fn refuse_while_ranked(&mut self) -> Result<(), Stop> {
        match self.own_game()? {
            Some(game) if game.is_ranked() => refuse(PlayRefusal::NoSolvingWhileRanked),
            _ => Ok(()),
        }
    }
}

fn hint_for(game: &Game) -> Result<Outcome, Stop> {
    let advice = Advice::new(game.setup.rules, &solver(game)?, &game.position);
    Ok(Outcome::Hint { advice, game: game.clone().into() })
}
