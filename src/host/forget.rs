//! `/nim forget`.

use super::scene::{Reach, Scene, Stop, board};
use super::{Occasion, Outcome, Question, results};
use crate::game::{Ending, Kind};
use crate::id::GameId;
use crate::store::Deed;

impl Scene<'_, '_> {
    pub(super) fn ask_to_forget(&mut self) -> Result<Outcome, Stop> {
        self.ask(Deed::Forget, Question::Forget)
    }

    pub(super) fn forget(&mut self) -> Result<Outcome, Stop> {
        self.need(Reach::Everything)?;
        // Their own news is moot, but an opponent learns of a duel's end from the same board.
        let news = self.news.drain(..).filter(|board| board.game.kind() == Kind::Duel);
        let mut ended_duels: Vec<GameId> = news.map(|board| board.game.id).collect();
        for mut game in self.db.unfinished_games(self.me())? {
            let Some(seat) = game.seat_of(self.me()) else { continue };
            game.end(Ending::Resigned(seat), self.request.at);
            results::save(self.db, self.table, &mut game)?;
            if game.kind() == Kind::Duel {
                self.db.add_notices(&game)?;
                ended_duels.push(game.id);
            }
        }
        self.db.erase_person(self.me())?;
        // Read again, so that the boards which tell their opponents no longer hold their name.
        for id in ended_duels {
            // A duel is erased with the last of its players.
            let Some(game) = self.db.game(id)? else { continue };
            if game.place.channel == self.request.place.channel {
                self.db.clear_notices(&game)?;
            }
            self.news.push(board(self.db, game, Occasion::Ended, Vec::new())?);
        }
        Ok(Outcome::Forgotten)
    }
}
