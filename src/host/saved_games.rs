//! Putting games aside, and coming back to them.

use super::scene::{Scene, Stop, refuse};
use super::{Board, Occasion, Outcome, Page, PlayRefusal, Question, results};
use crate::game::{Game, Shown, Status};
use crate::id::GameId;
use crate::store::{Deed, StoreError};

/// Each game has a button in each of two rows.
const PAGE_SIZE: u64 = 5;

impl Scene<'_, '_> {
    pub(super) fn pause(&mut self) -> Result<Outcome, Stop> {
        let mut game = self.game_in_play(None)?;
        if !game.can_pause() {
            return refuse(PlayRefusal::CannotPause(game.into()));
        }
        game.pause();
        results::save(self.db, self.table, &mut game)?;
        self.check_saved_games_limit()?;
        Ok(Outcome::Paused(game.into()))
    }

    /// Refuses a command that has just paused one game too many.
    pub(super) fn check_saved_games_limit(&mut self) -> Result<(), Stop> {
        let limit = self.settings.limits.saved_games;
        if self.db.count_paused_games(self.me())? > limit {
            refuse(PlayRefusal::TooManySavedGames(limit))
        } else {
            Ok(())
        }
    }

    pub(super) fn list_games(&mut self, page: u64) -> Result<Outcome, Stop> {
        let me = self.me();
        let page = Page::fetch(page, PAGE_SIZE, self.db.count_saved_games(me)?, |skip| {
            Ok::<_, StoreError>(
                self.db.saved_games(me, skip, PAGE_SIZE)?.into_iter().map(Shown::from).collect(),
            )
        });
        Ok(Outcome::Games(page?))
    }

    pub(super) fn resume(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let (who, place) = (&self.request.who, self.request.place);
        let mut game = self.saved_game(id)?;
        if game.status == Status::Live && game.place.channel == place.channel {
            return self.show_board(false);
        }
        let paused = Vec::from_iter(self.make_room(who)?);
        // Swapping one paused game for another adds none.
        if game.status == Status::Live && !paused.is_empty() {
            self.check_saved_games_limit()?;
        }
        game.resume(place, who.clone());
        self.restart_clock(&mut game);
        self.db.enrol(who, place.server, self.request.at)?;
        results::save(self.db, self.table, &mut game)?;
        Ok(Board { paused, ..self.recap(game, Occasion::Resumed)? }.into())
    }

    pub(super) fn ask_to_delete_game(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self.saved_game(id)?;
        self.ask(Deed::DeleteGame(id), Question::DeleteGame(game.into()))
    }

    pub(super) fn delete_game(&mut self, id: GameId) -> Result<Outcome, Stop> {
        let game = self.saved_game(id)?;
        self.db.delete_game(&game)?;
        Ok(Outcome::GameDeleted(id))
    }

    fn saved_game(&mut self, id: GameId) -> Result<Game, Stop> {
        let game = self.stored_game(id)?;
        let is_saved =
            game.seat_of(self.me()).is_some() && game.can_pause() && game.ending().is_none();
        if is_saved { Ok(game) } else { refuse(PlayRefusal::GameIsGone) }
    }
}
