//! `/nim forget`.

use super::scene::{Reach, Scene, Stop, board};
use super::{Occasion, Outcome, Question, results};
use crate::game::{Ending, Kind};
use crate::store::Deed;

impl Scene<'_, '_> {
    pub(super) fn ask_to_forget(&mut self) -> Result<Outcome, Stop> {
        self.ask(Deed::Forget, Question::Forget)
    }

    pub(super) fn forget(&mut self) -> Result<Outcome, Stop> {
        self.need(Reach::Everything)?;
        let mut resigned_duels = Vec::new();
        for mut game in self.db.unfinished_games(self.me())? {
            let Some(seat) = game.seat_of(self.me()) else { continue };
            game.end(Ending::Resigned(seat), self.request.at);
            results::save(self.db, self.table, &mut game)?;
            if game.kind() == Kind::Duel {
                self.db.add_notices(&game)?;
                resigned_duels.push(game.id);
            }
        }
        self.db.erase_person(self.me())?;
        // Read again, so that the boards which tell their opponents no longer hold their name.
        self.news.clear();
        for id in resigned_duels {
            let game = self.stored_game(id)?;
            if game.place.channel == self.request.place.channel {
                self.db.clear_notices(&game)?;
            }
            self.news.push(board(self.db, game, Occasion::Ended, Vec::new())?);
        }
        Ok(Outcome::Forgotten)
    }
}
