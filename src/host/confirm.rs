//! Asking before anything is destroyed or closed.

use std::time::Duration;

use super::scene::{Scene, Stop, random_id};
use super::{AdminRefusal, Outcome, Question};
use crate::id::ConfirmationId;
use crate::store::{Confirmation, Deed};

const TIME_TO_ANSWER: Duration = Duration::from_mins(5);

impl Scene<'_, '_> {
    pub(super) fn ask(&mut self, deed: Deed, question: Question) -> Result<Outcome, Stop> {
        let (id, channel) = (ConfirmationId(random_id()), self.request.place.channel);
        let asked_at = self.request.at;
        self.db.insert_confirmation(&Confirmation {
            id,
            person: self.me(),
            channel,
            deed,
            asked_at,
        })?;
        Ok(Outcome::Asked(id, question))
    }

    /// Each deed checks afresh that it may be done, since time has passed.
    pub(super) fn confirm(&mut self, id: ConfirmationId) -> Result<Outcome, Stop> {
        let outcome = match self.answer(id)? {
            Deed::Resign(game) => self.resign(Some(game)),
            Deed::Hint(game) => self.costly_hint(game),
            Deed::DeleteGame(game) => self.delete_game(game),
            Deed::DeleteRules(name) => self.delete_rules(&name),
            Deed::Forget => self.forget(),
            Deed::Remove { scope, season, player } => self.remove(scope, season, player),
            Deed::CloseSeason { scope, season } => self.close_season(scope, season),
        };
        Ok(Outcome::Confirmed(Box::new(outcome?)))
    }

    pub(super) fn cancel(&mut self, id: ConfirmationId) -> Result<Outcome, Stop> {
        self.answer(id).map(|_| Outcome::Cancelled)
    }

    fn answer(&mut self, id: ConfirmationId) -> Result<Deed, Stop> {
        let (channel, since) = (self.request.place.channel, self.request.at - TIME_TO_ANSWER);
        Ok(self
            .db
            .take_confirmation(id, self.me(), channel, since)?
            .ok_or(AdminRefusal::QuestionClosed)?)
    }
}
