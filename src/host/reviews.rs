//! Looking back at a finished game.

use super::scene::{Scene, Stop, refuse, solver};
use super::{Outcome, PlayRefusal, RecordRefusal};
use crate::game::{Game, Mode, Review};
use crate::id::GameId;
use crate::settings::First;
use crate::store::StoreError;

impl Scene<'_, '_> {
    pub(super) fn review(&mut self, id: Option<GameId>, share: bool) -> Result<Outcome, Stop> {
        let game = match id {
            Some(id) => self.finished_game(id)?,
            None => self.last_finished_game()?.ok_or(RecordRefusal::NothingToReview)?,
        };
        let review = Box::new(self.analyse(&game)?);
        Ok(Outcome::Review {
            game: game.into(),
            review,
            shared_by: share.then(|| self.request.who.name.clone()),
        })
    }

    /// Practice against smart ROBO from just before the game turned, on the side that let it go.
    pub(super) fn retry(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self.finished_game(id)?;
        let turning_point = self.analyse(&game)?.turning_point.ok_or(PlayRefusal::GameIsGone)?;
        self.start_solo(
            game.setup.at(&turning_point.advice.position, First::Me),
            Some(Mode::Smart),
            game.private,
        )
    }

    pub(super) fn replay(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self.finished_game(id)?;
        let moves = self.db.latest_moves(&game, game.move_count)?;
        Ok(Outcome::Replay(game.into(), moves))
    }

    pub(super) fn last_finished_game(&mut self) -> Result<Option<Game>, Stop> {
        Ok(self.db.finished_games(self.me(), self.request.place.server, true, 0, 1)?.pop())
    }

    fn finished_game(&mut self, id: GameId) -> Result<Game, Stop> {
        let game = self.visible_game(id)?.ok_or(RecordRefusal::NoSuchGame(id))?;
        if game.ending().is_some() { Ok(game) } else { refuse(RecordRefusal::StillRunning) }
    }

    fn analyse(&mut self, game: &Game) -> Result<Review, Stop> {
        let moves = self.db.latest_moves(game, game.move_count)?;
        let review = Review::new(game, &moves, &solver(game)?);
        Ok(review.map_err(|error| StoreError::Damaged(format!("game {}: {error}", game.id)))?)
    }
}
